//! What bots are called, and how their command lines are split.

use serde_json::Value;

use super::support::{Arena, BOARD, STEP_EAST, sections};

#[test]
fn a_name_changes_no_game() {
    let arena = Arena::new();
    let games = |bots: &str| arena.run(&format!("tournament --side 7 --boards 3 --csv - {bots}"));
    let named = games("--bot Ann=random --bot Bob=random --bot Cy=nearest");
    assert_eq!(
        named.replace("Ann", "random #1").replace("Bob", "random #2").replace("Cy", "nearest"),
        games("--bot random --bot random --bot nearest")
    );
}

#[test]
fn a_program_in_a_folder_with_an_equals_sign_is_no_name() {
    let arena = Arena::new();
    arena.paste("mkdir depth=3; (echo '#!/bin/sh'; cat east) > depth=3/bot; chmod +x depth=3/bot");
    assert_eq!(arena.run("play board.txt --bot depth=3/bot"), "Finished in 2 moves\ndepth=3/bot  2 nuts\n");
}

#[test]
fn long_specs_are_shortened_in_tables_alone_and_still_differ() {
    let arena = Arena::new();
    let spec = |version| format!("sh east /home/someone/bots/{version}/target/x86_64-unknown-linux/release");
    let bots = format!("board.txt --bot '{}' --bot '{}'", spec("old"), spec("new"));
    let result = arena.run(&format!("play {bots} --record game.json"));
    let short: Vec<_> = result.lines().skip(1).map(|line| line.strip_suffix("  1 nut").unwrap()).collect();
    for (name, number) in short.iter().zip(["[1]", "[2]"]) {
        assert!(name.len() <= 40 && name.starts_with("sh east") && name.ends_with(number), "{name}");
    }
    let table = arena.run(&format!("tournament {bots} --csv games.csv"));
    assert!(short.iter().all(|name| table.contains(name)) && !table.contains(&spec("old")), "{table}");
    let json = [arena.play(&bots), arena.standings(&bots)].map(|json| json.to_string());
    for whole in [arena.read("game.json"), arena.read("games.csv")].iter().chain(&json) {
        assert!(whole.contains(&spec("old")) && whole.contains(&spec("new")), "{whole}");
    }
}

#[test]
fn tables_line_up_with_double_width_letters_and_accents() {
    let arena = Arena::new();
    let bots = "board.txt --bot 松鼠君=route --bot e\u{301}cu=route";
    assert_eq!(arena.run(&format!("play {bots}")), "Finished in 2 moves\n松鼠君  1 nut\ne\u{301}cu     1 nut\n");
    assert_eq!(
        sections(&arena.run(&format!("tournament {bots}")), &["Solo,"]),
        "Solo, pair by pair\n\
         bot     against  moves  95% CI  boards  verdict\n\
         松鼠君  e\u{301}cu      +0.00     n/a       1  too few boards to call\n"
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let arena = Arena::new();
    arena.write("=1+1", BOARD);
    let csv = arena.run("tournament =1+1 --bot +1=route --csv -");
    assert_eq!(csv.lines().nth(1), Some("solo,'=1+1,0,2,2,true,'+1,2,"));
}

#[test]
fn no_control_character_in_a_name_reaches_stdout() {
    let arena = Arena::new();
    let name = "a\x1b[2J\u{9b}\x7f\r";
    arena.write(name, BOARD);
    arena.bot("bot", "echo \"$1\" >&2");
    let spec = format!("sh bot \"{name}\"");
    let arguments = format!("'{name}' --bot 'sh bot \"{name}\"'");
    for command in ["play", "play --json", "play --record -", "tournament", "tournament --json", "tournament --csv -"] {
        let stdout = arena.run(&format!("{command} {arguments}"));
        assert!(stdout.contains("[2J") && !stdout.contains(|c: char| c.is_control() && c != '\n'), "{stdout:?}");
    }
    assert_eq!(arena.play(&arguments)["players"][0]["name"], Value::from(spec));
}

#[test]
fn a_command_line_that_cannot_mean_what_it_says_is_refused() {
    for (bots, cause) in [
        ("'sh east # the new one'", "would begin a comment"),
        ("a=route --bot a=nearest", "two different bots are called a"),
        ("route=nearest --bot route", "two different bots are called route"),
        ("new=", "expected a built-in strategy or a command line"),
        ("'DEPTH=3 sh east'", "a variable would be set by env DEPTH=3"),
        ("'~/bot'", "no shell expands ~"),
    ] {
        Arena::new().assert_refused(&format!("play board.txt --bot {bots}"), cause);
    }
}

#[test]
fn a_word_that_was_meant_for_a_shell_reaches_the_bot_with_a_note() {
    let arena = Arena::new();
    arena.bot("bot", &format!(r#"echo "$1 $2" > seen; {STEP_EAST}"#));
    let (status, _, note) = arena.attempt(r##"play board.txt --bot 'mine=sh bot "#" 2>/dev/null'"##);
    assert_eq!((status, &*arena.read("seen")), (Some(0), "# 2>/dev/null\n"));
    assert!(note.starts_with("note: no shell runs a bot, so 2>/dev/null in mine is only an argument"), "{note}");
    arena.run(r#"play board.txt --bot 'sh bot "|" "a > b"'"#);
}
