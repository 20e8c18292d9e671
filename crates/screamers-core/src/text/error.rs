//! What went wrong with a text, and where.

use std::error::Error;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

use crate::SizeError;

/// Text could not be read as a world. It prints as `line 3, column 5: ` and the cause.
///
/// Its [`source`](Error::source) is the [`io::Error`] or the [`SizeError`] behind it, if there is one. Two errors are
/// equal when their kind, cause and place are.
#[derive(Clone, Debug)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ReadErrorKind,
    cause: String,
    place: Option<Place>,
    /// It is never changed, so a panic cannot leave it broken.
    source: Option<Arc<AssertUnwindSafe<Box<dyn Error + Send + Sync>>>>,
}

/// The sort of a [`ReadError`], for programs that act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    Io(io::ErrorKind),
    /// The bytes are not text in a known encoding.
    Encoding,
    /// The world or the input is past a limit.
    TooLarge,
    /// The header is damaged, missing or misplaced.
    Header,
    /// A character is no tile.
    Tile,
    /// There are too few or too many rows or columns.
    Shape,
    /// The text could be read in more than one way.
    Ambiguous,
    /// [`Reader`](crate::Reader) would take the text with a warning, which `parse` cannot give.
    Untidy,
    /// The snapshot is cut short or inconsistent.
    DamagedSnapshot,
    /// The snapshot has a later format than this release knows.
    NewerSnapshot,
}

impl ReadError {
    /// What sort of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// What is wrong, in words, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// Where it is. Only a failing source has no place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(super) fn io(error: io::Error) -> Self {
        Self::from_source(ReadErrorKind::Io(error.kind()), None, error.into())
    }

    fn from_source(kind: ReadErrorKind, place: Option<Place>, source: Box<dyn Error + Send + Sync>) -> Self {
        let cause = source.to_string();
        Self(Box::new(Details { kind, cause, place, source: Some(Arc::new(AssertUnwindSafe(source))) }))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.cause())
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0)
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), self.cause(), self.place()) == (other.kind(), other.cause(), other.place())
    }
}

impl Eq for ReadError {}

/// A place in a text, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line, or if it is long the part around the column. It may hold control characters.
    pub excerpt: String,
    /// How many characters of the excerpt come before the column.
    pub offset: usize,
}

/// The most characters in an excerpt, and how many of them may come before the column.
const EXCERPT: usize = 72;
const BEFORE: usize = 48;

impl Place {
    /// The place of the character at `index`, from 0, in `text`.
    pub(crate) fn new(line: usize, text: &str, index: usize) -> Self {
        let offset = index.min(BEFORE);
        Self { line, column: index + 1, excerpt: text.chars().skip(index - offset).take(EXCERPT).collect(), offset }
    }

    pub(crate) fn error(&self, kind: ReadErrorKind, cause: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details { kind, cause: cause.into(), place: Some(self.clone()), source: None }))
    }

    pub(crate) fn size_error(&self, error: SizeError) -> ReadError {
        let kind = if error == SizeError::Empty { ReadErrorKind::Shape } else { ReadErrorKind::TooLarge };
        ReadError::from_source(kind, Some(self.clone()), error.into())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
