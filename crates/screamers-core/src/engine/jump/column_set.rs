//! A set of columns.

use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane};

/// A bit for each column, laid out like a row of the world.
#[derive(Clone)]
pub(crate) struct ColumnSet {
    pub(super) lanes: Vec<Lane>,
    /// The number of columns in the world.
    width: usize,
}

impl ColumnSet {
    pub(crate) fn none(width: usize) -> Self {
        Self { lanes: vec![Lane::EMPTY; width.div_ceil(LANE_TILES)], width }
    }

    /// The bits of the 64 columns from `64 * word` on.
    #[inline]
    pub(super) fn word(&self, word: usize) -> u64 {
        self.lanes[word / LANE_WORDS].0[word % LANE_WORDS]
    }

    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        (0..self.width.div_ceil(64)).map(|word| self.word(word))
    }

    /// For each 64 columns of the world that have a member, the first of those columns and their bits.
    pub(super) fn groups(&self) -> impl Iterator<Item = (usize, u64)> {
        (0..).step_by(64).zip(self.words()).filter(|&(_, columns)| columns != 0)
    }

    #[inline]
    pub(super) fn contains(&self, column: usize) -> bool {
        self.word(column / 64) >> (column % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, column: usize) {
        self.lanes[column / LANE_TILES].0[column / 64 % LANE_WORDS] |= 1 << (column % 64);
    }

    pub(super) fn count(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// The world's columns that are not in this set.
    pub(crate) fn others(&self) -> Self {
        let all = (0..self.width).step_by(LANE_TILES).map(|first| Lane::first(self.width - first));
        Self { lanes: all.zip(&self.lanes).map(|(all, &ours)| all & !ours).collect(), width: self.width }
    }
}
