//! A Nuts bot in Rust. It walks to the nearest nut that no rival can reach before it.
//!
//! With no argument it plays each built-in strategy. Given a position file it prints one move, so it can also enter the
//! arena:
//!
//! ```sh
//! cargo run --example rust_bot
//! nuts play examples/boards/small.txt --bot target/debug/examples/rust_bot --bot nearest
//! ```

use std::env;
use std::error::Error;
use std::fs::File;
use std::process::ExitCode;

use nuts_core::{Game, Generator, Player, Position, Square, Strategy};

fn choose(position: &Position) -> Square {
    let you = position.you();
    let is_lost = |nut| position.rivals().iter().any(|rival| rival.distance(nut) < you.distance(nut));
    let target = position.board().nuts().iter().min_by_key(|&&nut| (is_lost(nut), you.distance(nut)));
    you.step_towards(*target.expect("a position has a nut"))
}

fn spar() -> Result<(), Box<dyn Error>> {
    let board = Generator::new().side(15).generate(1)?;
    for &strategy in Strategy::ALL {
        let mut game = Game::new(board.clone(), 2)?;
        let mut rival = Player::new(strategy, 1);
        game.play_with(|seat, position| if seat == 0 { choose(position) } else { rival.choose(position) });
        let [ours, theirs] = [0, 1].map(|seat| game.seats()[seat].score().to_f64());
        println!("{ours:4.1} to {theirs:4.1} against {strategy}");
    }
    Ok(())
}

fn run() -> Result<(), Box<dyn Error>> {
    let Some(path) = env::args_os().nth(1) else { return spar() };
    println!("{}", choose(&Position::read(File::open(path)?)?));
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
