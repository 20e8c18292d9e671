//! What `nuts play` costs between trivial outside bots, beside starting them as often in a shell loop, and how the cost
//! of a solo game grows with the nuts.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use nuts_arena::Record;
use nuts_core::{Generator, Position};
use serde_json::Value;

const ROUNDS: usize = 9;
/// The bots rest on the centre of a 25 by 25 board, so the game stalls after this many moves.
const MOVES: usize = 100;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    outside_bots();
    growth();
}

fn write_board(generator: Generator) {
    let board = generator.generate(1).unwrap();
    let centre = board.centre();
    fs::write("board.txt", Position::new(board, centre, []).unwrap().to_string()).unwrap();
}

fn outside_bots() {
    write_board(Generator::new());
    fs::write("rest.sh", "echo 12,12\n").unwrap();

    println!("{:<38}{:>10}{:>11}{:>7}", "100 moves", "shell loop", "nuts play", "ratio");
    // By its path, or the shell would use its own `printf` and start nothing.
    for bot in ["sh rest.sh", "/usr/bin/printf '12,12%.0s\\n'"] {
        for seats in [2, 8] {
            let rounds = (0..ROUNDS).map(|_| (time_loop(bot, seats), time_game(bot, seats)));
            let (shell, game) = rounds.reduce(|best, next| (best.0.min(next.0), best.1.min(next.1))).unwrap();
            let case = format!("{seats} of {bot}");
            println!("{case:<38}{shell:>10.1?}{game:>11.1?}{:>7.2}", game.div_duration_f64(shell));
        }
    }
}

/// `nearest` hardly thinks, so this is the time of the reader, the referee and the record.
fn growth() {
    println!("\n{:<38}{:>10}{:>11}{:>7}", "solo, with --record", "nuts", "nuts play", "ratio");
    let mut before = None;
    for (side, nuts) in [(79, 1_250), (251, 12_500), (793, 125_000)] {
        write_board(Generator::new().side(side).nuts(nuts));
        let time = (0..ROUNDS).map(|_| time_solo_game()).min().unwrap();
        let ratio = before.replace(time).map(|before| format!("{:.2}", time.div_duration_f64(before)));
        println!("{:<38}{nuts:>10}{time:>11.1?}{:>7}", format!("side {side}"), ratio.unwrap_or_default());
    }
}

fn time_solo_game() -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuts"));
    let (time, record) = timed(command.args(["play", "board.txt", "--bot", "nearest", "--record", "-"]));
    assert!(Record::read(&record[..]).unwrap().summary().finished());
    time
}

fn time_loop(bot: &str, seats: usize) -> Duration {
    let starts = MOVES * seats;
    let script = format!("i=0; while [ $i -lt {starts} ]; do {bot} board.txt; i=$((i + 1)); done > answers");
    let (time, _) = timed(Command::new("sh").args(["-c", &script]));
    assert_eq!(fs::read_to_string("answers").unwrap(), "12,12\n".repeat(starts));
    time
}

fn time_game(bot: &str, seats: usize) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuts"));
    let (time, stdout) = timed(command.args(["play", "board.txt", "--json"]).args(["--bot", bot].repeat(seats)));
    let result: Value = serde_json::from_slice(&stdout).unwrap();
    assert_eq!(result["moves"], MOVES);
    assert!((0..seats).all(|seat| result["players"][seat].get("out") == Some(&Value::Null)));
    time
}

fn timed(command: &mut Command) -> (Duration, Vec<u8>) {
    // Cargo's library path would slow every start, and so hide the referee's part.
    command.env_remove("LD_LIBRARY_PATH");
    let clock = Instant::now();
    let output = command.output().unwrap();
    let time = clock.elapsed();
    assert!(output.status.success());
    (time, output.stdout)
}
