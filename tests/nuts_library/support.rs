//! Short ways to write squares, boards and positions.

use nuts_core::{Board, Game, Position, Square};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Parses a list such as `"0,1 2,3"`.
pub(crate) fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace().map(|square| square.parse().unwrap()).collect()
}

pub(crate) fn board(width: u16, height: u16, nuts: &str) -> Board {
    Board::new(width, height, squares(nuts)).unwrap()
}

/// The first of `squirrels` is yours.
pub(crate) fn position(board: Board, squirrels: &str) -> Position {
    let squirrels = squares(squirrels);
    Position::new(board, squirrels[0], squirrels[1..].to_vec()).unwrap()
}

/// Starts a game from a position, with its own squirrel in seat 0.
pub(crate) fn game_from(start: &Position) -> Game {
    Game::with_squirrels(start.board().clone(), &[&[start.you()], start.rivals()].concat()).unwrap()
}

/// Returns a configuration that tries the same cases at every run.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any shape of board up to `side`, with up to `nuts` nuts and `squirrels` squirrels anywhere on it.
pub(crate) fn positions(side: u16, nuts: usize, squirrels: usize) -> impl Strategy<Value = Position> {
    let on_board = move |(width, height)| {
        let square = || (0..width, 0..height).prop_map(|(x, y)| Square::new(x, y));
        let nuts = btree_set(square(), 1..=nuts.min(usize::from(width) * usize::from(height)));
        (nuts, vec(square(), 1..=squirrels)).prop_map(move |(nuts, squirrels)| {
            let board = Board::new(width, height, nuts.into_iter().filter(|nut| !squirrels.contains(nut))).unwrap();
            Position::new(board, squirrels[0], squirrels[1..].to_vec()).ok()
        })
    };
    (1..=side, 1..=side).prop_flat_map(on_board).prop_filter_map("no nut is left", |position| position)
}
