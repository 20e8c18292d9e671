//! What can be wrong with a position file.

use std::{fmt, io};

use crate::{Board, Position, Square};

/// The error from reading a [`Position`]. It prints as its place and cause, such as `line 3, column 5: SIZE is
/// repeated`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
pub struct ReadError {
    kind: ReadErrorKind,
    cause: String,
    place: Option<Place>,
}

impl ReadError {
    /// The kind of error.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// What is wrong, in words, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Where the error is, or `None` for an I/O error. A missing line is reported at the file's last entry.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub(super) fn at(place: Place, kind: ReadErrorKind) -> Self {
        Self { kind, cause: kind.to_string(), place: Some(place) }
    }

    pub(super) fn io(error: io::Error) -> Self {
        Self { kind: ReadErrorKind::Io(error.kind()), cause: error.to_string(), place: None }
    }
}

/// A place in a position file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line's first 80 characters. It may hold control characters.
    pub excerpt: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The kind of a [`ReadError`], for programs that act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Reading from the source failed.
    #[error("{0}")]
    Io(io::ErrorKind),
    /// The line starts with none of `SIZE`, `NUT`, `SQUIRREL` and `YOU`.
    #[error("expected SIZE=x,y, NUT=x,y, SQUIRREL=x,y or YOU=x,y")]
    UnknownLine,
    /// What follows `=` is not two whole numbers.
    #[error("expected two whole numbers, as x,y")]
    NotASquare,
    /// `SIZE` is negative or past the limit.
    #[error("SIZE is past the limit: each coordinate is 0 to {}, for sides up to {}", Board::MAX_SIDE - 1, Board::MAX_SIDE)]
    SizePastLimit,
    /// A square is outside `SIZE`.
    #[error("this square is off the board")]
    OffBoard,
    /// There are two `SIZE` lines.
    #[error("SIZE is repeated")]
    RepeatedSize,
    /// There are two `YOU` lines.
    #[error("YOU is repeated")]
    RepeatedYou,
    /// Two `NUT` lines name one square.
    #[error("the nut at {0} is repeated")]
    RepeatedNut(Square),
    /// A `NUT` line and a `SQUIRREL` line name one square.
    #[error("the nut at {0} is under a squirrel")]
    NutUnderSquirrel(Square),
    /// No `SQUIRREL` line names the square of `YOU`.
    #[error("YOU has no SQUIRREL line: add SQUIRREL={0}")]
    YouWithoutSquirrel(Square),
    /// There are more `SQUIRREL` lines than [`Position::MAX_SQUIRRELS`].
    #[error("too many squirrels: the limit is {}", Position::MAX_SQUIRRELS)]
    TooManySquirrels,
    /// There is no `SIZE` line.
    #[error("SIZE is missing: the file ends without a SIZE=x,y line")]
    MissingSize,
    /// There is no `YOU` line.
    #[error("YOU is missing: the file ends without a YOU=x,y line")]
    MissingYou,
    /// There is no `NUT` line.
    #[error("no nuts: the file ends without a NUT=x,y line")]
    NoNuts,
    /// The text is far longer than the largest position.
    #[error("the file is longer than any position")]
    TooLong,
    /// The text holds a NUL character, which is the sign of an unsupported encoding such as UTF-32.
    #[error("this is a NUL character: save the file as UTF-8")]
    Nul,
}
