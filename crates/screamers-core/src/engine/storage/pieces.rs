//! Copying runs of tiles between worlds with the same rules.

use std::iter;

use super::planes::Planes;
use super::row::Row;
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

    /// Its tiles in the word that they go to.
    #[inline]
    pub(crate) fn tiles(self) -> u64 {
        u64::MAX >> (64 - self.length) << (self.to % 64)
    }

    /// Moves a word's bits to where they go. Those outside the stretch mean nothing.
    #[inline]
    pub(crate) fn carry(self, word: u64) -> u64 {
        word >> (self.from % 64) << (self.to % 64)
    }

    #[inline]
    pub(crate) fn copy(self, source: &Row<&[u64]>, target: &mut Row<&mut [u64]>) {
        self.copy_only(self.tiles(), source, target);
    }

    /// Copies some of its [`tiles`](Self::tiles).
    #[inline]
    pub(crate) fn copy_only(self, tiles: u64, source: &Row<&[u64]>, target: &mut Row<&mut [u64]>) {
        for digit in 0..source.digits {
            target.put_digit(self.to / 64, digit, tiles, self.carry(source.word(self.from / 64, digit)));
        }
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
            for (source, mut target) in sources.zip(self.fields_mut()).all() {
                let (source, mut target) = (source.row(from), target.row_mut(to));
                stretches.iter().for_each(|stretch| stretch.copy(&source, &mut target));
            }
            if source.wolf_rows.may_have_wolf(from) {
                self.wolf_rows.mark(to);
            }
        }
    }
}
