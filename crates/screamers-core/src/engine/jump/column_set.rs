//! A set of columns.

use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane, set_bits};

/// A bit for each column, laid out like a row of the world.
#[derive(Clone)]
pub(crate) struct ColumnSet {
    pub(super) lanes: Vec<Lane>,
    /// The world's width.
    total: usize,
}

impl ColumnSet {
    pub(crate) fn none(total: usize) -> Self {
        Self { lanes: vec![Lane::EMPTY; total.div_ceil(LANE_TILES)], total }
    }

    /// The bits of the 64 columns from `64 * word` on.
    #[inline]
    pub(super) fn word(&self, word: usize) -> u64 {
        self.lanes[word / LANE_WORDS].0[word % LANE_WORDS]
    }

    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        (0..self.total.div_ceil(64)).map(|word| self.word(word))
    }

    #[inline]
    pub(super) fn contains(&self, column: usize) -> bool {
        self.word(column / 64) >> (column % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, column: usize) {
        self.lanes[column / LANE_TILES].0[column / 64 % LANE_WORDS] |= 1 << (column % 64);
    }

    /// Removes the columns for which `is_kept` returns false.
    pub(super) fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        for (word, columns) in self.lanes.iter_mut().flat_map(|lane| &mut lane.0).enumerate() {
            set_bits(*columns).filter(|bit| !is_kept(64 * word + bit)).for_each(|bit| *columns ^= 1 << bit);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_empty())
    }

    pub(super) fn count(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// The world's columns that are not in this set.
    pub(crate) fn others(&self) -> Self {
        let all = (0..self.total).step_by(LANE_TILES).map(|first| Lane::first(self.total - first));
        Self { lanes: all.zip(&self.lanes).map(|(all, &ours)| all & !ours).collect(), total: self.total }
    }
}
