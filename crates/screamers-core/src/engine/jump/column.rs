//! Copies of single columns. The world stores its tiles row by row, which would make walking down a column slow.
//!
//! A column is a string of bits: the timer, the carcass and the sheep's life of row 0, then those of row 1, and so on.
//! Listing the words of 64 columns of the world in that order gives the same bits with rows and columns exchanged. So
//! they are converted 64 by 64 bits at a time, and take no more memory than in the world.

use std::{array, iter};

use super::chains::try_collect;
use crate::engine::simd::lane::{lowest_bits, set_bits};
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// How the columns of one world are stored.
#[derive(Clone, Copy)]
struct Format {
    rows: usize,
    timer_bits: usize,
    row_bits: usize,
}

impl Format {
    fn of(planes: &Planes) -> Self {
        let fields = planes.fields();
        let timer_bits = fields.soil.digits;
        Self { rows: planes.rows(), timer_bits, row_bits: timer_bits + 1 + fields.sheep.digits }
    }

    /// The words of one column.
    fn words(self) -> usize {
        (self.rows * self.row_bits).div_ceil(64)
    }
}

pub(super) struct Column<'a> {
    format: Format,
    words: &'a mut [u64],
}

impl Column<'_> {
    pub(super) fn rows(&self) -> usize {
        self.format.rows
    }

    /// Returns the turns until grass, or `None` for a carcass.
    #[inline(always)]
    pub(super) fn timer(&self, row: usize) -> Option<u8> {
        let (bits, timer_bits) = (self.bits(row), self.format.timer_bits);
        (bits >> timer_bits & 1 == 0).then_some((bits & lowest_bits(timer_bits)) as u8)
    }

    /// Returns the turns that the sheep has left without a meal, or 0 if there is no sheep.
    #[inline(always)]
    pub(super) fn life(&self, row: usize) -> u8 {
        (self.bits(row) >> (self.format.timer_bits + 1)) as u8
    }

    #[inline(always)]
    pub(super) fn set(&mut self, row: usize, timer: Option<u8>, life: u8) {
        let Format { timer_bits, row_bits, .. } = self.format;
        let bits = timer.map_or(1 << timer_bits, u64::from) | u64::from(life) << (timer_bits + 1);
        let (word, shift) = (row * row_bits / 64, row * row_bits % 64);
        let change = u128::from(bits ^ self.bits(row)) << shift;
        self.words[word] ^= change as u64;
        if let Some(next) = self.words.get_mut(word + 1) {
            *next ^= (change >> 64) as u64;
        }
    }

    /// The bits of one row, which may lie in two words.
    #[inline(always)]
    fn bits(&self, row: usize) -> u64 {
        let row_bits = self.format.row_bits;
        let (word, shift) = (row * row_bits / 64, row * row_bits % 64);
        let both = u128::from(self.words[word]) | u128::from(*self.words.get(word + 1).unwrap_or(&0)) << 64;
        (both >> shift) as u64 & lowest_bits(row_bits)
    }
}

/// Some of the 64 columns that share a word in each row of the world. Columns that are equal are stored once.
pub(super) struct Group {
    /// The world's column in the lowest bit of that word.
    pub(super) first: usize,
    /// For each stored column, its *twins*: a bit for each column of the world that it stands for.
    pub(super) twins: Vec<u64>,
    format: Format,
    words: Vec<u64>,
}

impl Group {
    /// Copies the columns from `first` on that have a bit in `chosen`.
    pub(super) fn read(planes: &Planes, first: usize, chosen: u64) -> Result<Self, SizeError> {
        let format = Format::of(planes);
        let length = format.words();
        let mut words = try_collect(iter::repeat_n(0, chosen.count_ones() as usize * length))?;

        let fields = planes.fields().all_but_wolves();
        // 64 rows fill a whole number of words in each column.
        // `across` has a word for each of their bits, in which each of the 64 columns has one bit.
        let mut across = Vec::with_capacity(64 * format.row_bits);
        for top in (0..format.rows).step_by(64) {
            across.clear();
            for row in top..format.rows.min(top + 64) {
                fields.iter().for_each(|field| across.extend(field.digits_from(Position::new(row, first))));
            }
            across.resize(across.len().next_multiple_of(64), 0);
            for (index, &matrix) in (top / 64 * format.row_bits..).zip(across.as_chunks().0) {
                let down = transposed(matrix);
                set_bits(chosen).enumerate().for_each(|(column, bit)| words[column * length + index] = down[bit]);
            }
        }

        // Duplicates are removed in place: the distinct columns are collected at the front of `words`.
        let mut twins: Vec<u64> = Vec::new();
        for (column, bit) in set_bits(chosen).enumerate() {
            let own = column * length..(column + 1) * length;
            let is_equal = |other: &[u64]| other[0] == words[own.start] && *other == words[own.clone()];
            if let Some(earlier) = words.chunks(length).take(twins.len()).position(is_equal) {
                twins[earlier] |= 1 << bit;
            } else {
                words.copy_within(own, twins.len() * length);
                twins.push(1 << bit);
            }
        }
        words.truncate(twins.len() * length);
        words.shrink_to_fit();
        Ok(Self { first, twins, format, words })
    }

    /// Copies the columns back into the world that they were read from.
    pub(super) fn write(&self, planes: &mut Planes) {
        let length = self.format.words();
        // Where the words of each of the 64 columns begin.
        let mut stored = [0; 64];
        for (column, &twins) in self.twins.iter().enumerate() {
            set_bits(twins).for_each(|bit| stored[bit] = column * length);
        }
        let chosen = self.twins.iter().fold(0, |all, twins| all | twins);
        let mut across =
            (0..length).flat_map(|index| transposed(array::from_fn(|bit| self.words[stored[bit] + index])));
        let mut fields = planes.fields_mut().all_but_wolves();
        for row in 0..self.format.rows {
            for field in &mut fields {
                field.put_digits(Position::new(row, self.first), chosen, across.by_ref().take(field.digits));
            }
        }
    }

    /// Lends the stored column that stands for `twins[index]`.
    pub(super) fn column(&mut self, index: usize) -> Column<'_> {
        let length = self.format.words();
        Column { format: self.format, words: &mut self.words[index * length..][..length] }
    }
}

/// Exchanges bit `i` of word `j` with bit `j` of word `i`, by swapping ever smaller squares across the diagonal.
fn transposed(mut matrix: [u64; 64]) -> [u64; 64] {
    for side in [32, 16, 8, 4, 2, 1] {
        // The lower `side` bits of every `2 * side`.
        let lower = u64::MAX / ((1 << side) + 1);
        for pair in matrix.chunks_exact_mut(2 * side) {
            let (north, south) = pair.split_at_mut(side);
            for (north, south) in north.iter_mut().zip(south) {
                let differing = (*north >> side ^ *south) & lower;
                *north ^= differing << side;
                *south ^= differing;
            }
        }
    }
    matrix
}
