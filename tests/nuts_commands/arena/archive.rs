//! The folder of `--out`, and `--resume`.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use nuts_arena::Record;

use super::support::{Arena, STEP_EAST, sections, untimed};

/// A tournament of nine games. `./bot` plays in six of them and walks off the board in each. It adds a line to the file
/// `begun` at its first move of a game, and runs the script `trap` if that exists.
const GAMES: &str = "tournament --bot nearest --bot ./bot --side 5 --boards 3";

fn with_a_bot() -> Arena {
    let arena = Arena::new();
    arena.bot("bot", &format!("[ $x = 2 ] && echo >> begun; [ -e trap ] && . ./trap; {STEP_EAST}"));
    arena.write("bot", &format!("#!/bin/sh\n{}", arena.read("bot")));
    // A shell makes the executable copy. If this process wrote it, a fork in another test could still hold it open for
    // writing, and the system would refuse to start it.
    arena.paste("cp bot spare; rm bot; chmod +x spare; cp spare bot");
    arena
}

/// The standings without their times, and the CSV.
fn finish(arena: &Arena, options: &str) -> (String, String) {
    let standings = arena.run(&format!("{GAMES} --csv games.csv {options}"));
    (untimed(&standings).to_owned(), arena.read("games.csv"))
}

#[test]
fn each_game_is_kept_as_a_record_and_with_the_log_of_nuts_play_if_a_bot_went_out() {
    let arena = Arena::new();
    arena.bot("bot", &format!("echo at $x >&2; [ $x = 2 ] && {STEP_EAST}"));
    let bots = "board.txt --bot route --bot 'sh bot' --allow-stderr";
    arena.run(&format!("tournament {bots} --out my/results --csv my/results/games.csv"));
    assert_eq!(arena.names("my/results/games"), ["game-000001.json", "game-000002.json", "game-000003.json"]);
    assert_eq!(arena.names("my/results/logs"), ["game-000002", "game-000003"]);

    let played = arena.run(&format!("play {bots} --log log"));
    let record = Record::read(arena.read("my/results/games/game-000003.json").as_bytes()).unwrap();
    assert_eq!(record.summary().to_string(), played);
    let log = |folder| {
        arena.names(folder).into_iter().map(|name| (arena.read(&format!("{folder}/{name}")), name)).collect::<Vec<_>>()
    };
    assert_eq!(log("my/results/logs/game-000003"), log("log"));
}

#[test]
fn the_log_of_a_talkative_bot_has_the_end_of_every_moves_stderr() {
    let arena = Arena::new();
    arena.write("chatter", &"thinking\n".repeat(10_000));
    arena.bot("bot", r#"cat chatter >&2; echo >> "$TMPDIR/moves"; wc -l < "$TMPDIR/moves" >&2; echo $x,$y"#);
    arena.run("tournament board.txt --mode together --bot false --bot 'sh bot' --allow-stderr --out results");
    for number in 1..=20 {
        let stderr = arena.read(&format!("results/logs/game-000001/move-{number:04}-seat-2.stderr"));
        assert_eq!((stderr.len(), stderr.split_whitespace().last()), (64 << 10, Some(&*number.to_string())));
    }
}

#[test]
fn after_a_kill_only_the_missing_games_are_played_to_the_results_of_an_unbroken_run() {
    let arena = with_a_bot();
    let unbroken = finish(&arena, "");
    arena.write("begun", "");
    arena.write("trap", "[ $(wc -l < begun) -ge 4 ] && : > trapped && while [ -e trap ]; do sleep 0.05; done");
    let mut tournament = arena.command("TMPDIR=$PWD", &format!("{GAMES} --jobs 1 --out results")).spawn().unwrap();
    while !arena.path("trapped").exists() {
        assert_eq!(tournament.try_wait().unwrap(), None);
        sleep(Duration::from_millis(5));
    }
    let rival = arena.attempt(&format!("{GAMES} --out results --resume"));
    tournament.kill().and_then(|()| tournament.wait()).unwrap();
    fs::remove_file(arena.path("trap")).unwrap();
    assert_eq!(rival, (Some(2), String::new(), "error: results is in use by another tournament\n".to_owned()));
    assert_eq!(arena.names("results/games").len(), 5);

    arena.write("begun", "");
    assert_eq!(finish(&arena, "--out results --resume"), unbroken);
    assert_eq!((arena.read("begun").len(), arena.names("results/games").len()), (3, 9));
}

#[test]
fn a_bot_that_vanishes_part_way_leaves_the_ended_games_reported_saved_and_ready_to_resume() {
    let arena = with_a_bot();
    let unbroken = finish(&arena, "");
    arena.write("begun", "");
    arena.write("trap", "[ $(wc -l < begun) = 3 ] && rm bot trap");
    let (status, standings, error) = arena.attempt(&format!("{GAMES} --jobs 1 --out results --csv games.csv"));
    assert!(error.starts_with("note: stopped after 4 of 9 games; add --resume to play the rest\n"), "{error}");
    assert!(status == Some(2) && error.contains("\nerror: cannot start ./bot: "), "{error}");
    assert!(error.contains("the partial results are in games.partial.csv"), "{error}");
    assert!(standings.starts_with("Solo: 3 games on 2 boards\n"), "{standings}");
    assert_eq!(arena.read("games.csv"), unbroken.1);
    assert!(arena.read("games.partial.csv").lines().eq(unbroken.1.lines().take(1 + 4)));

    arena.paste("cp spare bot");
    assert_eq!(finish(&arena, "--out results --resume"), unbroken);
}

#[test]
fn a_game_that_cannot_be_saved_stops_the_tournament_and_is_still_reported() {
    let arena = Arena::new();
    let arguments = "tournament --bot nearest --nuts 200 --jobs 1 --out results";
    let (status, standings, error) = arena.ended(arena.command("ulimit -f 2", arguments).output().unwrap());
    assert!(status == Some(2) && error.contains("error: cannot write results/games/game-000001.json"), "{error}");
    assert!(standings.starts_with("Solo: 1 game on 1 board") && arena.names("results/games").is_empty());
}

#[test]
fn a_damaged_or_foreign_game_is_played_again() {
    let arena = with_a_bot();
    let unbroken = finish(&arena, "--out results");
    arena.paste("cd results/games; : > game-000002.json; cp game-000001.json game-000004.json; cd ../..");
    let (status, standings, warnings) = arena.attempt(&format!("{GAMES} --out results --resume"));
    assert_eq!((status, untimed(&standings)), (Some(0), &*unbroken.0));
    assert_eq!(warnings.matches("is damaged, so its game is played again").count(), 2, "{warnings}");
    assert_eq!(finish(&arena, "--out results --resume"), unbroken);
}

#[test]
fn files_that_an_editor_saved_with_a_byte_order_mark_are_resumed_as_they_are() {
    let arena = with_a_bot();
    let unbroken = finish(&arena, "--out results");
    let marked = |name| format!("\u{feff}{}", arena.read(name));
    for name in ["results/tournament.json", "results/games/game-000002.json"] {
        arena.write(name, &marked(name));
    }
    let name = "results/games/game-000003.json";
    fs::write(arena.path(name), marked(name).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    arena.write("begun", "");
    assert_eq!(finish(&arena, "--out results --resume"), unbroken);
    assert_eq!(arena.read("begun"), "");
}

#[test]
fn resuming_with_more_boards_plays_only_the_new_ones() {
    let arena = with_a_bot();
    let unbroken = finish(&arena, "--seeds 2");
    let fewer = GAMES.replace("--boards 3", "--boards 2 --seeds 2 --out results");
    arena.run(&fewer);
    arena.write("begun", "");
    assert_eq!(finish(&arena, "--seeds 2 --out results --resume"), unbroken);
    assert_eq!(arena.read("begun").len(), 4);
    arena.assert_refused(&format!("{fewer} --resume"), "--boards was 3 and is now 2");
}

#[test]
fn board_files_may_be_added_after_those_that_were_played() {
    let arena = Arena::new();
    arena.run("gen --side 5 --seed 1 -o more.txt");
    let games = |boards: &str| format!("tournament {boards} --bot route --csv - --out results");
    arena.run(&games("board.txt"));
    arena.assert_refused(&games("more.txt board.txt --resume"), "on other boards");
    let unbroken = arena.run("tournament board.txt more.txt --bot route --csv -");
    assert_eq!(arena.run(&games("board.txt more.txt --resume")), unbroken);
}

#[test]
fn a_folder_from_other_settings_is_refused_with_the_difference() {
    let arena = Arena::new();
    let games = "tournament --out results --bot route --bot false --side 3";
    arena.run(&format!("{games} --boards 2"));
    let kept = || (arena.read("results/tournament.json"), arena.names("results/games"));
    let before = kept();
    for (options, cause) in [
        ("--boards 2", "results already holds a tournament: add --resume"),
        ("--resume --boards 1", "results holds a tournament with other settings: --boards was 2 and is now 1"),
        ("--resume --boards 3 --seed 1", "other settings: --seed was 0 and is now 1"),
        ("--resume --boards 2 --seed 1", "--seed was 0 and is now 1"),
        ("--resume --boards 2 --seeds 2", "--seeds was 1 and is now 2"),
        ("--resume --boards 2 --nuts 1", "--nuts was not given and is now 1"),
        ("--resume --boards 2 --family maze", r#"--family was "uniform" and is now "maze""#),
        ("--resume --boards 2 --mode together", r#"--mode was "both" and is now "together""#),
        ("--resume --boards 2 --bot route", r#"--bot was ["route","false"] and is now ["route","false","route"]"#),
        ("--resume --boards 2 --time-limit 0.3", "--time-limit was 600.0 and is now 0.3"),
        ("--resume --boards 2 --allow-stderr", "--allow-stderr was false and is now true"),
    ] {
        arena.assert_refused(&format!("{games} {options}"), cause);
    }
    assert_eq!(kept(), before);

    arena.write("results/tournament.json", &before.0.replace(r#""seeds": 1"#, r#""laps": 5, "seeds": 1"#));
    arena.assert_refused(&format!("{games} --resume --boards 2"), "--laps was 5 and is now not given");
    arena.write("results/tournament.json", &before.0.replace(r#""version": 1"#, r#""version": 2"#));
    arena.assert_refused(&format!("{games} --resume --boards 2"), "expected version 1, found version 2");
    fs::remove_file(arena.path("results/tournament.json")).unwrap();
    arena.assert_refused(games, "holds games or logs but no tournament.json");
}

#[test]
fn a_board_is_known_by_its_nuts_and_not_by_its_path() {
    let arena = Arena::new();
    let (status, _, note) = arena.attempt("tournament board.txt --bot 'sh east' --out results --resume");
    assert_eq!((status, &*note), (Some(0), "note: results holds no tournament to resume, so one begins\n"));
    arena.run("tournament ./board.txt --bot 'sh east' --out results --resume");
    arena.write("board.txt", &arena.read("board.txt").replace("NUT=4,2\n", ""));
    arena.assert_refused("tournament board.txt --bot 'sh east' --out results --resume", "on other boards");
}

/// These folders are of version 1, which every release must resume, so they must never be regenerated. Each lacks its
/// last game. The muncher does not play in that game, so a change to its moves cannot affect this test.
#[test]
fn a_version_1_folder_is_resumed_with_the_results_and_times_that_it_holds() {
    let arena = Arena::new();
    arena.paste(&format!("cp -R '{}/../../tests/data/nuts-tournaments-v1/'* .", env!("CARGO_MANIFEST_DIR")));
    for (folder, games, muncher_times) in [
        (
            "generated",
            "--bot muncher --bot old=nearest --side 7 --boards 2 --seed 5 --mode solo",
            "26 0.043 ms 0.751 ms",
        ),
        ("files", "board.txt --bot muncher --bot false --bot route --seats 2 --mode both", "6 0.036 ms 0.091 ms"),
    ] {
        let (status, standings, warnings) =
            arena.attempt(&format!("tournament {games} --out {folder} --resume --csv games.csv"));
        assert!(status == Some(0) && warnings.lines().all(|line| line.contains("has changed")), "{warnings}");
        assert_eq!(arena.read("games.csv"), arena.read(&format!("{folder}.csv")));
        let times = sections(&standings, &["Time"]);
        assert!(times.split_whitespace().collect::<Vec<_>>().join(" ").contains(muncher_times), "{times}");
    }
}
