//! The format of a saved game, and its checks.

use std::io;

use nuts_arena::Record;
use serde_json::{Value, json};

use super::support::{Arena, STEP_EAST, VERSION_1};

fn fault(text: &str) -> String {
    Record::read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_version_1_record_is_read_and_written_unchanged() {
    let record = Record::read(VERSION_1.as_bytes()).unwrap();
    assert_eq!(
        record.summary().to_string(),
        "\
Finished in 4 moves
sh north  1.33 nuts
sh east   1.33 nuts
sh leap   out on move 2: illegal move: 0,0 is more than one step away
false     out on move 1: crashed (exit status: 1)
"
    );
    let mut written = Vec::new();
    record.write(&mut written).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), VERSION_1);
}

#[test]
fn a_saved_game_has_the_result_that_was_printed_however_it_ended() {
    let arena = Arena::new();
    arena.bot("é \"\\", STEP_EAST);
    for bots in [r#"'sh é\ \"\\' --bot random --bot yes"#, "'sh rest'", "'sh rest' --bot 'sh rest'"] {
        let printed = arena.run(&format!("play board.txt --record game.json --bot {bots}"));
        assert_eq!(Record::read(arena.read("game.json").as_bytes()).unwrap().summary().to_string(), printed);
    }
}

#[test]
fn layout_the_encoding_and_unknown_keys_do_not_matter() {
    let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
    file["comment"] = json!("sorted keys, all on one line");
    let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [file.to_string().into_bytes(), marked.into_bytes(), utf16] {
        assert_eq!(Record::read(&bytes[..]).unwrap(), Record::read(VERSION_1.as_bytes()).unwrap());
    }
}

#[test]
fn a_game_that_cannot_have_been_played_is_refused_with_the_place() {
    let file: Value = serde_json::from_str(VERSION_1).unwrap();
    let moves = file["moves"].as_array().unwrap();
    let unsaid = |place: &str| format!("{place}, but `players` does not say so");
    for (pointer, value, cause) in [
        ("/width", json!(1002), "a side must be 1 to 1001 squares long, not 1002"),
        ("/nuts", json!([]), "the board has no nuts"),
        ("/nuts/0", json!([9, 0]), "the nut at 9,0 is off the board"),
        ("/nuts/0", json!([3, 2]), "the nut at 3,2 is under a squirrel"),
        ("/players", json!([]), "a game takes 1 to 256 squirrels, not 0"),
        ("/players/1/score", json!("2"), r#"seat 2 scores "4/3", not "2""#),
        ("/players/0/out", json!({"move": 3, "reason": ""}), "seat 1 does not go out on move 3"),
        ("/players/3/out/move", json!(2), &unsaid("move 1: seat 4 goes out (made no move)")),
        ("/moves/1/0", json!([7, 3]), &unsaid("move 2: seat 1 goes out (illegal move: 7,3 is off the board)")),
        ("/moves/1/3", json!([3, 2]), "move 2: seat 4 moves although it is out"),
        ("/moves/2", json!([null]), "move 3: expected 4, one for each seat, but got 1"),
        ("/moves", json!(moves[..3]), "it stops after 3 moves, before the game is over"),
        ("/moves", json!([&moves[..], &moves[3..]].concat()), "move 5: the game is over"),
    ] {
        let mut changed = file.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert_eq!(fault(&changed.to_string()), format!("the record breaks the rules: {cause}"));
    }
}

#[test]
fn another_format_or_a_later_version_is_named_as_such() {
    assert!(fault(r#"{"format": "nuts-game", "version": 2, "width": "?"}"#).contains("found version 2"));
    assert!(fault(&VERSION_1.replace("nuts-game", "chess")).contains(r#"must be "nuts-game""#));
    assert!(fault("{}").contains("missing field `format`"));
}

#[test]
fn a_record_that_is_cut_short_anywhere_is_refused() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(fault(&VERSION_1[..length]).starts_with("not a game record"), "{length}");
    }
}

#[test]
fn endless_input_ends_at_a_stated_limit() {
    let endless = Record::read(io::repeat(b' ')).unwrap_err();
    assert!(endless.to_string().ends_with("it is longer than the limit of 256 MiB"));

    let crowded = VERSION_1.replacen("null]", &format!("{}null]", "null,".repeat(256)), 1);
    assert!(fault(&crowded).ends_with("move 1: expected 4, one for each seat, but got 260"));
    assert!(fault(&format!(r#"{{"version": "{}"}}"#, "a".repeat(100_000))).len() < 300);
}
