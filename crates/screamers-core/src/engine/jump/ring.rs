//! A column as a ring of tiles, and a number for every tile.

use std::ops::Range;

use crate::Position;

/// Tiles are numbered column by column, so that in a sorted list the nearest one to the south is the next.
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

    /// How far south of one tile another of its column is.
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

    /// What is left of so many tiles after whole laps.
    #[inline]
    pub(super) fn within_lap(self, tiles: u64) -> usize {
        // Division is slow, and seldom needed.
        (if tiles < self.rows as u64 { tiles } else { tiles % self.rows as u64 }) as usize
    }
}
