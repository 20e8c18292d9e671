//! Which lane has which tiles, for rows that are given or wanted as a byte for each tile.

use std::ops::Range;

use super::layout::Layout;
use crate::engine::simd::lane::LANE_TILES;

/// One lane's portion of the bytes: a part of a wide row, or whole narrow rows.
pub(super) struct Portion {
    pub(super) lane: usize,
    /// The first of its rows.
    pub(super) row: usize,
    pub(super) bytes: Range<usize>,
    /// Where they go in the lane.
    pub(super) bits: Range<usize>,
    /// Whether it has the last column.
    pub(super) ends_rows: bool,
}

impl Portion {
    #[inline(always)]
    pub(super) fn touches(&self, word: usize) -> bool {
        64 * word < self.bits.end && self.bits.start < 64 * (word + 1)
    }
}

#[inline(always)]
pub(super) fn portions(layout: &Layout, rows: Range<usize>) -> impl Iterator<Item = Portion> {
    let columns = layout.columns;
    let pitch = layout.pitch;
    let (mut row, mut column) = (rows.start, 0);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if row == rows.end {
                return None;
            }
            let start = row * pitch + column;
            let first_bit = start % LANE_TILES;
            let first_byte = (row - rows.start) * columns + column;
            let first_row = row;
            let (bytes, bits);
            if pitch >= LANE_TILES {
                bytes = LANE_TILES.min(columns - column);
                bits = bytes;
                (row, column) = if column + bytes == columns { (row + 1, 0) } else { (row, column + bytes) };
            } else {
                let count = (rows.end - row).min((LANE_TILES - first_bit) >> pitch.trailing_zeros());
                bytes = count * columns;
                bits = count * pitch;
                row += count;
            }
            let lane = start / LANE_TILES;
            Some(Portion {
                lane,
                row: first_row,
                bytes: first_byte..first_byte + bytes,
                bits: first_bit..first_bit + bits,
                ends_rows: column == 0,
            })
        },
    )
}
