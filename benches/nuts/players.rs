//! Runs the commands and LKH, and checks what they answer. Times are in seconds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use nuts_core::{Ending, Game, Position, Square};
use tempfile::TempDir;

use crate::timing::timed;

const NUTS: &str = env!("CARGO_BIN_EXE_nuts");
const MUNCHER: &str = env!("CARGO_BIN_EXE_nut_muncher");

pub(crate) fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../benches/nuts").join(name)
}

/// Writes `position` to a file in `folder`.
fn show(folder: &TempDir, position: &Position) -> PathBuf {
    let file = folder.path().join("position.txt");
    fs::write(&file, position.to_string()).unwrap();
    file
}

fn run(command: &mut Command) -> (String, f64) {
    let (output, time) = timed(|| command.output().unwrap());
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    (String::from_utf8(output.stdout).unwrap(), time)
}

/// Runs one move of `nut_muncher`, which keeps its plan in `folder`.
fn ask(folder: &TempDir, position: &Position) -> (Square, f64) {
    let mut command = Command::new(MUNCHER);
    let (answer, time) = run(command.arg(show(folder, position)).env("TMPDIR", folder.path()));
    let square = answer.trim_end().parse().unwrap();
    assert!(position.legal_moves().any(|legal| legal == square));
    (square, time)
}

/// Returns how long `nut_muncher` takes for a move when it has no plan.
pub(crate) fn first_move(position: &Position) -> f64 {
    ask(&TempDir::new().unwrap(), position).1
}

/// Plays a whole solo game with one `nut_muncher` process for each move, and also returns the time of each move.
pub(crate) fn munch(start: &Position) -> (Game, Vec<f64>) {
    let folder = TempDir::new().unwrap();
    let mut times = Vec::new();
    let mut game = Game::new(start.board().clone(), 1).unwrap();
    let ending = game.play_with(|_, position| {
        let (square, time) = ask(&folder, position);
        times.push(time);
        square
    });
    assert_eq!(ending, Ending::Cleared);
    (game, times)
}

/// Returns the length and time of `nuts solve`, and checks its route by playing it.
pub(crate) fn solve(start: &Position, effort: u32) -> (u64, f64) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(NUTS);
    let (answer, time) = run(command.arg("solve").arg(show(&folder, start)).arg(format!("--effort={effort}")));
    let mut game = Game::new(start.board().clone(), 1).unwrap();
    answer.lines().skip(1).for_each(|line| game.step(&[line.parse().ok()]).unwrap());
    assert!(game.ending() == Some(Ending::Cleared) && answer.starts_with(&format!("{}\n", game.moves())));
    (game.moves(), time)
}

/// Returns the length and time of LKH's search, not counting the time that Python takes to start.
pub(crate) fn lkh(start: &Position, runs: u32) -> (u64, f64) {
    let folder = TempDir::new().unwrap();
    let input = File::open(show(&folder, start)).unwrap();
    let (answer, _) = run(Command::new("python3").arg(data("lkh.py")).arg(runs.to_string()).stdin(input));
    let (length, seconds) = answer.trim_end().split_once(' ').unwrap();
    (length.parse().unwrap(), seconds.parse().unwrap())
}
