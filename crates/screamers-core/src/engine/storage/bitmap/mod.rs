//! The storage of a set of tiles: one bit for each.
//!
//! A bitmap has the same layout as one plane of a world, so whole lanes can be copied between the two.

mod bytes;
mod members;
mod neighbours;
mod sample;
mod shift;
mod spare;

use std::mem;
use std::ops::Range;

pub(crate) use self::members::Members;
use super::census;
use super::layout::{first_column, pitch};
use crate::engine::simd::cpu::Level;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Words, lowest_bits};
use crate::{Position, SizeError};

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Bitmap {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// A whole number of lanes. The padding bits are always zero, so counting and comparing need not skip them.
    words: Vec<u64>,
}

impl Bitmap {
    pub(crate) fn empty(rows: usize, columns: usize) -> Self {
        let mut bitmap = Self::to_overwrite(rows, columns);
        bitmap.clear();
        bitmap
    }

    pub(crate) fn try_empty(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let length = length(rows, columns);
        let mut words = spare::take(length).unwrap_or_default();
        words.clear();
        words.try_reserve_exact(length).map_err(SizeError::refused)?;
        words.resize(length, 0);
        Ok(Self { rows, columns, words })
    }

    /// Returns a bitmap with arbitrary contents. The caller must write every word, including the padding.
    fn to_overwrite(rows: usize, columns: usize) -> Self {
        let length = length(rows, columns);
        Self { rows, columns, words: spare::take(length).unwrap_or_else(|| vec![0; length]) }
    }

    pub(crate) fn lanes(&self) -> &[Words] {
        self.words.as_chunks().0
    }

    #[inline]
    pub(crate) fn lanes_mut(&mut self) -> &mut [Words] {
        self.words.as_chunks_mut().0
    }

    /// Returns whether a tile is set. The position must be on the grid.
    #[inline]
    pub(crate) fn get(&self, Position { row, column }: Position) -> bool {
        self.bits_from(row * self.pitch() + column) & 1 == 1
    }

    /// The position must be on the grid.
    #[inline]
    pub(crate) fn flip(&mut self, Position { row, column }: Position) {
        debug_assert!(row < self.rows && column < self.columns);
        self.flip_from(row * self.pitch() + column, 1);
    }

    /// Flips every tile of a rectangle, which must be on the grid.
    pub(crate) fn flip_rectangle(&mut self, rows: Range<usize>, columns: Range<usize>) {
        let pitch = self.pitch();
        if pitch <= 64 {
            // A word holds whole rows, so one mask selects the columns in all of them.
            let mask = first_column(pitch) * (lowest_bits(columns.end) & !lowest_bits(columns.start));
            self.flip_range(rows.start * pitch..rows.end * pitch, mask);
        } else {
            rows.for_each(|row| self.flip_range(row * pitch + columns.start..row * pitch + columns.end, u64::MAX));
        }
    }

    pub(crate) fn invert(&mut self) {
        self.flip_rectangle(0..self.rows, 0..self.columns);
    }

    pub(crate) fn count(&self) -> usize {
        census::count_in(Level::best(), &self.words, 1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub(crate) fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Applies an operator word by word. The operator must return zero for two zeros, so that the padding stays zero.
    pub(crate) fn combine(&mut self, other: &Self, operator: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operator(*word, other);
        }
    }

    /// Like [`combine`](Self::combine), but returns a new bitmap.
    pub(crate) fn combined(&self, other: &Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        let mut result = Self::to_overwrite(self.rows, self.columns);
        for ((result, &word), &other) in result.words.iter_mut().zip(&self.words).zip(&other.words) {
            *result = operator(word, other);
        }
        result
    }

    /// Returns whether [`combined`](Self::combined) would be empty.
    pub(crate) fn combines_to_nothing(&self, other: &Self, operator: impl Fn(u64, u64) -> u64) -> bool {
        self.words.iter().zip(&other.words).all(|(&word, &other)| operator(word, other) == 0)
    }

    #[inline]
    fn pitch(&self) -> usize {
        pitch(self.columns)
    }

    /// Returns the bits from number `first` to the end of its word, with `first` as the lowest.
    #[inline(always)]
    fn bits_from(&self, first: usize) -> u64 {
        self.words[first / 64] >> (first % 64)
    }

    /// Flips bit `first + n` for each bit `n` of `bits`, as far as the end of that word. It does nothing if `first` is
    /// beyond the bitmap.
    #[inline(always)]
    fn flip_from(&mut self, first: usize, bits: u64) {
        if let Some(word) = self.words.get_mut(first / 64) {
            *word ^= bits << (first % 64);
        }
    }

    /// Flips those bits of a range that `mask` selects in their word.
    #[inline(always)]
    fn flip_range(&mut self, bits: Range<usize>, mask: u64) {
        if bits.is_empty() {
            return;
        }
        let words = &mut self.words[bits.start / 64..bits.end.div_ceil(64)];
        // Whole words are flipped, and then the bits before and after the range are flipped back.
        words.iter_mut().for_each(|word| *word ^= mask);
        words[0] ^= mask & lowest_bits(bits.start % 64);
        words[words.len() - 1] ^= mask & !lowest_bits((bits.end - 1) % 64 + 1);
    }
}

impl Clone for Bitmap {
    fn clone(&self) -> Self {
        let mut copy = Self::to_overwrite(self.rows, self.columns);
        copy.words.copy_from_slice(&self.words);
        copy
    }
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        spare::keep(mem::take(&mut self.words));
    }
}

/// Returns the number of words in a bitmap of that size.
fn length(rows: usize, columns: usize) -> usize {
    (rows * pitch(columns)).div_ceil(LANE_TILES) * LANE_WORDS
}
