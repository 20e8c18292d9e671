//! Which bytes belong to which lane, when rows are given or wanted as a byte for each tile.

use std::ops::Range;

use super::layout::Layout;
use crate::engine::simd::lane::LANE_TILES;

/// The bytes of one lane, which are either a part of a wide row or whole narrow rows.
pub(super) struct LaneBytes {
    /// The number of the lane in the world.
    pub(super) number: usize,
    /// The row of its first byte.
    pub(super) row: usize,
    /// Its bytes among those of all the rows, which have no padding.
    pub(super) bytes: Range<usize>,
    /// The bits that they take in the lane, including the padding of narrow rows.
    pub(super) bits: Range<usize>,
    /// Whether it includes the last column.
    pub(super) ends_rows: bool,
}

impl LaneBytes {
    /// Whether a word of the lane has any of these bytes. A single narrow row leaves most words untouched.
    #[inline(always)]
    pub(super) fn touches(&self, word: usize) -> bool {
        64 * word < self.bits.end && self.bits.start < 64 * (word + 1)
    }
}

/// Returns the lanes that `rows` touch, in order. Narrow rows may start and end in the middle of a lane.
#[inline(always)]
pub(super) fn lanes_of_bytes(layout: &Layout, rows: Range<usize>) -> impl Iterator<Item = LaneBytes> {
    let Layout { columns, pitch, .. } = *layout;
    let (mut next_row, mut column) = (rows.start, 0);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let row = next_row;
            if row == rows.end {
                return None;
            }
            let tile = row * pitch + column;
            let first_bit = tile % LANE_TILES;
            let first_byte = (row - rows.start) * columns + column;
            let (bytes, bits);
            if pitch >= LANE_TILES {
                bytes = LANE_TILES.min(columns - column);
                bits = bytes;
                (next_row, column) = if column + bytes == columns { (row + 1, 0) } else { (row, column + bytes) };
            } else {
                let count = (rows.end - row).min((LANE_TILES - first_bit) >> pitch.trailing_zeros());
                bytes = count * columns;
                bits = count * pitch;
                next_row += count;
            }
            Some(LaneBytes {
                number: tile / LANE_TILES,
                row,
                bytes: first_byte..first_byte + bytes,
                bits: first_bit..first_bit + bits,
                ends_rows: column == 0,
            })
        },
    )
}
