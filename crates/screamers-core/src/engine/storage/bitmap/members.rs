//! An iterator over the tiles that are set in a bitmap, row by row.

use std::borrow::Cow;

use super::Bitmap;
use crate::Position;
use crate::engine::storage::layout::BitPositions;

#[derive(Clone)]
pub(crate) struct Members<'a> {
    bitmap: Cow<'a, Bitmap>,
    /// The first word that has not been fetched.
    next_word: usize,
    /// The bits of the fetched word that have not been returned yet.
    left: u64,
    /// The positions of the fetched word's bits.
    positions: BitPositions,
}

impl<'a> Members<'a> {
    pub(crate) fn new(bitmap: Cow<'a, Bitmap>) -> Self {
        Self { positions: BitPositions::new(bitmap.pitch(), 0), bitmap, next_word: 0, left: 0 }
    }
}

impl Iterator for Members<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        if self.left == 0 {
            let words = &self.bitmap.words;
            let word = self.next_word + words[self.next_word..].iter().position(|&word| word != 0)?;
            self.next_word = word + 1;
            self.left = words[word];
            self.positions = BitPositions::new(self.bitmap.pitch(), 64 * word);
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(self.positions.of(bit))
    }
}
