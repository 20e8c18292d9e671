//! Bots that break the rules, or their own files.

use serde_json::json;

use super::support::{Arena, STEP_EAST};

#[test]
fn a_bot_that_fouls_goes_out_with_the_reason_and_the_game_goes_on() {
    for (foul, reason) in [
        ("echo 4,2; exit 3", "crashed (exit status: 3)"),
        (r#"echo first >&2; echo "no $file" >&2; exit 1"#, r#"crashed (exit status: 1): "no .../position.txt""#),
        ("kill -KILL $$", "crashed (signal: 9 (SIGKILL))"),
        (":", "gave no answer"),
        ("echo 4, 2", r#"malformed answer: "4, 2\n" is not a square as x,y"#),
        (r"printf '\033[2J'", r#"malformed answer: "\u{1b}[2J" is not a square as x,y"#),
        ("echo 4,2; echo hm >&2", r#"wrote to stderr, which needs --allow-stderr: "hm""#),
        ("echo 0,0", "illegal move: 0,0 is more than one step away"),
        ("echo 5,2", "illegal move: 5,2 is off the board"),
        ("yes", "flooded stdout with over 1 MiB of output"),
        ("yes >&2", "flooded stderr with over 1 MiB of output"),
    ] {
        let arena = Arena::new();
        arena.bot("bot", &format!("if [ $x = 2 ]; then {STEP_EAST}; else {foul}; fi"));
        let players = json!([
            {"name": "sh bot", "score": 0.0, "out": format!("move 2: {reason}")},
            {"name": "nearest", "score": 1.5, "out": null},
        ]);
        let result = arena.play("board.txt --bot 'sh bot' --bot nearest");
        assert_eq!(result, json!({"moves": 2, "finished": true, "players": players}));
    }
}

#[test]
fn resting_is_illegal_solo_but_not_once_the_rivals_are_out() {
    let arena = Arena::new();
    assert_eq!(
        arena.run("play board.txt --bot 'sh rest'"),
        "Unfinished after 1 move: every squirrel is out\n\
         sh rest  out on move 1: illegal move: stayed put in the solo game\n"
    );
    assert_eq!(
        arena.run("play board.txt --bot 'sh rest' --bot true"),
        "Unfinished after 20 moves: no nut was eaten for too long\n\
         sh rest  0 nuts\ntrue     out on move 1: gave no answer\n"
    );
}

#[test]
fn a_legal_answer_from_a_bot_that_then_hangs_is_late() {
    let arena = Arena::new();
    arena.bot("bot", &format!("{STEP_EAST}; sleep 600"));
    let result = arena.play("board.txt --bot 'sh bot' --bot nearest --time-limit 0.2");
    assert_eq!(result["players"][0]["out"], "move 1: ran past the time limit of 0.2 s");
    assert_eq!(result["players"][1]["score"], 2.0);
}

#[test]
fn a_bots_children_end_with_its_move() {
    for (rest, finished) in [(STEP_EAST, true), ("yes", false)] {
        let arena = Arena::new();
        arena.bot("bot", &format!("sleep 600 & echo $! > child; {rest}"));
        assert_eq!(arena.play("board.txt --bot 'sh bot'")["finished"], finished);
        arena.assert_ended("child");
    }
}

#[test]
fn what_a_bot_does_to_its_own_files_harms_nobody() {
    for damage in [
        r#"echo YOU=0,0 >> "$file""#,
        r#"chmod 0 "$file""#,
        r#"ln -sf "$PWD/board.txt" "$file""#,
        r#"ln -f board.txt "$file""#,
        r#"rm "$file"; mkfifo "$file""#,
        r#"rm "$file"; mkdir "$file""#,
        r#"rm -r "$TMPDIR"; : > "$TMPDIR""#,
        r#"mkdir -p "$TMPDIR/$x/b"; chmod 500 "$TMPDIR/$x" "${file%/*}""#,
        r#"rm -r "${file%/*}""#,
    ] {
        let arena = Arena::new();
        arena.bot("bot", &format!(r#"[ -d "$TMPDIR" ] || exit 1; {damage}; {STEP_EAST}"#));
        let result = arena.run("play board.txt --bot 'sh bot' --bot 'sh east'");
        assert_eq!(result, "Finished in 2 moves\nsh bot   1 nut\nsh east  1 nut\n", "{damage}");
        assert_eq!(arena.read("board.txt"), super::support::BOARD);
    }
}
