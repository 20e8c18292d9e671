//! Runs the commands and LKH, and checks what they answer.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use nuts_core::{Ending, Game, Player, Position, Square, Strategy};
use tempfile::TempDir;

pub(crate) fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../benches/nuts").join(name)
}

/// Writes `position` to a file in `folder`.
fn show(folder: &TempDir, position: &Position) -> PathBuf {
    let file = folder.path().join("position.txt");
    fs::write(&file, position.to_string()).unwrap();
    file
}

fn timed(command: &mut Command) -> (String, Duration) {
    let clock = Instant::now();
    let output = command.output().unwrap();
    let time = clock.elapsed();
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    (String::from_utf8(output.stdout).unwrap(), time)
}

fn ask(folder: &TempDir, position: &Position) -> (Square, Duration) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nut_muncher"));
    let (answer, time) = timed(command.arg(show(folder, position)).env("TMPDIR", folder.path()));
    let square = answer.trim_end().parse().unwrap();
    assert!(position.legal_moves().any(|legal| legal == square));
    (square, time)
}

/// How long `nut_muncher` takes with no plan.
pub(crate) fn first_move(position: &Position) -> Duration {
    ask(&TempDir::new().unwrap(), position).1
}

/// A whole game with `nut_muncher` in seat 0, one process a move, and the time of each of its moves.
pub(crate) fn munch(start: &Position, rivals: &[Strategy], seed: u64) -> (Game, Vec<Duration>) {
    let folder = TempDir::new().unwrap();
    let mut game = Game::new(start.board().clone(), 1 + rivals.len()).unwrap();
    let mut rivals: Vec<_> = rivals.iter().zip(seed << 8..).map(|(&rival, seed)| Player::new(rival, seed)).collect();
    let mut times = Vec::new();
    while let Some(position) = game.position(0) {
        let (square, time) = ask(&folder, &position);
        times.push(time);
        let mut moves = vec![Some(square)];
        moves.extend(rivals.iter_mut().zip(1..).map(|(rival, seat)| Some(rival.choose(&game.position(seat)?))));
        game.step(&moves).unwrap();
    }
    assert_eq!((game.ending(), game.seats()[0].out()), (Some(Ending::Cleared), None));
    (game, times)
}

/// The standings of `muncher` against these rivals.
pub(crate) fn tournament(boards: &[Position], rivals: &str, seeds: u32) -> String {
    let folders: Vec<_> = boards.iter().map(|_| TempDir::new().unwrap()).collect();
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuts"));
    command.arg("tournament").args(folders.iter().zip(boards).map(|(folder, board)| show(folder, board)));
    command.args(["--mode=together", "--jobs=1", "--bot=muncher"]).arg(format!("--seeds={seeds}"));
    timed(command.args(rivals.split(' ').map(|rival| format!("--bot={rival}")))).0
}

/// The length and time of `nuts solve`, whose route is replayed.
pub(crate) fn solve(start: &Position, effort: u32) -> (u64, Duration) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuts"));
    let (answer, time) = timed(command.arg("solve").arg(show(&folder, start)).arg(format!("--effort={effort}")));
    let mut game = Game::new(start.board().clone(), 1).unwrap();
    answer.lines().skip(1).for_each(|line| game.step(&[line.parse().ok()]).unwrap());
    assert!(game.ending() == Some(Ending::Cleared) && answer.starts_with(&format!("{}\n", game.moves())));
    (game.moves(), time)
}

/// The length and time of LKH's search, without Python's start.
pub(crate) fn lkh(start: &Position, runs: u32) -> (u64, Duration) {
    let folder = TempDir::new().unwrap();
    let input = File::open(show(&folder, start)).unwrap();
    let (answer, _) = timed(Command::new("python3").arg(data("lkh.py")).arg(runs.to_string()).stdin(input));
    let (length, seconds) = answer.trim_end().split_once(' ').unwrap();
    (length.parse().unwrap(), Duration::from_secs_f64(seconds.parse().unwrap()))
}
