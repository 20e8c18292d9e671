//! What `nuts play` costs between trivial outside bots, beside starting them as often in a shell loop, and how the cost
//! of a solo game grows with the nuts.

mod timing;

use std::process::Command;
use std::{env, fs};

use nuts_arena::Record;
use nuts_core::{Generator, Position};
use serde_json::Value;
use timing::median_seconds;

const NUTS: &str = env!("CARGO_BIN_EXE_nuts");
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
            let [shell, game] = median_seconds(ROUNDS, [&mut || shell_loop(bot, seats), &mut || play(bot, seats)]);
            let case = format!("{seats} of {bot}");
            println!("{case:<38}{shell:>8.3} s{game:>9.3} s{:>7.2}", game / shell);
        }
    }
}

/// `nearest` hardly thinks, so this is the time of the reader, the referee and the record.
fn growth() {
    println!("\n{:<38}{:>10}{:>11}{:>7}", "solo, with --record", "nuts", "nuts play", "ratio");
    let mut before = None;
    for (side, nuts) in [(79, 1_250), (251, 12_500), (793, 125_000)] {
        write_board(Generator::new().side(side).nuts(nuts));
        let arguments = ["play", "board.txt", "--bot", "nearest", "--record", "-"];
        let mut record = Vec::new();
        let [time] = median_seconds(ROUNDS, [&mut || record = run(Command::new(NUTS).args(arguments))]);
        assert!(Record::read(&record[..]).unwrap().summary().finished);
        let ratio = before.replace(time).map(|before| format!("{:.2}", time / before));
        println!("{:<38}{nuts:>10}{time:>9.3} s{:>7}", format!("side {side}"), ratio.unwrap_or_default());
    }
}

fn shell_loop(bot: &str, seats: usize) {
    let starts = MOVES * seats;
    let script = format!("i=0; while [ $i -lt {starts} ]; do {bot} board.txt; i=$((i + 1)); done > answers");
    run(Command::new("sh").args(["-c", &script]));
    assert_eq!(fs::read_to_string("answers").unwrap(), "12,12\n".repeat(starts));
}

fn play(bot: &str, seats: usize) {
    let stdout = run(Command::new(NUTS).args(["play", "board.txt", "--json"]).args(["--bot", bot].repeat(seats)));
    let result: Value = serde_json::from_slice(&stdout).unwrap();
    assert_eq!(result["moves"], MOVES);
    assert!((0..seats).all(|seat| result["players"][seat].get("out") == Some(&Value::Null)));
}

fn run(command: &mut Command) -> Vec<u8> {
    // Cargo's library path would slow every start, and so hide the referee's part.
    let output = command.env_remove("LD_LIBRARY_PATH").output().unwrap();
    assert!(output.status.success());
    output.stdout
}
