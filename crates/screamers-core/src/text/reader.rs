//! The public entry point for reading grids and snapshots.

use std::io::BufRead;

use super::error::ReadError;
use super::grid::opening;
use super::lines::Lines;
use super::note::Note;
use super::options::Options;
use super::reading::Reading;
use crate::{Rules, World};

/// Reads a grid, with or without a header, or a snapshot.
///
/// It accepts any line ends, lower case, spaces, separators, borders, titles, comments and code fences. The header may
/// give the rows or the columns first, may have labels, and may span several lines. Text that could be read in two ways
/// is an error. The input is streamed, and endless input is an error too.
///
/// The text is UTF-8. With the default feature `utf16`, it may also be UTF-16 with a byte-order mark.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Reader(Options);

impl Reader {
    /// Creates a reader that gives grids the contest's rules.
    pub const fn new() -> Self {
        Self(Options::DEFAULT)
    }

    /// Sets the rules for a grid. A snapshot keeps its own rules, and gets [`Note::SnapshotRules`] if they differ.
    /// To change a snapshot's rules, call [`Reading::set_rules`].
    pub const fn rules(self, rules: Rules) -> Self {
        Self(Options { rules: Some(rules), ..self.0 })
    }

    /// Lowers the limits of [`World::MAX_SIDE`] and [`World::MAX_TILES`], for a program that reads untrusted text.
    ///
    /// A header or a snapshot that asks for more is refused before any of its rows is read.
    ///
    /// ```
    /// let error = screamers_core::Reader::new().max_size(20, 400).read("1 2 21".as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 5: the world is too large: the limit is 20 tiles a side");
    /// ```
    pub const fn max_size(self, side: usize, tiles: usize) -> Self {
        let max_side = if side < World::MAX_SIDE { side } else { World::MAX_SIDE };
        let max_tiles = if tiles < World::MAX_TILES { tiles } else { World::MAX_TILES };
        Self(Options { max_side, max_tiles, ..self.0 })
    }

    /// Reads `source` to its end.
    ///
    /// # Errors
    ///
    /// Returns an error if `source` fails, or if its text is invalid, ambiguous or past the limits of a [`World`].
    pub fn read(&self, mut source: impl BufRead) -> Result<Reading, ReadError> {
        self.read_bytes(&mut source)
    }

    /// This is not generic, so that it is compiled once, and at this crate's level of optimisation.
    fn read_bytes(&self, source: &mut dyn BufRead) -> Result<Reading, ReadError> {
        #[cfg(feature = "utf16")]
        let source = &mut super::encoding::to_utf8(source);
        self.read_utf8(source)
    }

    pub(super) fn read_utf8(&self, source: &mut dyn BufRead) -> Result<Reading, ReadError> {
        let mut reading = opening::read(&mut Lines::new(source), self.0)?;
        let rules = reading.world.rules();
        if self.0.rules.is_some_and(|wanted| wanted != rules) {
            reading.notes.push(Note::SnapshotRules { rules });
        }
        Ok(reading)
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}
