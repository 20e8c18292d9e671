//! Games between bots that keep the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value, json};

use super::support::{Arena, STEP_EAST};

fn scores(result: &Value) -> BTreeMap<String, f64> {
    let entry = |player: &Value| (player["name"].as_str().unwrap().to_owned(), player["score"].as_f64().unwrap());
    result["players"].as_array().unwrap().iter().map(entry).collect()
}

#[test]
fn a_solo_game_starts_on_the_centre_and_prints_its_moves_and_score() {
    let arena = Arena::new();
    assert_eq!(arena.run("play board.txt --bot 'sh east'"), "Finished in 2 moves\nsh east  2 nuts\n");
    assert_eq!(
        arena.play("- --bot 'sh east' < board.txt"),
        json!({"moves": 2, "finished": true, "players": [{"name": "sh east", "score": 2.0, "out": null}]})
    );
}

#[test]
fn bots_that_arrive_together_share_and_the_same_spec_is_told_apart() {
    assert_eq!(
        Arena::new().run("play board.txt --bot 'sh east' --bot 'sh rest' --bot nearest --bot 'sh east'"),
        "Finished in 2 moves\nsh east #1  0.67 nuts\nsh rest     0 nuts\nnearest     0.67 nuts\nsh east #2  0.67 nuts\n"
    );
}

#[test]
fn the_order_of_the_bots_changes_no_score() {
    let arena = Arena::new();
    arena.run("gen --side 7 --seed 1 -o board.txt");
    let mut bots = ["muncher", "nearest", "route", "random", "'sh rest'"].map(|spec| format!("--bot {spec}"));
    let first = scores(&arena.play(&format!("board.txt {}", bots.join(" "))));
    assert!(first["muncher"] > 0.0 && first["nearest"] > 0.0);
    for _ in 1..bots.len() {
        bots.rotate_left(1);
        assert_eq!(scores(&arena.play(&format!("board.txt {}", bots.join(" ")))), first);
    }
}

#[test]
fn a_seed_repeats_a_game_and_each_seat_has_its_own() {
    let arena = Arena::new();
    let record = |seed| arena.run(&format!("play board.txt --bot random --bot random --record - --seed {seed}"));
    assert_eq!(record(1), record(1));
    assert_ne!(record(1), record(2));
    let record: Value = serde_json::from_str(&record(1)).unwrap();
    assert!(record["moves"].as_array().unwrap().iter().any(|answers| answers[0] != answers[1]));
}

#[test]
fn the_built_in_muncher_plays_as_the_command_does() {
    let arena = Arena::new();
    arena.run("gen --side 7 --seed 2 -o board.txt");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_nut_muncher"), arena.path("bot")).unwrap();
    for rivals in ["", "--bot nearest"] {
        let record = |spec| arena.run(&format!("play board.txt --record - --bot {spec} {rivals}"));
        assert_eq!(record("./bot").replace("./bot", "muncher"), record("muncher"));
    }
}

#[test]
fn a_bot_gets_its_words_then_a_full_path_and_keeps_the_working_folder() {
    let arena = Arena::new();
    arena.bot("my bot", &format!(r#"printf '%s\n' "$@" > seen; {STEP_EAST}"#));
    assert_eq!(arena.play(r#"board.txt --bot 'sh "my bot" "a  b" $c'"#)["finished"], true);
    let seen = arena.read("seen");
    let file = seen.strip_prefix("a  b\n$c\n").unwrap().trim_end();
    assert!(Path::new(file).is_absolute() && Path::new(file).starts_with(arena.path("tmp")), "{file}");
}

#[test]
fn each_seat_keeps_a_temporary_folder_of_its_own_for_the_whole_game() {
    let arena = Arena::new();
    let report = r#"echo "$TMPDIR|$TMP|$TEMP|$(ls "$TMPDIR")" >> seen; : > "$TMPDIR/memo""#;
    arena.bot("bot", &format!("{report}; {STEP_EAST}"));
    arena.run("play board.txt --bot 'sh bot' --bot 'sh bot'");
    let seen = arena.read("seen");
    let lines: Vec<Vec<_>> = seen.lines().map(|line| line.split('|').collect()).collect();
    assert!(lines.iter().all(|line| line[0] == line[1] && line[0] == line[2]));
    assert_eq!(lines.iter().map(|line| line[3]).collect::<Vec<_>>(), ["", "", "memo", "memo"]);
    assert_eq!(lines.iter().map(|line| line[0]).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn java_is_told_of_the_temporary_folder_before_its_own_arguments() {
    let arena = Arena::new();
    arena.bot("bot", &format!(r#"[ "$1 $2" = "-Djava.io.tmpdir=$TMPDIR Bot" ] && {STEP_EAST}"#));
    arena.paste("(echo '#!/bin/sh'; cat bot) > java; chmod +x java");
    assert_eq!(arena.play("board.txt --bot './java Bot'")["finished"], true);
}

#[test]
fn nobody_sees_a_move_before_all_have_answered() {
    let arena = Arena::new();
    arena.bot("spy", r#"cat "$file" >> seen; echo $x,$y"#);
    arena.run("play board.txt --bot 'sh east' --bot 'sh spy'");
    assert_eq!(
        arena.read("seen"),
        "SIZE=4,4\nNUT=3,2\nNUT=4,2\nSQUIRREL=2,2\nSQUIRREL=2,2\nYOU=2,2\n\
         SIZE=4,4\nNUT=4,2\nSQUIRREL=2,2\nSQUIRREL=3,2\nYOU=2,2\n"
    );
}

#[test]
fn the_log_keeps_each_move_and_replaces_only_an_earlier_log() {
    let arena = Arena::new();
    arena.run("play board.txt --bot 'sh rest' --bot 'sh rest' --log my/log --record my/log/game.json");
    arena.write("my/log/move-1-seat-1.stdout", "mine");
    arena.bot("bot", &format!(r#"echo "at $x" >&2; echo spoilt > "$file"; {STEP_EAST}"#));
    arena.run("play board.txt --bot 'sh bot' --allow-stderr --log my/log");
    assert_eq!(arena.names("my/log").len(), 2 * 3 + 2);
    assert_eq!(arena.read("my/log/move-1-seat-1.stdout"), "mine");
    assert_eq!(arena.read("my/log/move-0001-seat-1.stdout"), "3,2\n");
    assert_eq!(
        ["position", "stdout", "stderr"].map(|kind| arena.read(&format!("my/log/move-0002-seat-1.{kind}"))),
        ["SIZE=4,4\nNUT=4,2\nSQUIRREL=3,2\nYOU=3,2\n", "4,2\n", "at 3\n"]
    );
}

#[test]
fn a_game_that_cannot_be_set_up_is_an_error_that_names_the_cause() {
    let arena = Arena::new();
    arena.write("centre.txt", "SIZE=2,2\nNUT=1,1\nSQUIRREL=0,0\nYOU=0,0\n");
    arena.write("bad.txt", "SIZE=2,2\nNUT=9,9\nSQUIRREL=0,0\nYOU=0,0\n");
    let crowd = format!("board.txt {}", "--bot random ".repeat(257));
    for (arguments, cause) in [
        ("board.txt --bot route --bot nerest", "the built-in bots are muncher, nearest, route, random"),
        ("board.txt --bot ./missing", "cannot start ./missing: "),
        ("board.txt --bot east", "write ./east"),
        ("board.txt --bot ./east", "a script needs its interpreter"),
        ("board.txt --bot \"sh 'east\"", "a quote is not closed"),
        ("board.txt --bot route --time-limit 0", "expected seconds above 0"),
        ("centre.txt --bot route", "centre.txt: every squirrel starts on the centre: the nut at 1,1"),
        ("bad.txt --bot route", "bad.txt, line 2"),
        ("missing.txt --bot route", "cannot read missing.txt"),
        (&crowd, "the most is 256"),
    ] {
        for command in ["play --record new.json", "tournament --csv new.csv"] {
            arena.assert_refused(&format!("{command} {arguments}"), cause);
        }
    }
    arena.assert_refused("play board.txt --bot route --json --record -", "cannot both go to stdout");
}
