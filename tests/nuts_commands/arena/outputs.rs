//! Outputs that meet an input, each other or stdout.

use std::io;

use super::support::{Arena, BOARD, VERSION_1};

#[test]
fn an_output_that_would_destroy_an_input_or_another_output_is_refused() {
    let arena = Arena::new();
    arena.write("game.json", VERSION_1);
    arena.run("play board.txt --bot route --log log");
    arena.paste("ln board.txt twin; ln -s game.json game.png; ln -sf ../board.txt log/move-0001-seat-1.stdout");
    arena.paste("mkdir pkg; : > pkg/__main__.py");
    let kept = || ["board.txt", "east", "game.json", "log/move-0002-seat-1.position"].map(|name| arena.read(name));
    let before = kept();
    for (arguments, cause) in [
        ("solve board.txt -o twin", "would overwrite the input board.txt"),
        ("solve -o board.txt < board.txt", "would overwrite the input on stdin"),
        ("render game.json -o game.png", "would overwrite the input game.json"),
        ("play board.txt --bot route --record ./board.txt", "would overwrite the input board.txt"),
        ("play board.txt --bot 'sh east' --record east", "would overwrite the input east"),
        ("play board.txt --bot route >> twin", "would overwrite the input board.txt"),
        ("play log/move-0002-seat-1.position --bot route --log ./log", "--log would replace log/move-0002"),
        ("play - --bot route --log log < log/move-0002-seat-1.position", "--log would replace <stdin>"),
        ("play board.txt --bot 'true -m pkg' --record pkg/__main__.py", "would overwrite the input pkg/__main__.py"),
        ("play board.txt --bot route --log log", "--log would replace board.txt"),
        ("play twin --bot route --log new --record new/move-0001-seat-1.stdout", "--log would replace new/move"),
        ("play twin --bot route --log new --record new", "--log would replace new"),
        ("play twin --bot route --log -", "--log takes a folder"),
        ("play board.txt --bot route --record new.gif", "nuts render"),
        ("tournament board.txt --bot route --csv new.png", "nuts render"),
        ("play board.txt --bot route --json --record /dev/stdout", "cannot both go to stdout"),
        ("tournament board.txt --bot route --csv twin", "would overwrite the input board.txt"),
        ("tournament board.txt --bot 'sh east' --csv east", "would overwrite the input east"),
        ("tournament board.txt --bot route --out new --csv new/tournament.json", "--out would replace"),
        ("tournament board.txt --bot route --out new --csv new/games/game-000001.json", "--out would replace"),
        ("tournament board.txt --bot route --json --csv /dev/stdout", "cannot both go to stdout"),
    ] {
        arena.assert_refused(arguments, cause);
    }
    assert_eq!((kept(), &*before[0]), (before.clone(), BOARD));
}

#[test]
fn a_board_is_not_taken_from_among_the_logs_that_its_tournament_may_replace() {
    let arena = Arena::new();
    arena.run("tournament board.txt --bot false --out results");
    let logged = "results/logs/game-000001/move-0001-seat-1.position";
    // Only Linux tells the path of the file on stdin.
    for board in [logged.to_owned()].into_iter().chain(cfg!(target_os = "linux").then(|| format!("- < {logged}"))) {
        arena.assert_refused(
            &format!("tournament board.txt {board} --bot false --out results --resume"),
            "--out would replace",
        );
    }
}

#[test]
fn any_path_to_stdout_acts_as_a_dash_does() {
    let arena = Arena::new();
    for command in ["play --record", "tournament --csv"] {
        let arguments = |path| format!("{command} {path} board.txt --bot route");
        assert_eq!(arena.run(&arguments("/dev/fd/1")), arena.run(&arguments("-")));
    }
}

#[test]
fn a_closed_stdout_still_leaves_every_file_complete() {
    let arena = Arena::new();
    for (command, file) in [
        ("play --record game.json", "game.json"),
        ("play --record - --log log", "log/move-0002-seat-1.stdout"),
        ("tournament --csv games.csv", "games.csv"),
        ("tournament --csv - --out results", "results/games/game-000001.json"),
    ] {
        let mut command = arena.command("", &format!("{command} board.txt --bot route"));
        let ended = arena.ended(command.stdout(io::pipe().unwrap().1).output().unwrap());
        assert_eq!(ended, (Some(0), String::new(), String::new()));
        assert!(arena.read(file).ends_with('\n'), "{file}");
    }
}

#[test]
fn every_count_can_be_written_as_a_power() {
    let arena = Arena::new();
    assert_eq!(
        arena.run("gen --seed 1 --side 3^2 --nuts 1e1 --squirrels 1_0"),
        arena.run("gen --seed 1 --side 9 --nuts 10 --squirrels 10")
    );
    assert!(arena.attempt("solve board.txt --effort 1e1").1.starts_with("4\n"));
    arena.write("game.json", VERSION_1);
    arena.run("render game.json -o game.gif --every 10^18 --tile-size 2^3");
    assert_eq!(arena.standings("--bot nearest --side 3 --boards 1e1 --seeds 2^2 --jobs 1e0")["games"], 40);
}
