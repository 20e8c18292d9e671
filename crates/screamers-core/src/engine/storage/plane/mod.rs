//! One bit for every tile, apart from any world. It is laid out as a world's planes are, so whole lanes pass between them.

mod bytes;
mod members;
mod sample;
mod shift;

pub(crate) use self::members::Members;
use super::census;
use super::layout::{first_column, pitch};
use crate::engine::simd::cpu::Level;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Words, lowest_bits};
use crate::{Position, SizeError};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Plane {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// Whole lanes. The bits that stand for no tile are zero, so that counting and comparing need not know them.
    words: Vec<u64>,
}

impl Plane {
    pub(crate) fn empty(rows: usize, columns: usize) -> Self {
        Self { rows, columns, words: vec![0; length(rows, columns)] }
    }

    pub(crate) fn try_empty(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let mut words = Vec::new();
        words.try_reserve_exact(length(rows, columns)).map_err(SizeError::refused)?;
        words.resize(length(rows, columns), 0);
        Ok(Self { rows, columns, words })
    }

    pub(crate) fn lanes(&self) -> &[Words] {
        self.words.as_chunks().0
    }

    #[inline]
    pub(crate) fn lanes_mut(&mut self) -> &mut [Words] {
        self.words.as_chunks_mut().0
    }

    /// The position must be on the grid.
    #[inline]
    pub(crate) fn get(&self, Position { row, column }: Position) -> bool {
        let tile = row * self.pitch() + column;
        self.words[tile / 64] >> (tile % 64) & 1 == 1
    }

    /// The position must be on the grid.
    #[inline]
    pub(crate) fn flip(&mut self, Position { row, column }: Position) {
        debug_assert!(row < self.rows && column < self.columns);
        let tile = row * self.pitch() + column;
        self.words[tile / 64] ^= 1 << (tile % 64);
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

    /// Applies an operator word by word. It must make zero of two zeros.
    pub(crate) fn combine(&mut self, other: &Self, operator: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operator(*word, other);
        }
    }

    /// As [`combine`](Self::combine), into a new plane.
    pub(crate) fn combined(&self, other: &Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(&word, &other)| operator(word, other));
        Self { words: words.collect(), ..*self }
    }

    /// Whether [`combined`](Self::combined) would be empty.
    pub(crate) fn combines_to_nothing(&self, other: &Self, operator: impl Fn(u64, u64) -> u64) -> bool {
        self.words.iter().zip(&other.words).all(|(&word, &other)| operator(word, other) == 0)
    }

    pub(crate) fn invert(&mut self) {
        let columns = self.columns;
        let pitch = self.pitch();
        let bits = self.rows * pitch;
        if pitch <= 64 {
            let all_columns = first_column(pitch) * lowest_bits(columns);
            invert_first(&mut self.words, bits, all_columns);
        } else {
            for row in self.words[..bits / 64].chunks_exact_mut(pitch / 64) {
                invert_first(row, columns, u64::MAX);
            }
        }
    }

    #[inline]
    fn pitch(&self) -> usize {
        pitch(self.columns)
    }
}

fn length(rows: usize, columns: usize) -> usize {
    (rows * pitch(columns)).div_ceil(LANE_TILES) * LANE_WORDS
}

/// Inverts those of the first `bits` that `mask` lets through.
#[inline(always)]
fn invert_first(words: &mut [u64], bits: usize, mask: u64) {
    let (whole, rest) = words.split_at_mut(bits / 64);
    whole.iter_mut().for_each(|word| *word ^= mask);
    if let Some(word) = rest.first_mut() {
        *word ^= mask & lowest_bits(bits % 64);
    }
}
