//! What the muncher remembers between moves.

use super::race::{LastMove, Memory};
use crate::{Board, Mode, Position, Square};

/// What [`Strategy::Muncher`](crate::Strategy::Muncher) remembers between moves, for a bot that is started anew for
/// each.
///
/// Store the bytes of [`Player::plan`](crate::Player::plan) after a move, and give them to
/// [`Player::resume`](crate::Player::resume) before the next. A plan is only a cache: with none, or with one that does
/// not fit, every move is still legal and the game still ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    /// The board as it was when the plan was made.
    pub(super) board: Board,
    pub(super) intent: Intent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Intent {
    /// Every square that the squirrel will stand on, up to the last nut.
    Route(Vec<Square>),
    Race(Memory),
}

/// How play goes on from a position that a plan was made for.
pub(super) enum Continuation<'a> {
    Route { rest: &'a [Square] },
    Race(LastMove<'a>),
}

/// The place on its route where the squirrel expects to be at the next move. Without this, every move would have to
/// follow the route from its start to find that place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    you: Square,
    fingerprint: u64,
    moves_left: usize,
}

impl Bookmark {
    /// Returns the bookmark for the position after the first step of `rest`.
    pub(super) fn after(position: &Position, rest: &[Square]) -> Self {
        let you = rest[0];
        let meal = if position.board().has_nut(you) { you.fingerprint() } else { 0 };
        Self { you, fingerprint: position.board().fingerprint() ^ meal, moves_left: rest.len() - 1 }
    }

    fn fits(&self, position: &Position) -> bool {
        (self.you, self.fingerprint) == (position.you(), position.board().fingerprint())
    }
}

impl Plan {
    pub(super) fn new(position: &Position, intent: Intent) -> Self {
        Self { board: position.board().clone(), intent }
    }

    /// Returns how many more moves this plan is good for, or `None` if it was not made for `position`.
    ///
    /// If several plans fit, take one with the fewest moves left. That number then falls with each move, so the
    /// squirrel cannot alternate between two plans for ever.
    pub fn moves_left(&self, position: &Position) -> Option<usize> {
        Some(match self.continuation(position, None)? {
            Continuation::Route { rest } => rest.len(),
            Continuation::Race(last_move) => last_move.free_moves(position).into(),
        })
    }

    pub(super) fn continuation(&self, position: &Position, bookmark: Option<Bookmark>) -> Option<Continuation<'_>> {
        if self.board.corner() != position.board().corner() {
            return None;
        }
        match (&self.intent, position.mode()) {
            (Intent::Route(steps), Mode::Solo) => {
                let rest = match bookmark.filter(|bookmark| bookmark.fits(position)) {
                    Some(bookmark) => &steps[steps.len() - bookmark.moves_left..],
                    None => self.rest_of_route(steps, position)?,
                };
                let is_legal = Mode::Solo.check_move(&self.board, position.you(), *rest.first()?).is_ok();
                is_legal.then_some(Continuation::Route { rest })
            }
            (Intent::Race(memory), Mode::Multi) if memory.next == position.you() => {
                let mut board = self.board.clone();
                let meals = position.squirrels().into_iter().filter(|&square| board.take_nut(square)).count();
                (board == *position.board()).then_some(Continuation::Race(LastMove { memory, had_meal: meals > 0 }))
            }
            _ => None,
        }
    }

    /// Follows the route to the step at which its square and its remaining nuts are those of `position`, and returns
    /// the steps after that one.
    fn rest_of_route<'a>(&self, steps: &'a [Square], position: &Position) -> Option<&'a [Square]> {
        let mut board = self.board.clone();
        let here = steps.iter().position(|&step| {
            board.take_nut(step);
            step == position.you() && board == *position.board()
        })?;
        Some(&steps[here + 1..])
    }
}
