//! A number for every tile, as a plane of bits for each binary digit.

use std::hash::{Hash, Hasher};

use super::aligned::Aligned;
use super::layout::Layout;
use crate::engine::simd::lane::{Wide, digit_of};
use crate::{Position, SizeError};

/// Stored row by row, then lane by lane, then digit by digit. Bits past the last column stay zero.
///
/// With one digit it is a plain bitmap, and a row's words are its tiles in order.
pub(crate) struct Field {
    pub(crate) words: Aligned,
    pub(crate) digits: usize,
    is_wide: bool,
    /// The words of a row, in all its planes.
    pub(crate) stride: usize,
    pub(crate) rows: usize,
    /// Sheep move without being copied: each stored row stands this many rows further south.
    pub(crate) drift: usize,
}

impl Field {
    pub(crate) fn without_rows(layout: &Layout, digits: usize) -> Self {
        let (is_wide, stride) = (layout.is_wide, layout.row_words * digits);
        Self { words: Aligned::default(), digits, is_wide, stride, rows: 0, drift: 0 }
    }

    /// One digit, and all zeros.
    pub(crate) fn bitmap(layout: &Layout, rows: usize) -> Result<Self, SizeError> {
        let mut bitmap = Self::without_rows(layout, 1);
        bitmap.reserve(rows)?;
        bitmap.resize(rows);
        Ok(bitmap)
    }

    pub(crate) fn reserve(&mut self, rows: usize) -> Result<(), SizeError> {
        self.words.reserve(rows * self.stride)
    }

    /// Adds rows of zeros within the room that was reserved, or drops some that were never written.
    pub(crate) fn resize(&mut self, rows: usize) {
        self.words.resize(rows * self.stride);
        self.rows = rows;
    }

    #[inline(always)]
    pub(crate) fn step_south(&mut self) {
        self.drift = if self.drift + 1 == self.rows { 0 } else { self.drift + 1 };
    }

    #[inline(always)]
    fn start_of(&self, row: usize) -> usize {
        (if row < self.drift { row + self.rows } else { row } - self.drift) * self.stride
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> Row<&[u64]> {
        Row { words: &self.words[self.start_of(row)..][..self.stride], digits: self.digits, is_wide: self.is_wide }
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> Row<&mut [u64]> {
        let start = self.start_of(row);
        Row { words: &mut self.words[start..][..self.stride], digits: self.digits, is_wide: self.is_wide }
    }

    /// Whether a tile of a bitmap is set.
    #[inline(always)]
    pub(crate) fn has(&self, Position { row, column }: Position) -> bool {
        self.words[self.start_of(row) + column / 64] >> (column % 64) & 1 == 1
    }

    /// Changes a tile of a bitmap.
    #[inline(always)]
    pub(crate) fn flip(&mut self, Position { row, column }: Position) {
        let start = self.start_of(row);
        self.words[start + column / 64] ^= 1 << (column % 64);
    }

    #[inline(always)]
    pub(crate) fn get(&self, Position { row, column }: Position) -> u8 {
        let row = self.row(row);
        let (lowest, step, mut value) = (row.index(column / 64, 0), row.index(0, 1), 0);
        // A bound that is known unrolls the loop.
        for digit in (0..u8::BITS as usize).take_while(|&digit| digit < self.digits) {
            value |= (row.words[lowest + digit * step] >> (column % 64) & 1) << digit;
        }
        value as u8
    }

    pub(crate) fn set(&mut self, Position { row, column }: Position, value: u8) {
        self.row_mut(row).put(column / 64, 1 << (column % 64), value);
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
        *self = Self { words: std::mem::take(&mut self.words), ..*source };
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows && (0..self.rows).all(|row| self.row(row).words == other.row(row).words)
    }
}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (0..self.rows).for_each(|row| u64::hash_slice(self.row(row).words, state));
    }
}

/// One row of a field. It is read by the word, or by the 256 tiles whatever its layout.
pub(crate) struct Row<Words> {
    pub(crate) words: Words,
    pub(crate) digits: usize,
    is_wide: bool,
}

impl<Words: AsRef<[u64]>> Row<Words> {
    #[inline(always)]
    fn index(&self, word: usize, digit: usize) -> usize {
        if self.is_wide { (word / 4 * self.digits + digit) * 4 + word % 4 } else { word * self.digits + digit }
    }

    #[inline(always)]
    pub(crate) fn word(&self, word: usize, digit: usize) -> u64 {
        self.words.as_ref()[self.index(word, digit)]
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize, digit: usize) -> Wide {
        let words = self.words.as_ref();
        Wide(if self.is_wide {
            words.as_chunks().0[lane * self.digits + digit]
        } else {
            [words[digit], words.get(self.digits + digit).map_or(0, |&second| second), 0, 0]
        })
    }

    /// Where the number is not zero.
    #[inline(always)]
    pub(crate) fn any(&self, lane: usize) -> Wide {
        let mut any = Wide::default();
        for digit in 0..self.digits {
            any = any | self.lane(lane, digit);
        }
        any
    }
}

impl Row<&mut [u64]> {
    /// Replaces one digit of the chosen tiles of a word.
    #[inline(always)]
    pub(crate) fn put_digit(&mut self, word: usize, digit: usize, tiles: u64, bits: u64) {
        let index = self.index(word, digit);
        self.words[index] ^= (self.words[index] ^ bits) & tiles;
    }

    /// Gives the chosen tiles of a word a value.
    #[inline(always)]
    pub(crate) fn put(&mut self, word: usize, tiles: u64, value: u8) {
        for digit in 0..self.digits {
            self.put_digit(word, digit, tiles, digit_of(value, digit));
        }
    }

    #[inline(always)]
    pub(crate) fn set_lane(&mut self, lane: usize, digit: usize, Wide(words): Wide) {
        if self.is_wide {
            self.words.as_chunks_mut().0[lane * self.digits + digit] = words;
        } else {
            self.words[digit] = words[0];
            if let Some(second) = self.words.get_mut(self.digits + digit) {
                *second = words[1];
            }
        }
    }

    /// Gives the chosen tiles of a lane a value.
    #[inline(always)]
    pub(crate) fn put_lane(&mut self, lane: usize, tiles: Wide, value: u8) {
        for digit in 0..self.digits {
            self.set_lane(lane, digit, self.lane(lane, digit) & !tiles | tiles & Wide([digit_of(value, digit); 4]));
        }
    }

    /// Gives the chosen tiles of a lane a value, and the others zero.
    #[inline(always)]
    pub(crate) fn start(&mut self, lane: usize, tiles: Wide, value: u8) {
        for digit in 0..self.digits {
            self.set_lane(lane, digit, tiles & Wide([digit_of(value, digit); 4]));
        }
    }
}
