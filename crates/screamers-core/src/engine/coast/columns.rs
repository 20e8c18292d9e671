//! A set of columns.

use crate::engine::storage::layout::Layout;

/// A bit for each column, in as many words as a row of a bitmap has.
#[derive(Clone)]
pub(crate) struct Columns {
    pub(super) words: Vec<u64>,
    total: usize,
}

impl Columns {
    pub(super) fn none(layout: &Layout) -> Self {
        Self { words: vec![0; layout.row_words()], total: layout.columns }
    }

    #[inline]
    pub(super) fn contains(&self, column: usize) -> bool {
        self.words[column / 64] >> (column % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, column: usize) {
        self.words[column / 64] |= 1 << (column % 64);
    }

    pub(super) fn remove_all(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(ours, theirs)| *ours &= !theirs);
    }

    pub(super) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn others(&self) -> Self {
        let on_grid = |word: usize| u64::MAX.unbounded_shr((64 * (word + 1)).saturating_sub(self.total) as u32);
        let words = self.words.iter().enumerate().map(|(word, ours)| !ours & on_grid(word)).collect();
        Self { words, total: self.total }
    }
}
