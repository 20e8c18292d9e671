//! A reader's settings: the rules for a grid, and the largest world that it accepts.

use super::error::{Place, ReadError, ReadErrorKind};
use crate::{Rules, SizeError, size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Options {
    pub(super) rules: Option<Rules>,
    pub(super) max_side: usize,
    pub(super) max_tiles: usize,
}

impl Options {
    pub(super) const DEFAULT: Self = Self { rules: None, max_side: size::MAX_SIDE, max_tiles: size::MAX_TILES };

    /// Refuses a size that is empty or past a limit. `place` returns where the text asks for that size.
    pub(super) fn check_size(&self, rows: usize, columns: usize, place: impl Fn() -> Place) -> Result<(), ReadError> {
        let limit = if rows == 0 || columns == 0 {
            return Err(place().size_error(SizeError::Empty));
        } else if self.allows(rows, columns) {
            return Ok(());
        } else if rows.max(columns) > self.max_side {
            format!("{} tiles a side", self.max_side)
        } else {
            format!("{} tiles in all", self.max_tiles)
        };
        Err(place().error(ReadErrorKind::TooLarge, format!("the world is too large: the limit is {limit}")))
    }

    pub(super) fn allows(&self, rows: usize, columns: usize) -> bool {
        rows.max(columns) <= self.max_side && rows.saturating_mul(columns) <= self.max_tiles
    }
}
