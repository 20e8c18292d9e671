//! One squirrel's standing in a game.

use crate::{Score, Square};

/// A move that puts a squirrel out of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// It gave no square. The referee knows why: a late or malformed answer, a crash.
    #[error("made no move")]
    NoMove,
    /// The square is off the board.
    #[error("illegal move: {0} is off the board")]
    OffBoard(Square),
    /// The square is more than a king step away.
    #[error("illegal move: {0} is more than one step away")]
    TooFar(Square),
    /// It stayed put in the solo game.
    #[error("illegal move: stayed put in the solo game")]
    Rested,
}

/// When and why a squirrel went out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Out {
    /// The move on which it happened, from 1.
    pub on_move: u64,
    /// What it did.
    pub foul: Foul,
    /// The score that it lost. Those nuts stay gone.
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
    /// Where it stands, unless it is out.
    pub fn square(&self) -> Option<Square> {
        self.out.is_none().then_some(self.square)
    }

    /// The nuts that it has, which is none once it is out.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// When and why it went out, if it did.
    pub fn out(&self) -> Option<&Out> {
        self.out.as_ref()
    }
}
