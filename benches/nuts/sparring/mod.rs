//! Search bots of three designs, to measure the muncher against. They share no code with it.

mod field;
mod routes;
mod territory;
mod trees;

use field::Rng;
use nuts_core::{Position, Square};

/// A sparring bot, which takes a few milliseconds for a move.
const PLAYOUTS: usize = 1500;
const TRIALS: usize = 12_000;
const BEAM_WIDTH: usize = 100;

pub(crate) type Bot = Box<dyn FnMut(&Position) -> Square>;

/// The bot of that name for a new game.
pub(crate) fn bot(name: &str, seed: u64) -> Option<Bot> {
    let mut rng = Rng(seed);
    let mut last = Vec::new();
    Some(finishing(match name {
        "trees" => Box::new(move |position| trees::choose(position, PLAYOUTS, &mut rng)),
        "routes" => Box::new(move |position| routes::choose(position, &mut last, TRIALS, &mut rng)),
        "territory" => Box::new(move |position| territory::choose(position, BEAM_WIDTH)),
        _ => return None,
    }))
}

/// When nobody has eaten for a side's length of moves, the bot walks to a nearest nut, so that games end.
fn finishing(mut bot: Bot) -> Bot {
    let (mut nuts, mut fast) = (0, 0);
    Box::new(move |position| {
        let board = position.board();
        let you = position.you();
        (nuts, fast) = (board.nut_count(), if board.nut_count() == nuts { fast + 1 } else { 0 });
        if fast < board.width() {
            return bot(position);
        }
        you.step_towards(*board.nuts().iter().min_by_key(|&&nut| you.distance(nut)).unwrap())
    })
}
