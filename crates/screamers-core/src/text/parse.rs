//! [`str::parse`] for worlds and problems. It cannot return a note, so it refuses text that would need a warning.

use std::str::FromStr;

use super::error::{Place, ReadError, ReadErrorKind};
use super::note::Note;
use super::problem::Problem;
use super::reader::Reader;
use super::reading::Reading;
use crate::World;

impl FromStr for Problem {
    type Err = ReadError;

    /// Reads a header, in either order, and its grid, under the contest's rules.
    ///
    /// A title is refused. [`Reader`] skips it, with a note.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_tidy(text)? {
            Reading { turns: Some(turns), world, .. } => Ok(Self { turns, world }),
            _ => Err(wrong_form(text, "the header `turns rows columns` is missing; parse a `World` if there is none")),
        }
    }
}

impl FromStr for World {
    type Err = ReadError;

    /// Reads a grid with no header under the contest's rules, or a snapshot.
    ///
    /// Printing a world and parsing it **loses state**. A grid gives a fresh world: it is at turn 0, and its animals
    /// have just eaten and stand on soil. Only a [`snapshot`](World::snapshot) gives the same world back.
    ///
    /// ```
    /// use screamers_core::World;
    ///
    /// let mut world: World = "S#\n*W".parse()?;
    /// world.tick();
    /// let fresh: World = world.to_string().parse()?;
    /// assert_eq!(fresh.to_string(), world.to_string());
    /// assert_ne!(fresh, world);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    ///
    /// A title is refused, and so are blank lines between the rows. [`Reader`] accepts both, with a note.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_tidy(text)? {
            Reading { turns: None, world, .. } => Ok(world),
            _ => Err(wrong_form(text, "a `World` would lose this header's turns; parse a `Problem`")),
        }
    }
}

/// Reads the text, and returns an error if the reader skipped a title or joined rows across blank lines.
fn read_tidy(text: &str) -> Result<Reading, ReadError> {
    let reading = Reader::new().read_utf8(&mut text.as_bytes())?;
    for note in &reading.notes {
        let (place, what) = match note {
            Note::SkippedTitle { place } => (place, "this title"),
            Note::DoubleSpaced { place } => (place, "blank lines between rows"),
            _ => continue,
        };
        let cause = format!("`parse` does not take {what}; `Reader` does, with a note");
        return Err(place.error(ReadErrorKind::Untidy, cause));
    }
    Ok(reading)
}

/// Returns an error about the text as a whole, placed on its first line that is not blank.
fn wrong_form(text: &str, cause: &str) -> ReadError {
    let (index, line) = text.lines().enumerate().find(|(_, line)| !line.trim().is_empty()).unwrap_or_default();
    Place::new(index + 1, line, 0).error(ReadErrorKind::Header, cause)
}
