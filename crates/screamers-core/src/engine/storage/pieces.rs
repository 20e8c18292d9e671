//! Copying runs of tiles between worlds with the same rules.

use std::iter;

use super::field::Field;
use super::planes::Planes;
use crate::Position;

/// Neighbouring tiles that lie within one word on both sides.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) length: usize,
}

impl Stretch {
    /// The longest one from these columns on, up to `limit` tiles.
    #[inline]
    pub(crate) fn new(from: usize, to: usize, limit: usize) -> Self {
        Self { from, to, length: limit.min(64 - from % 64).min(64 - to % 64) }
    }

    /// A bit for each of its tiles, from the lowest.
    #[inline]
    pub(crate) fn tiles(self) -> u64 {
        u64::MAX >> (64 - self.length)
    }
}

impl Planes {
    /// Copies `rows` by `columns` tiles from one corner to another, wrapping round the edges of both worlds.
    pub(crate) fn copy_piece(&mut self, to: Position, source: &Self, from: Position, rows: usize, columns: usize) {
        let source_columns = source.columns();
        let target_columns = self.columns();
        let mut done = 0;
        let stretches: Vec<_> = iter::from_fn(|| {
            let (from, to) = ((from.column + done) % source_columns, (to.column + done) % target_columns);
            let stretch = Stretch::new(from, to, (columns - done).min(source_columns - from).min(target_columns - to));
            done += stretch.length;
            (stretch.length > 0).then_some(stretch)
        })
        .collect();
        let sources = source.fields();
        let target_rows = self.rows();
        for row in 0..rows {
            let (from, to) = ((from.row + row) % source.rows(), (to.row + row) % target_rows);
            let copy_row = |source: Field<&[u64]>, mut target: Field<&mut [u64]>| {
                for stretch in &stretches {
                    let digits = source.digits_from(Position::new(from, stretch.from));
                    target.put_digits(Position::new(to, stretch.to), stretch.tiles(), digits);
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
