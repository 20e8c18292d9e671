//! Writes that fail, readers that leave, and interrupts.

use std::io;

use super::support::{Arena, VERSION_1};

/// Each command that writes a file, with that file. Each writes over 1 KiB.
const WRITERS: [(&str, &str); 6] = [
    ("gen --side 51 --seed 1 -o", "old.txt"),
    ("solve --effort 0 large.txt -o", "old.txt"),
    ("play large.txt --bot nearest --record", "old.json"),
    ("tournament large.txt --bot nearest --seeds 50 --csv", "old.csv"),
    ("render game.json -o", "old.png"),
    ("render game.json -o", "old.gif"),
];

fn prepared() -> Arena {
    let arena = Arena::new();
    arena.write("game.json", VERSION_1);
    arena.run("gen --seed 1 --nuts 150 -o large.txt");
    arena
}

fn assert_cannot_write(arena: &Arena, setup: &str, arguments: &str, name: &str) -> String {
    let (status, stdout, error) = arena.ended(arena.command(setup, arguments).output().unwrap());
    assert!(status == Some(2) && error.starts_with(&format!("error: cannot write {name}")), "{error}");
    stdout
}

#[test]
fn a_write_that_fails_midway_keeps_the_old_file_and_the_result() {
    let arena = prepared();
    for (command, name) in WRITERS {
        arena.write(name, "old");
        let before = arena.names("");
        let stdout = assert_cannot_write(&arena, "ulimit -f 1", &format!("{command} {name}"), name);
        assert_eq!((&*arena.read(name), arena.names("")), ("old", before));
        assert_eq!(stdout.contains("nearest"), command.contains("nearest"));
    }
}

#[test]
fn a_log_that_cannot_be_written_keeps_the_old_one() {
    let arena = prepared();
    arena.run("play board.txt --bot nearest --log log");
    let log = || (arena.names("log"), arena.read("log/move-0001-seat-1.position"));
    let before = log();
    assert_cannot_write(&arena, "ulimit -f 1", "play large.txt --bot nearest --log log", "log/move-0001");
    assert_eq!(log(), before);
    arena.assert_refused("play board.txt --bot nearest --log board.txt", "cannot make the folder board.txt");
}

#[test]
fn a_temporary_folder_that_is_full_or_missing_is_no_verdict_on_a_bot() {
    for setup in ["ulimit -f 1", "TMPDIR=missing"] {
        assert_eq!(assert_cannot_write(&prepared(), setup, "play large.txt --bot 'sh east'", "a bot's files"), "");
    }
}

#[test]
fn a_missing_folder_is_reported_before_any_game() {
    let arena = prepared();
    for (command, name) in WRITERS {
        let error = arena.refused(&format!("{command} missing/{name}"));
        assert!(error.starts_with(&format!("error: cannot write missing/{name}: ")), "{error}");
    }
}

#[test]
fn a_full_stdout_is_an_error_and_a_closed_one_a_quiet_end() {
    let arena = Arena::new();
    let games = ["play", "play --json", "play --record -", "tournament", "tournament --csv -"];
    let others = ["gen --seed 1", "solve solo.txt", "completions bash"].map(String::from);
    arena.run("gen --side 5 --seed 1 -o solo.txt");
    for arguments in games.map(|command| format!("{command} board.txt --bot route")).into_iter().chain(others) {
        assert_cannot_write(&arena, "ulimit -f 0", &format!("{arguments} > out"), "stdout");
        let closed = io::pipe().unwrap().1;
        let ended = arena.ended(arena.command("", &arguments).stdout(closed).output().unwrap());
        assert_eq!(ended, (Some(0), String::new(), String::new()), "{arguments}");
    }
}

#[test]
fn an_interrupt_ends_the_bots_and_keeps_the_old_file() {
    for (command, note) in [("play --record", ""), ("tournament --csv", "note: interrupted after 0 of 1 games\n")] {
        let arena = Arena::new();
        arena.write("old", "old");
        arena.bot("bot", r#": > "$TMPDIR/memo"; sleep 600 & echo $! > id; mv id child; wait"#);
        let ended =
            arena.interrupt(&format!("{command} old board.txt --bot 'sh bot'"), |_| arena.path("child").exists());
        assert_eq!(ended, (String::new(), note.to_owned()));
        assert_eq!(arena.names(""), ["board.txt", "bot", "child", "east", "old", "rest", "tmp"]);
        assert_eq!(arena.read("old"), "old");
        arena.assert_ended("child");
    }
}

#[test]
fn an_interrupted_tournament_keeps_the_older_csv_and_puts_its_rows_beside_it() {
    let arena = Arena::new();
    arena.write("games.csv", "old");
    arena.bot("bot", ": > asked; sleep 600");
    let arguments = "tournament board.txt --bot route --bot 'sh bot' --jobs 1 --csv games.csv";
    let (_, notes) = arena.interrupt(arguments, |_| arena.path("asked").exists());
    assert_eq!(arena.read("games.csv"), "old");
    assert!(arena.read("games.partial.csv").lines().skip(1).eq(["solo,board.txt,0,2,2,true,route,2,,,,"]));
    assert!(notes.contains("games.partial.csv"), "{notes}");
}

#[test]
fn an_interrupted_game_keeps_the_earlier_log_and_puts_its_moves_beside_it() {
    let arena = Arena::new();
    arena.run("play board.txt --bot route --log log");
    let earlier = arena.names("log");
    arena.bot("bot", "[ $x = 1 ] && : > asked && sleep 600; echo 1,2");
    let (_, note) = arena.interrupt("play board.txt --bot 'sh bot' --log log", |_| arena.path("asked").exists());
    assert!(note.contains("move-*.partial.*"), "{note}");
    assert_eq!(arena.names("log").len(), earlier.len() + 3);
    assert_eq!(arena.read("log/move-0001-seat-1.stdout"), "3,2\n");
    assert_eq!(arena.read("log/move-0001-seat-1.partial.stdout"), "1,2\n");

    arena.run("play board.txt --bot route --log log");
    assert_eq!(arena.names("log"), earlier);
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_fails_takes_no_other_with_it() {
    let arena = Arena::new();
    let play = "play board.txt --bot route --log log";
    arena.run("play board.txt --bot 'sh rest' --log log");
    assert!(assert_cannot_write(&arena, "", &format!("{play} --record /dev/full"), "/dev/full").contains("2 nuts"));
    assert_eq!(arena.read("log/move-0001-seat-1.stdout"), "3,2\n");
    assert_cannot_write(&arena, "", "tournament board.txt --bot route --csv games.csv > /dev/full", "stdout");
    assert_eq!(arena.read("games.csv").lines().count(), 2);
}

#[test]
fn an_interrupted_render_or_search_keeps_the_old_file() {
    let arena = prepared();
    arena.run("play large.txt --bot random --record game.json");
    arena.write("old.gif", "old");
    arena.write("old.txt", "old");
    let before = arena.names("");
    for arguments in
        ["render game.json -o old.gif --every 1 --tile-size 255", "solve large.txt --effort 1e6 -o old.txt"]
    {
        arena.interrupt(arguments, |process| !crate::drafts::drafts(process, &arena.path("")).is_empty());
        assert_eq!([arena.read("old.gif"), arena.read("old.txt")], ["old"; 2]);
        assert!(arena.names("") == before || !cfg!(target_os = "linux"));
    }
}
