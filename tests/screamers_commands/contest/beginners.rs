//! Programs such as beginners write, each a right one from `beginners/` with a few edits.
//!
//! They need g++, Python and Java, and take minutes, so `.ci/run` runs them: `cargo test --tests -- --ignored`.

use std::fs;
use std::process::Command;

use super::support::{judge_json, repository, summary};
use crate::support::run;

/// The summary of the judge's report, and the text to replace in the right program.
type Trial = (&'static str, &'static [(&'static str, &'static str)]);

const STEPS: &str = "moveWolves(); moveSheep(); hunt(); graze(); starve(); grow();";
const HEADER: &str = "cin >> T >> n >> m;";

const CPP: &[Trial] = &[
    ("AC", &[]),
    ("AC", &[(HEADER, "volatile int history[6000000]; for (auto &x : history) x = 0; cin >> T >> n >> m;")]),
    ("WA regrow-early", &[("timer[i][j] = -1", "timer[i][j] = 0")]),
    ("WA sheep-starve-late wolves-starve-late", &[(">= 10", "> 10"), (">= 5", "> 5")]),
    (
        "WA regrow-late first-grass-late sheep-starve-late wolves-starve-late",
        &[(">= 10", "> 10"), (">= 5", "> 5"), (">= 3", "> 3")],
    ),
    ("WA wolves-never-fed no-carcass-from-kill", &[("wolf[i][j] = 0;", ""), ("ground[i][j] = '*'; /* kill */", "")]),
    (
        "WA starve-before-eating wolves-move-first",
        &[(STEPS, "moveWolves(); hunt(); moveSheep(); starve(); hunt(); graze(); grow();")],
    ),
    (
        "WA grass-before-eating",
        &[
            (STEPS, "grow(); moveWolves(); moveSheep(); hunt(); graze(); starve();"),
            ("[j] = -1;\n    }", "[j] = 0;\n    }"),
        ],
    ),
    (
        "WA columns-first no-wrap",
        &[(HEADER, "cin >> T >> m >> n;"), ("(j + 1) % m", "j + 1"), ("(i + 1) % n", "i + 1")],
    ),
    ("WA turns-last", &[(HEADER, "cin >> n >> m >> T; if (m > 20 || n > 20) return 0;")]),
    ("WA newlines", &[("cin >> c;", "c = cin.get();")]),
    (
        "WA newlines",
        &[("cin >> c;", "static string row; if (j == 0) getline(cin, row); c = j < row.size() ? row[j] : '.';")],
    ),
    ("WA step=3", &[("ground[i][j] == '#')", "ground[i][j] != '.')")]),
    ("WA test-count", &[(HEADER, "int tests; cin >> tests >> T >> n >> m;")]),
    ("WA prompt", &[(HEADER, "cout << \"Enter T, N and M: \"; cin >> T >> n >> m;")]),
    ("WA sheep-starve-early debug-text", &[("grow();\n", "grow(); print();\n"), (">= 5", ">= 4")]),
    ("WA debug-text", &[("{ wolf[i][j] = -1;", "{ cout << \"wolf died \" << i << ' ' << j << endl; wolf[i][j] = -1;")]),
    (
        "WA transposed",
        &[("cout << look(i, j)", "cout << look(j, i)"), ("print();\n    return", "swap(n, m); print(); return")],
    ),
    ("WA transposed shape=oblong", &[("cout << look(i, j)", "cout << look(j, i)")]),
    ("WA extra-turn", &[("t < T", "t <= T")]),
    ("WA separators", &[("cout << look(i, j)", "cout << look(i, j) << ' '")]),
    ("WA turns>50", &[("t < T", "t < T && t < 50")]),
    (
        "WA columns>19",
        &[(
            "print();\n    return",
            "static char out[20][20]; EACH out[i][j] = look(i, j); for (int i = 0; i < n; i++) puts(out[i]); return",
        )],
    ),
    ("WA columns>15", &[("ground[MAXN][MAXN]", "ground[MAXN + 9][15]")]),
    (
        "TLE rows>12",
        &[(STEPS, "while (n > 12) cout.flush(); moveWolves(); moveSheep(); hunt(); graze(); starve(); grow();")],
    ),
    ("WA shape=oblong step=1", &[("(j + 1) % m", "(j + 1) % n")]),
    ("WA step=1", &[("(j + 1) % m", "(j + m - 1) % m")]),
    (
        "WA ground-over-animal",
        &[("char look(int i, int j) {", "char look(int i, int j) { if (ground[i][j] == '*') return '*';")],
    ),
    ("WA step=3", &[("sheep[i][j] = 0;", "")]),
    ("WA step=6", &[("if (ground[i][j] == '.')", "if (ground[i][j] == '.' && wolf[i][j] < 0 && sheep[i][j] < 0)")]),
    ("WA sheep-starve-late? step=4", &[(">= 5", "> 5"), ("wolf[i][j] = -1; ground[i][j] = '*';", "wolf[i][j] = -1;")]),
    ("WA", &[(HEADER, "freopen(\"input.txt\", \"r\", stdin); cin >> T >> n >> m;")]),
    ("RE", &[("return 0;", "return 1;")]),
];

const PYTHON: &[Trial] = &[
    ("AC", &[]),
    (
        "RE columns-first sheep-starve-early",
        &[("turns, rows, cols =", "turns, cols, rows ="), ("c, 5]", "c, 4]"), ("= 5", "= 4")],
    ),
    ("RE regrow-early test-count", &[("turns, rows, cols =", "int(input())\nturns, rows, cols ="), ("= 4", "= 3")]),
    (
        "AC",
        &[(
            "for row in field:\n    print(\"\".join(row))",
            "print(\"\".join(\"\".join(row) + \"\\n\" for row in field))",
        )],
    ),
    ("WA prompt", &[("[input()", "[input('Row? ')")]),
    ("WA separators", &[("\"\".join(row)", "row")]),
    ("WA missing-turn", &[("range(turns)", "range(1, turns)")]),
    ("WA transposed", &[("row in field", "row in zip(*field)")]),
    ("RE longer-side>10", &[("[[3] * cols for _ in range(rows)]", "[[3] * 10 for _ in range(10)]")]),
    // Together these slips often mimic `grass-before-eating`, which the program does not make.
    (
        "WA step=4",
        &[
            ("c, 10]", "c, 11]"),
            ("c, 5]", "c, 6]"),
            ("= 4", "= 3"),
            (
                "        s[0] = (s[0] + 1)",
                "        if field[s[0]][s[1]] == '#': field[s[0]][s[1]], wait[s[0]][s[1]] = '.', 3\n        s[0] = (s[0] + 1)",
            ),
        ],
    ),
    ("WA step=4", &[("animals[:]", "animals")]),
    ("WA step=1", &[("[[\".\"] * cols for _ in range(rows)]", "[[\".\"] * cols] * rows")]),
];

const JAVA: &[Trial] = &[
    ("WA wolves-never-fed grass-on-carcass", &[("wolf.hunger = 0;", ""), ("type == '.' &&", "type != '#' &&")]),
    (
        "WA regrow-early first-grass-early prompt",
        &[(">= 3", ">= 2"), ("int turns =", "System.out.println(\"Input:\"); int turns =")],
    ),
    (
        "RE rows>15",
        &[(
            "for (int y = 0; y < height; y++) {\n            String",
            "String[] lines = new String[15];\nfor (int y = 0; y < height; y++) { lines[y] = \"\"; String",
        )],
    ),
    ("RE", &[("in.next()", "in.nextLine()")]),
];

/// In `build` and `command`, `@` is the folder that holds the edited source.
fn check(source: &str, build: &[&str], command: &[&str], trials: &[Trial]) {
    let right = fs::read_to_string(repository("tests/screamers_commands/contest/beginners").join(source)).unwrap();
    let mut wrong = Vec::new();
    for (expected, edits) in trials {
        let folder = tempfile::tempdir().unwrap();
        let edited = edits.iter().fold(right.clone(), |text, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replace(old, new)
        });
        fs::write(folder.path().join(source), edited).unwrap();
        let placed =
            |words: &[&str]| words.iter().map(|word| word.replace('@', folder.path().to_str().unwrap())).collect();
        let (build, command): (Vec<_>, Vec<_>) = (placed(build), placed(command));
        if let [compiler, arguments @ ..] = &build[..] {
            let built = run(Command::new(compiler).args(arguments));
            assert_eq!(built.status, Some(0), "{built:?}");
        }
        let options = ["--cases", "0", "--time-limit", if expected.starts_with("TLE") { "2" } else { "60" }];
        let report = judge_json(&options, &command.iter().map(String::as_str).collect::<Vec<_>>());
        if summary(&report) != *expected {
            wrong.push(format!("{edits:?}\n  expected {expected}\n  found    {}\n  {report}", summary(&report)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs g++"]
fn programs_in_cpp_are_explained() {
    check("grids.cpp", &["g++", "-o", "@/solution", "@/grids.cpp"], &["@/solution"], CPP);
}

#[test]
#[ignore = "needs Python"]
fn programs_in_python_are_explained() {
    // A launcher on PATH can take longer than the program.
    let python = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
    check("lists.py", &[], &[python.trim(), "-S", "@/lists.py"], PYTHON);
}

#[test]
#[ignore = "needs Java"]
fn programs_in_java_are_explained() {
    check("Main.java", &["javac", "@/Main.java"], &["java", "-XX:TieredStopAtLevel=1", "-cp", "@", "Main"], JAVA);
}
