//! A set of columns.

use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane};

/// A bit for each column, laid out like a row of the world.
#[derive(Clone)]
pub(super) struct Columns {
    pub(super) lanes: Vec<Lane>,
    /// The world's width.
    total: usize,
}

impl Columns {
    pub(super) fn none(total: usize) -> Self {
        Self { lanes: vec![Lane::EMPTY; total.div_ceil(LANE_TILES)], total }
    }

    pub(super) fn all(total: usize) -> Self {
        let lanes = (0..total).step_by(LANE_TILES).map(|first| Lane::first(total - first)).collect();
        Self { lanes, total }
    }

    /// The bits of 64 columns.
    #[inline]
    pub(super) fn word(&self, word: usize) -> u64 {
        self.lanes[word / LANE_WORDS].0[word % LANE_WORDS]
    }

    #[inline]
    pub(super) fn word_mut(&mut self, word: usize) -> &mut u64 {
        &mut self.lanes[word / LANE_WORDS].0[word % LANE_WORDS]
    }

    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        (0..self.total.div_ceil(64)).map(|word| self.word(word))
    }

    #[inline]
    pub(super) fn contains(&self, column: usize) -> bool {
        self.word(column / 64) >> (column % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, column: usize) {
        *self.word_mut(column / 64) |= 1 << (column % 64);
    }

    pub(super) fn insert_all(&mut self, other: &Self) {
        self.lanes.iter_mut().zip(&other.lanes).for_each(|(ours, &theirs)| *ours = *ours | theirs);
    }

    pub(super) fn remove_all(&mut self, other: &Self) {
        self.lanes.iter_mut().zip(&other.lanes).for_each(|(ours, &theirs)| *ours = *ours & !theirs);
    }

    pub(super) fn is_disjoint(&self, other: &Self) -> bool {
        self.lanes.iter().zip(&other.lanes).all(|(&ours, &theirs)| (ours & theirs).is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_empty())
    }

    pub(super) fn count(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn others(&self) -> Self {
        let mut others = Self::all(self.total);
        others.remove_all(self);
        others
    }
}
