//! An iterator over the tiles that are set in a plane, row by row.

use std::borrow::Cow;

use super::Plane;
use crate::Position;

#[derive(Clone)]
pub(crate) struct Members<'a> {
    plane: Cow<'a, Plane>,
    /// The first word that has not been fetched.
    next_word: usize,
    /// The bits of the fetched word that have not been returned yet.
    left: u64,
    /// The position of the fetched word's lowest bit.
    first: Position,
    /// The bits that one row has in a word. It is a power of two.
    row_bits: usize,
}

impl<'a> Members<'a> {
    pub(crate) fn new(plane: Cow<'a, Plane>) -> Self {
        Self { row_bits: plane.pitch().min(64), plane, next_word: 0, left: 0, first: Position::default() }
    }

    fn fetch(&mut self) -> Option<()> {
        let words = &self.plane.words;
        let pitch = self.plane.pitch();
        let word = self.next_word + words[self.next_word..].iter().position(|&word| word != 0)?;
        self.next_word = word + 1;
        self.left = words[word];
        self.first = Position::new(64 * word / pitch, 64 * word % pitch);
        Some(())
    }
}

impl Iterator for Members<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        if self.left == 0 {
            self.fetch()?;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        let row = self.first.row + (bit >> self.row_bits.trailing_zeros());
        Some(Position::new(row, self.first.column + (bit & (self.row_bits - 1))))
    }
}
