//! Standings and their CSV.

use super::support::{Arena, BOARD, STEP_EAST, sections, untimed};

/// Four moves long, with the centre at 4,4.
const LONG_BOARD: &str = "SIZE=8,8\nNUT=5,4\nNUT=8,4\nSQUIRREL=4,4\nYOU=4,4\n";

fn with_two_boards() -> Arena {
    let arena = Arena::new();
    arena.write("short.txt", BOARD);
    arena.write("long.txt", LONG_BOARD);
    arena
}

fn rankings(standings: &str) -> String {
    sections(standings, &["Solo:", "Together:"])
}

#[test]
fn the_standings_and_the_csv_report_every_game() {
    let arena = with_two_boards();
    assert_eq!(
        rankings(&arena.run("tournament short.txt long.txt --bot 'sh rest' --bot 'sh east' --seed 7 --csv games.csv")),
        "\
Solo: 4 games on 2 boards
bot      mean moves  95% CI  games  wins  ties  disqualified  stalled
sh east        3.00  ±12.71      2     2     0             0        0
sh rest         n/a     n/a      2     0     0             2        0

Together: 2 games on 2 boards
bot      mean share  95% CI  times fair  95% CI  games  wins  ties  disqualified  stalled
sh east      100.0%   ±0.0%       2.000  ±0.000      2     2     0             0        0
sh rest        0.0%   ±0.0%       0.000  ±0.000      2     0     0             0        0
"
    );
    assert_eq!(
        arena.read("games.csv"),
        "\
mode,board,seed,nuts,moves,finished,bot_1,score_1,out_1,bot_2,score_2,out_2
solo,short.txt,7,2,1,false,sh rest,0,move 1: illegal move: stayed put in the solo game,,,
solo,short.txt,7,2,2,true,sh east,2,,,,
together,short.txt,7,2,2,true,sh rest,0,,sh east,2,
solo,long.txt,8,2,1,false,sh rest,0,move 1: illegal move: stayed put in the solo game,,,
solo,long.txt,8,2,4,true,sh east,2,,,,
together,long.txt,8,2,4,true,sh rest,0,,sh east,2,
"
    );
}

#[test]
fn giving_up_on_the_long_board_lowers_the_mean_but_not_the_rank() {
    let arena = with_two_boards();
    arena.bot("quit", &format!("[ $y = 2 ] && {STEP_EAST}"));
    arena.bot("stall", &format!("if [ $y = 2 ]; then {STEP_EAST}; else echo $((7 - x)),$y; fi"));
    assert_eq!(
        rankings(
            &arena.run("tournament short.txt long.txt --mode solo --bot 'sh quit' --bot 'sh stall' --bot 'sh east'")
        ),
        "\
Solo: 6 games on 2 boards
bot       mean moves  95% CI  games  wins  ties  disqualified  stalled
sh east         3.00  ±12.71      2     1     1             0        0
sh quit         2.00     n/a      2     0     1             1        0
sh stall        2.00     n/a      2     0     1             0        1
"
    );
}

#[test]
fn copies_of_a_bot_on_one_board_tie_and_have_no_interval() {
    assert_eq!(
        rankings(
            &Arena::new().run("tournament board.txt --mode together --seeds 3 --bot route --bot false --bot route")
        ),
        "\
Together: 3 games on 1 board
bot       mean share  95% CI  times fair  95% CI  games  wins  ties  disqualified  stalled
route #1       50.0%     n/a       1.500     n/a      3     0     3             0        0
route #2       50.0%     n/a       1.500     n/a      3     0     3             0        0
false           0.0%     n/a       0.000     n/a      3     0     0             3        0
"
    );
}

#[test]
fn a_seed_gives_the_same_games_with_any_number_of_workers() {
    let arena = Arena::new();
    let games = |options: &str| {
        let bots = "--bot nearest --bot random --bot nearest --bot 'sh east'";
        let table = arena.run(&format!("tournament {bots} --boards 3 --seeds 2 --side 7 --csv games.csv {options}"));
        (untimed(&table).to_owned(), arena.read("games.csv"))
    };
    let first = games("--jobs 1");
    assert_eq!(first.1.lines().count(), 1 + 3 * 2 * 5);
    assert_eq!(games("--jobs 2"), first);
    assert_eq!(games("--jobs 1e6"), first);
    assert_ne!(games("--seed 1").0, first.0);
}

#[test]
fn a_game_that_is_lost_on_time_is_played_again_alone_unless_the_bot_is_late_even_so() {
    let arena = Arena::new();
    let disqualified = |script: &str, limit| {
        arena.bot("bot", script);
        let standings = arena.standings(&format!("board.txt --bot 'sh bot' --seeds 4 --jobs 4 --time-limit {limit}"));
        standings["solo"]["standings"][0]["disqualified"].clone()
    };
    // This bot hangs whenever another copy of it is running.
    assert_eq!(disqualified(&format!("mkdir busy 2>&- || sleep 600; sleep 0.1; rmdir busy; {STEP_EAST}"), 3.0), 0);
    assert_eq!(disqualified("echo >> tries; sleep 600", 0.5), 4);
    assert!(arena.read("tries").len() <= 4 + 1);
}

#[test]
fn a_row_of_the_csv_can_be_played_again() {
    let arena = Arena::new();
    let shape = "--side 11 --family rings";
    let bots = "--bot nearest --bot nearest";
    let csv = arena.run(&format!("tournament {shape} {bots} --mode together --boards 2 --seeds 2 --seed 5 --csv -"));
    let row: Vec<_> = csv.lines().last().unwrap().split(',').collect();
    assert_eq!(row[..3], ["together", "gen-6", "8"]);
    arena.run(&format!("gen {shape} --seed 6 -o again.txt"));
    let again = arena.play(&format!("again.txt {bots} --seed 8"));
    assert_eq!(again["moves"], row[4].parse::<u64>().unwrap());
    assert_eq!(again["players"][0]["score"], row[7].parse::<f64>().unwrap());
}

#[test]
fn a_seed_that_is_higher_by_the_number_of_boards_repeats_none_of_them() {
    let boards = |seed| -> Vec<_> {
        let csv = Arena::new().run(&format!("tournament --bot nearest --side 5 --boards 3 --seed {seed} --csv -"));
        csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().to_owned()).collect()
    };
    assert_eq!([boards(0), boards(3)], [["gen-0", "gen-1", "gen-2"], ["gen-3", "gen-4", "gen-5"]]);
}

#[test]
fn an_interrupt_keeps_and_reports_the_games_that_had_ended() {
    let arena = with_two_boards();
    arena.bot("bot", &format!("if [ $y = 2 ]; then {STEP_EAST}; else sleep 600 & echo $! > id; mv id child; wait; fi"));
    let arguments = "tournament short.txt long.txt --mode solo --bot route --bot 'sh bot' --jobs 1 --csv games.csv";
    let (table, note) = arena.interrupt(arguments, |_| arena.path("child").exists());
    assert_eq!(note, "note: interrupted after 3 of 4 games\n");
    assert_eq!(
        rankings(&table),
        "\
Solo: 3 games on 2 boards
bot     mean moves  95% CI  games  wins  ties  disqualified  stalled
sh bot        2.00     n/a      1     0     1             0        0
route         3.00  ±12.71      2     0     1             0        0
"
    );
    assert_eq!(arena.read("games.csv").lines().count(), 1 + 3);
    arena.assert_ended("child");
}

#[test]
fn a_bot_that_cannot_be_started_stops_the_games_of_the_others() {
    let arena = Arena::new();
    arena.bot("bot", "sleep 600");
    arena.paste("echo '#!/no/such/interpreter' > broken; chmod +x broken");
    let error = arena.refused("tournament board.txt --bot 'sh bot' --bot ./broken --jobs 2");
    assert!(error.starts_with("error: cannot start ./broken: "), "{error}");
}

#[test]
fn boards_are_made_as_they_are_needed() {
    let arena = Arena::new();
    arena.bot("bot", ": > asked; sleep 600");
    let arguments = "tournament --bot 'sh bot' --boards 1e9 --seeds 1_000 --side 101";
    let (_, note) = arena.interrupt(arguments, |_| arena.path("asked").exists());
    assert_eq!(note, "note: interrupted after 0 of 1000000000000 games\n");
}

#[test]
#[cfg(target_os = "linux")]
fn the_games_go_on_when_the_system_refuses_threads() {
    let arena = Arena::new();
    let arguments = "tournament --bot nearest --side 5 --jobs 8 --csv -";
    // No system gives a thread a stack of this size.
    let starved = arena.command("export RUST_MIN_STACK=1000000000000000", arguments).output().unwrap();
    assert_eq!(arena.ended(starved), (Some(0), arena.run(arguments), String::new()));
}

#[test]
fn options_that_cannot_be_met_are_refused() {
    for (options, cause) in [
        ("--mode together", "at least two bots"),
        ("board.txt --side 9", "cannot be used with"),
        ("--side 8", "the side must be an odd number"),
        ("--boards 0", "--boards"),
        ("--seeds 0", "--seeds"),
        ("--jobs 0", "--jobs"),
        ("--bot nearest --seats 1", "from 2 to 256"),
        ("--bot nearest --seats 3", "takes at least 3 bots, and there are 2"),
        ("--bot nearest --seats 2 --mode solo", "--mode solo has none"),
        (&format!("--seats 40 {}", "--bot route ".repeat(99)), "makes over 1000000 games"),
        ("--resume", "--out"),
        ("--out -", "--out takes a folder"),
    ] {
        Arena::new().assert_refused(&format!("tournament --bot route {options}"), cause);
    }
}
