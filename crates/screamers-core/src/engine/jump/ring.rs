//! Moving along a column, which wraps round like a ring.

use std::ops::Range;

use crate::Position;

/// The arithmetic of columns that are `rows` tiles high.
///
/// It also gives each tile a *number*, counting down one column after another. In a sorted list of numbers, a tile is
/// therefore followed by the nearest listed tile to its south.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub(super) rows: usize,
}

impl Ring {
    pub(super) fn number(self, position: Position) -> u32 {
        (position.column * self.rows + position.row) as u32
    }

    pub(super) fn position(self, number: u32) -> Position {
        Position::new((number % self.rows as u32) as usize, (number / self.rows as u32) as usize)
    }

    pub(super) fn numbers_of(self, column: usize) -> Range<u32> {
        (column * self.rows) as u32..((column + 1) * self.rows) as u32
    }

    /// How far the tile `to` is south of the tile `from`. Both must be in the same column.
    pub(super) fn distance(self, from: u32, to: u32) -> u64 {
        (if to < from { to + self.rows as u32 } else { to } - from).into()
    }

    #[inline]
    pub(super) fn south(self, position: Position, tiles: u64) -> Position {
        let row = position.row + self.within_lap(tiles);
        Position { row: if row < self.rows { row } else { row - self.rows }, ..position }
    }

    #[inline]
    pub(super) fn north(self, position: Position, tiles: u64) -> Position {
        let tiles = self.within_lap(tiles);
        Position { row: if position.row < tiles { position.row + self.rows } else { position.row } - tiles, ..position }
    }

    /// The remainder of a distance after whole laps.
    #[inline]
    pub(super) fn within_lap(self, tiles: u64) -> usize {
        // Division is slow, and most distances are less than a lap.
        (if tiles < self.rows as u64 { tiles } else { tiles % self.rows as u64 }) as usize
    }
}
