//! A game as one squirrel sees it.

use std::fmt;

use crate::{Board, Foul, Square};

/// Which of the contest's two games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// One squirrel collects every nut in the fewest moves, and may not stay put.
    Solo,
    /// Several squirrels each collect as many nuts as they can.
    Multi,
}

impl Mode {
    pub(crate) fn of(squirrels: usize) -> Self {
        if squirrels == 1 { Self::Solo } else { Self::Multi }
    }

    pub(crate) fn check_move(self, board: &Board, from: Square, to: Square) -> Result<(), Foul> {
        match from.distance(to) {
            _ if !board.contains(to) => Err(Foul::OffBoard(to)),
            0 if self == Self::Solo => Err(Foul::Rested),
            0 | 1 => Ok(()),
            _ => Err(Foul::TooFar(to)),
        }
    }
}

/// A game as one squirrel sees it: a board with at least one nut, itself, and anonymous rivals.
///
/// It prints as the contest's position file, and is read by [`read`](Self::read) or [`str::parse`].
///
/// It is safe to use as the key of a map, although Clippy's `mutable_key_type` warns of that. Its only mutable part is
/// a cache, on which neither equality nor the hash depends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    you: Square,
    /// These are sorted, so that their order never tells which rival is which.
    rivals: Vec<Square>,
}

/// Why squirrels cannot be put on a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board has no nuts.
    #[error("the board has no nuts")]
    NoNuts,
    /// There are no squirrels, or more than [`Position::MAX_SQUIRRELS`].
    #[error("a game takes 1 to {} squirrels, not {}", Position::MAX_SQUIRRELS, .0)]
    Squirrels(usize),
    /// A squirrel is off the board.
    #[error("the squirrel at {0} is off the board")]
    OffBoard(Square),
    /// A squirrel stands on a nut.
    #[error("the nut at {0} is under a squirrel")]
    NutUnderSquirrel(Square),
}

impl SetupError {
    pub(crate) fn check_count(squirrels: usize) -> Result<(), Self> {
        if (1..=Position::MAX_SQUIRRELS).contains(&squirrels) { Ok(()) } else { Err(Self::Squirrels(squirrels)) }
    }

    pub(crate) fn check(board: &Board, squirrels: &[Square]) -> Result<(), Self> {
        Self::check_count(squirrels.len())?;
        if board.nuts().is_empty() {
            return Err(Self::NoNuts);
        }
        squirrels.iter().try_for_each(|&square| match square {
            _ if !board.contains(square) => Err(Self::OffBoard(square)),
            _ if board.has_nut(square) => Err(Self::NutUnderSquirrel(square)),
            _ => Ok(()),
        })
    }
}

impl Position {
    /// The most squirrels in one game.
    pub const MAX_SQUIRRELS: usize = 256;

    /// Creates a position with your squirrel and its `rivals` on `board`. With no rivals it is a solo game.
    ///
    /// # Errors
    /// If there are no nuts or too many squirrels, or a squirrel is off the board or on a nut.
    pub fn new(board: Board, you: Square, rivals: impl IntoIterator<Item = Square>) -> Result<Self, SetupError> {
        let position = Self::from_checked(board, you, rivals.into_iter().collect());
        SetupError::check(&position.board, &position.squirrels())?;
        Ok(position)
    }

    /// Creates a position that the caller knows to pass the checks of [`new`](Self::new).
    pub(crate) fn from_checked(board: Board, you: Square, mut rivals: Vec<Square>) -> Self {
        rivals.sort_unstable();
        Self { board, you, rivals }
    }

    /// The board, with the nuts that are left.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Your square.
    pub fn you(&self) -> Square {
        self.you
    }

    /// The other squirrels' squares, sorted.
    pub fn rivals(&self) -> &[Square] {
        &self.rivals
    }

    /// The mode, judged by the number of squirrels. Once every rival is out, a [`Mode::Multi`] game looks like a solo
    /// one.
    pub fn mode(&self) -> Mode {
        Mode::of(self.rivals.len() + 1)
    }

    /// Every square that you may move to, sorted.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        let around = |middle: u16| middle.saturating_sub(1)..=middle + 1;
        around(self.you.x)
            .flat_map(move |x| around(self.you.y).map(move |y| Square::new(x, y)))
            .filter(|&to| self.mode().check_move(&self.board, self.you, to).is_ok())
    }

    /// Every squirrel's square, sorted.
    pub(crate) fn squirrels(&self) -> Vec<Square> {
        let mut squirrels = [&self.rivals[..], &[self.you]].concat();
        squirrels.sort_unstable();
        squirrels
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "SIZE={}", self.board.corner())?;
        for nut in self.board.nuts() {
            writeln!(f, "NUT={nut}")?;
        }
        for squirrel in self.squirrels() {
            writeln!(f, "SQUIRREL={squirrel}")?;
        }
        writeln!(f, "YOU={}", self.you)
    }
}
