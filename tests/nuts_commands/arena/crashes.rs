//! What is quoted of a crash. `tests/data/crashes/` holds what real programs wrote to stderr.

use std::fs;

use super::support::Arena;

fn quoted(arena: &Arena, stderr: &str) -> String {
    arena.write("stderr", stderr);
    arena.bot("bot", "cat stderr >&2; exit 1");
    let result = arena.play("board.txt --bot 'sh bot'");
    result["players"][0]["out"].as_str().unwrap().strip_prefix("move 1: crashed (exit status: 1): ").unwrap().to_owned()
}

#[test]
fn a_crash_is_explained_by_its_message_and_its_place() {
    let arena = Arena::new();
    for (name, explanation) in [
        ("rust-index", r#""index out of bounds: the len is 3 but the index is 7" at bot.rs:3:39"#),
        ("rust-assert-backtrace", r#""assertion `left == right` failed left: 3 right: 4" at bot.rs:3:105"#),
        ("rust-thread", r#""in worker" at bot.rs:3:222"#),
        ("rust-overflow", r#""fatal runtime error: stack overflow, aborting""#),
        ("rust-memory", r#""memory allocation of 1125899906842624 bytes failed""#),
        (
            "java-index",
            r#""java.lang.ArrayIndexOutOfBoundsException: Index 7 out of bounds for length 3" at Bot.java:2"#,
        ),
        (
            "java-cause",
            r#""java.lang.NumberFormatException: For input string: \"x\", which caused java.lang.RuntimeException: bad position" at Bot.java:2"#,
        ),
        ("node-type", r#""TypeError: Cannot read properties of undefined (reading 'x')" at bot.js:2"#),
        ("node-library", r#""Error: ENOENT: no such file or directory, open '/nope'" at bot.js:4:27"#),
        ("node-string", r#""no nuts" at bot.js:5"#),
        ("python-index", r#""IndexError: list index out of range" at bot.py:3"#),
        ("python-chain", r#""ValueError: two lines" at bot.py:7"#),
        ("python-library", r#""IndexError: Cannot choose from an empty sequence" at bot.py:9"#),
        ("cpp-throw", r#""terminate called after throwing an instance of 'std::runtime_error' what():  no nuts""#),
    ] {
        let path = format!("{}/../../tests/data/crashes/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let stderr = fs::read_to_string(path).unwrap();
        assert_eq!(quoted(&arena, &stderr), explanation, "{name}");
        assert_eq!(quoted(&arena, &stderr.replace('\n', "\r\n")), explanation, "{name}");
    }
}

#[test]
fn the_longest_stack_trace_does_not_hide_its_message() {
    let frames =
        "\tat com.example.nuts.search.AlphaBetaSearcher.searchDeeper(AlphaBetaSearcher.java:41)\n".repeat(1024);
    assert_eq!(
        quoted(&Arena::new(), &format!("Exception in thread \"main\" java.lang.StackOverflowError\n{frames}")),
        r#""java.lang.StackOverflowError" at AlphaBetaSearcher.java:41"#
    );
}

#[test]
fn other_output_is_quoted_from_its_last_message() {
    let arena = Arena::new();
    for (stderr, explanation) in [
        ("thinking\nno nuts\n\n", r#""no nuts""#),
        ("  one\n  two\n", r#""two""#),
        ("\n", r#""""#),
        ("bot: no nuts\nTry 'bot --help' for more information.\n", r#""bot: no nuts""#),
        ("Bot.java:1: error: ';' expected\nint x\n    ^\n1 error\n", r#""Bot.java:1: error: ';' expected""#),
        ("thinking\nError: no nuts\n    at pick (bot.js:2:9)\n", r#""Error: no nuts""#),
        ("thinking\npanic: no nuts\n\ngoroutine 1 [running]:\nmain.main()\n", r#""panic: no nuts""#),
    ] {
        assert_eq!(quoted(&arena, stderr), explanation);
    }
}
