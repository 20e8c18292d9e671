//! Columns that are stored from north to south, each by itself, where the world stores rows.
//!
//! A column is a string of bits: the timer, the carcass and the sheep's life of row 0, then those of row 1, and so on.
//! Listing the words of 64 columns of the world in that order gives the same bits with rows and columns exchanged. So
//! they are converted 64 by 64 bits at a time, and take no more memory than in the world.

use std::array;

use crate::engine::simd::lane::{lowest_bits, set_bits};
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// What one row of a column holds.
#[derive(Clone, Copy)]
pub(super) struct TileState {
    /// The turns until grass, or `None` for a carcass.
    pub(super) timer: Option<u8>,
    /// The turns that the sheep has left without a meal, or 0 if there is no sheep.
    pub(super) life: u8,
}

/// How the columns of one world are stored.
#[derive(Clone, Copy)]
pub(super) struct Format {
    rows: usize,
    timer_bits: usize,
    row_bits: usize,
}

impl Format {
    pub(super) fn of(planes: &Planes) -> Self {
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

    #[inline(always)]
    pub(super) fn get(&self, row: usize) -> TileState {
        let timer_bits = self.format.timer_bits;
        let bits = self.bits(row);
        let timer = (bits >> timer_bits & 1 == 0).then_some((bits & lowest_bits(timer_bits)) as u8);
        TileState { timer, life: (bits >> (timer_bits + 1)) as u8 }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, row: usize, TileState { timer, life }: TileState) {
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
    first: usize,
    /// For each stored column, a bit for each column of the world that it stands for.
    twins: Vec<u64>,
    words: Vec<u64>,
}

impl Group {
    /// Copies the columns from `first` on that have a bit in `chosen`.
    pub(super) fn read(planes: &Planes, first: usize, chosen: u64) -> Result<Self, SizeError> {
        let format = Format::of(planes);
        let length = format.words();
        let mut words = Vec::new();
        words.try_reserve_exact(chosen.count_ones() as usize * length).map_err(SizeError::refused)?;
        words.resize(chosen.count_ones() as usize * length, 0);

        let fields = planes.fields().all_but_wolves();
        // 64 rows fill a whole number of words in each column.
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

        // Each column that differs from all before it moves up to join them.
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
        Ok(Self { first, twins, words })
    }

    /// Copies the columns back into the world that they were read from.
    pub(super) fn write(&self, planes: &mut Planes) {
        let format = Format::of(planes);
        let length = format.words();
        let mut stored = [0; 64];
        for (column, &twins) in self.twins.iter().enumerate() {
            set_bits(twins).for_each(|bit| stored[bit] = column * length);
        }
        let chosen = self.twins.iter().fold(0, |all, twins| all | twins);
        let mut across =
            (0..length).flat_map(|index| transposed(array::from_fn(|bit| self.words[stored[bit] + index])));
        let mut fields = planes.fields_mut().all_but_wolves();
        for row in 0..format.rows {
            for field in &mut fields {
                field.put_digits(Position::new(row, self.first), chosen, across.by_ref().take(field.digits));
            }
        }
    }

    /// The number of stored columns.
    pub(super) fn distinct(&self) -> usize {
        self.twins.len()
    }

    /// Each stored column, with the columns of the world that it stands for.
    pub(super) fn columns(&mut self, format: Format) -> impl Iterator<Item = (Column<'_>, Twins)> {
        let twins = self.twins.iter().map(|&bits| Twins { first: self.first, bits });
        self.words.chunks_mut(format.words()).map(move |words| Column { format, words }).zip(twins)
    }
}

/// Columns of the world that are equal.
#[derive(Clone, Copy)]
pub(super) struct Twins {
    first: usize,
    bits: u64,
}

impl Twins {
    pub(super) fn count(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub(super) fn columns(self) -> impl Iterator<Item = usize> {
        set_bits(self.bits).map(move |bit| self.first + bit)
    }
}

/// Exchanges bit `i` of word `j` with bit `j` of word `i`, by swapping ever smaller squares across the diagonal.
fn transposed(mut matrix: [u64; 64]) -> [u64; 64] {
    #[inline(always)]
    fn swap_squares<const SIDE: usize>(matrix: &mut [u64; 64]) {
        // The lower `SIDE` bits of every `2 * SIDE`.
        let lower = u64::MAX / ((1 << SIDE) + 1);
        for pair in matrix.as_chunks_mut::<SIDE>().0.as_chunks_mut::<2>().0 {
            let [north, south] = pair;
            for (north, south) in north.iter_mut().zip(south) {
                let differing = (*north >> SIDE ^ *south) & lower;
                *north ^= differing << SIDE;
                *south ^= differing;
            }
        }
    }
    swap_squares::<32>(&mut matrix);
    swap_squares::<16>(&mut matrix);
    swap_squares::<8>(&mut matrix);
    swap_squares::<4>(&mut matrix);
    swap_squares::<2>(&mut matrix);
    swap_squares::<1>(&mut matrix);
    matrix
}
