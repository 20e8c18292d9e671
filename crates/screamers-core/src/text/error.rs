//! The error of reading a text, and the place in the text that it points to.

use std::{fmt, io};

use crate::SizeError;

/// Text could not be read as a world. It prints as `line 3, column 5: ` and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", place.as_ref().map_or(String::new(), |place| format!("{place}: ")))]
pub struct ReadError {
    kind: ReadErrorKind,
    cause: String,
    place: Option<Box<Place>>,
}

/// The category of a [`ReadError`], for programs that handle some errors differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    Io(io::ErrorKind),
    /// The bytes are not text in a known encoding.
    Encoding,
    /// The world or the input is past a limit.
    TooLarge,
    /// The world's size is allowed, but the system refused the memory.
    OutOfMemory,
    /// The header is damaged, missing or misplaced.
    Header,
    /// A character in a row is not a tile.
    Tile,
    /// There are too few or too many rows or columns.
    Shape,
    /// The text could be read in more than one way.
    Ambiguous,
    /// [`Reader`](crate::Reader) would accept the text with a note, which `parse` cannot return.
    Untidy,
    /// The snapshot is cut short or inconsistent.
    DamagedSnapshot,
    /// The snapshot has a later format than this release knows.
    NewerSnapshot,
}

impl ReadError {
    /// Returns the category of the error.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Returns the message without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Returns the place of the error in the text, or `None` if the source itself failed.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    pub(super) fn io(error: io::Error) -> Self {
        Self { kind: ReadErrorKind::Io(error.kind()), cause: error.to_string(), place: None }
    }
}

/// A place in a text, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The number of the line, which counts from 1.
    pub line: usize,
    /// The column in characters, which counts from 1.
    pub column: usize,
    /// The text of the line or, if that is long, the part around the column. It may hold control characters.
    pub excerpt: String,
    /// How many characters of the excerpt come before the column.
    pub offset: usize,
}

const MAX_EXCERPT_CHARACTERS: usize = 72;
/// How many characters of an excerpt may come before the column.
const MAX_OFFSET: usize = 48;

impl Place {
    /// Returns the place of the character of `text` at `index`, which counts from 0.
    pub(super) fn new(line: usize, text: &str, index: usize) -> Self {
        let offset = index.min(MAX_OFFSET);
        let excerpt = text.chars().skip(index - offset).take(MAX_EXCERPT_CHARACTERS).collect();
        Self { line, column: index + 1, excerpt, offset }
    }

    pub(super) fn error(&self, kind: ReadErrorKind, cause: impl Into<String>) -> ReadError {
        ReadError { kind, cause: cause.into(), place: Some(Box::new(self.clone())) }
    }

    pub(super) fn size_error(&self, error: SizeError) -> ReadError {
        let kind = match error {
            SizeError::Empty => ReadErrorKind::Shape,
            SizeError::SideTooLong | SizeError::TooManyTiles => ReadErrorKind::TooLarge,
            SizeError::OutOfMemory => ReadErrorKind::OutOfMemory,
        };
        self.error(kind, error.to_string())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
