//! The one way in for text: grids as people save them, and snapshots.
//!
//! `tidy` cleans up each line, and nothing after it sees a fence, a comment or an invisible mark. `opening` reads the
//! titles and the header, and `body` the rest: `row` parses each row, and `grid` puts the rows together.

mod body;
mod comment;
mod doubts;
mod grid;
mod header;
mod mark;
mod note;
mod opening;
mod reading;
mod row;
mod tidy;
mod title;

use std::io::BufRead;
use std::str::FromStr;

pub use note::Note;
pub use reading::Reading;

use crate::text::{Line, Lines, Place, ReadError, ReadErrorKind};
use crate::{Problem, Rules, World};

/// Reads a grid, with or without a header, or a snapshot.
///
/// It takes any line ends, Unicode with a byte-order mark, lower case, spaces, separators, borders, titles, comments and
/// code fences. The header may have either order, labels, or several lines. It never guesses: what could be read in two
/// ways is refused. The input is streamed, and endless input is refused.
///
/// ```
/// use screamers_core::{Reader, Rules};
///
/// let file = "My first grid\r\n5,2,2\r\ns,.\r\n.,w\r\n";
/// let reading = Reader::new().rules(Rules::new(2, 5, 10)?).read(file.as_bytes())?;
/// assert_eq!(reading.turns, Some(5));
/// assert_eq!(reading.world.to_string(), "S.\n.W\n");
/// assert_eq!(reading.notes[0].to_string(), "line 1: skipped the title `My first grid`");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    rules: Option<Rules>,
}

impl Reader {
    /// A reader that gives grids the contest's rules.
    pub const fn new() -> Self {
        Self { rules: None }
    }

    /// Sets the rules for a grid. A snapshot keeps its own, with [`Note::SnapshotRules`] if they differ.
    pub const fn rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules) }
    }

    /// Reads `source` to its end.
    ///
    /// # Errors
    ///
    /// When `source` fails, or its text is damaged, ambiguous or past the limits of a [`World`].
    pub fn read(&self, mut source: impl BufRead) -> Result<Reading, ReadError> {
        self.read_dyn(&mut source)
    }

    fn read_dyn(&self, source: &mut dyn BufRead) -> Result<Reading, ReadError> {
        let mut lines = Lines::new(source)?;
        let mut reading = opening::read(&mut lines, self.rules.unwrap_or_default())?;
        let rules = reading.world.rules();
        if self.rules.is_some_and(|wanted| wanted != rules) {
            reading.notes.push(Note::SnapshotRules { rules });
        }
        Ok(reading)
    }
}

/// Reads text that needs no warning. Either header order gives the same world, so that note is none.
fn read_tidy(text: &str) -> Result<Reading, ReadError> {
    let reading = Reader::new().read(text.as_bytes())?;
    let (place, what) = match reading.notes.iter().find(|note| !matches!(note, Note::ColumnsFirst { .. })) {
        Some(Note::SkippedTitle { place }) => (place, "this title"),
        Some(Note::FreshWorld { place }) => (place, "grass or a carcass, since a printed grid cannot resume a game"),
        Some(Note::DoubleSpaced { place }) => (place, "blank lines between rows"),
        _ => return Ok(reading),
    };
    Err(place.error(ReadErrorKind::Untidy, format!("`parse` does not take {what}; `Reader` does, with a note")))
}

/// An error about the text as a whole, placed on its first line.
fn wrong_form(text: &str, cause: &str) -> ReadError {
    let (index, line) = text.lines().enumerate().find(|(_, line)| !line.trim().is_empty()).unwrap_or_default();
    Place::new(index + 1, line, 0).error(ReadErrorKind::Header, cause)
}

impl FromStr for Problem {
    type Err = ReadError;

    /// Reads a header, in either order, and its grid, under the contest's rules.
    ///
    /// What [`Reader`] would add a warning to is refused: a title, or starting grass and carcasses.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_tidy(text)? {
            Reading { turns: Some(turns), world, .. } => Ok(Self { turns, world }),
            _ => Err(wrong_form(text, "the header `turns rows columns` is missing; parse a `World` to do without")),
        }
    }
}

impl FromStr for World {
    type Err = ReadError;

    /// Reads a grid with no header under the contest's rules, or a snapshot.
    ///
    /// What [`Reader`] would add a warning to is refused: a title, or starting grass and carcasses.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_tidy(text)? {
            Reading { turns: None, world, .. } => Ok(world),
            _ => Err(wrong_form(text, "a `World` would lose this header's turns; parse a `Problem`")),
        }
    }
}
