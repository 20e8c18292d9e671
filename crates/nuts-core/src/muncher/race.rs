//! Chooses a move among rivals, by playing games out.

use super::playout::Playout;
use crate::{Position, Square};

const TARGETS: usize = 12;
const GAMES: u64 = 100;

/// The step towards the nut that does best. Unless the squirrel is `free`, that is one of the nearest.
pub(super) fn choose(position: &Position, free: bool) -> Square {
    let (board, you) = (position.board(), position.you());
    let mut playout = Playout::new(position);
    let targets = if free { playout.nuts().to_vec() } else { board.nearest_nuts(you) };
    let total = |&target: &Square| (0..GAMES).map(|seed| playout.play(target, seed)).sum::<u64>();
    you.step_towards(targets.into_iter().take(TARGETS).rev().max_by_key(total).unwrap_or(you))
}
