//! Copying a rectangle of tiles, which users know as a piece, between worlds with the same rules.

use std::iter;

use super::field::Field;
use super::planes::Planes;
use crate::Position;
use crate::engine::simd::lane::lowest_bits;

/// Consecutive columns that one operation can copy, because they lie within one word in both the source and the target.
#[derive(Clone, Copy)]
pub(crate) struct WordCopy {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) length: usize,
}

impl WordCopy {
    /// Returns the longest copy that starts at these two columns and has at most `limit` tiles.
    #[inline]
    pub(crate) fn new(from: usize, to: usize, limit: usize) -> Self {
        Self { from, to, length: limit.min(64 - from % 64).min(64 - to % 64) }
    }

    /// Returns a mask of as many low bits as the copy has tiles.
    #[inline]
    pub(crate) fn tiles(self) -> u64 {
        lowest_bits(self.length)
    }
}

impl Planes {
    /// Copies `rows` by `columns` tiles from one corner to another, wrapping round the edges of both worlds.
    pub(crate) fn copy_piece(&mut self, to: Position, source: &Self, from: Position, rows: usize, columns: usize) {
        let source_columns = source.columns();
        let target_columns = self.columns();
        let mut done = 0;
        let copies: Vec<_> = iter::from_fn(|| {
            let (from, to) = ((from.column + done) % source_columns, (to.column + done) % target_columns);
            let copy = WordCopy::new(from, to, (columns - done).min(source_columns - from).min(target_columns - to));
            done += copy.length;
            (copy.length > 0).then_some(copy)
        })
        .collect();
        let sources = source.fields();
        let target_rows = self.rows();
        for row in 0..rows {
            let (from, to) = ((from.row + row) % source.rows(), (to.row + row) % target_rows);
            let copy_row = |source: Field<&[u64]>, mut target: Field<&mut [u64]>| {
                for copy in &copies {
                    let digits = source.digits_from(Position::new(from, copy.from));
                    target.put_digits(Position::new(to, copy.to), copy.tiles(), digits);
                }
            };
            for (source, target) in sources.zip(self.fields_mut()).all_but_wolves() {
                copy_row(source, target);
            }
            if source.may_have_wolf(from) || self.may_have_wolf(to) {
                copy_row(sources.wolves, self.wolves_mut(to..to + 1));
            }
        }
    }
}
