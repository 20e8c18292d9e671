//! One squirrel's square, score and status in a game.

use crate::{Score, Square};

/// A move that puts a squirrel out of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// The squirrel gave no square, for example because its bot crashed or answered late.
    #[error("made no move")]
    NoMove,
    /// The square is off the board.
    #[error("illegal move: {0} is off the board")]
    OffBoard(Square),
    /// The square is more than a king step away.
    #[error("illegal move: {0} is more than one step away")]
    TooFar(Square),
    /// The squirrel stayed put in a solo game.
    #[error("illegal move: stayed put in the solo game")]
    Rested,
}

/// When and why a squirrel went out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Out {
    /// The move on which the squirrel went out, counted from 1.
    pub on_move: u64,
    /// The rule that it broke.
    pub foul: Foul,
    /// The score that it had until then. Those nuts do not return to the board.
    pub forfeited: Score,
}

/// One squirrel in a [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(crate) square: Square,
    pub(crate) score: Score,
    pub(crate) out: Option<Out>,
}

impl Seat {
    /// The squirrel's square, or `None` if it is out.
    pub fn square(&self) -> Option<Square> {
        self.out.is_none().then_some(self.square)
    }

    /// The squirrel's score, which is zero once it is out.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// When and why the squirrel went out, or `None` if it is still in the game.
    pub fn out(&self) -> Option<&Out> {
        self.out.as_ref()
    }
}
