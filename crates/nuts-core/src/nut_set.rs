//! The nuts that are left on a board.
//!
//! Removing each eaten nut from a sorted list would make a whole game take quadratic time. So eating a nut only sets a
//! bit, and the list is rebuilt when a caller asks for it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use crate::Square;

#[derive(Clone)]
pub(crate) struct NutSet {
    /// The nuts at the start of the game. They are sorted, so that no result depends on the order in which they were
    /// given.
    all: Arc<[Square]>,
    /// The index in `all` at which each column starts, followed by the length of `all`.
    columns: Arc<[usize]>,
    /// A bit for each nut in `all`, which is set once that nut is eaten.
    eaten: Vec<u64>,
    pub(crate) count: usize,
    /// The XOR of the fingerprints of the squares that hold a nut.
    pub(crate) fingerprint: u64,
    /// A cache of the nuts that are left.
    list: OnceLock<Vec<Square>>,
}

impl NutSet {
    pub(crate) fn new(mut nuts: Vec<Square>) -> Self {
        nuts.sort_unstable();
        let count = nuts.len();
        let fingerprint = nuts.iter().fold(0, |sum, nut| sum ^ nut.fingerprint());
        let width = nuts.last().map_or(0, |nut| usize::from(nut.x) + 1);
        let columns = (0..=width).map(|x| nuts.partition_point(|nut| usize::from(nut.x) < x)).collect();
        let eaten = vec![0; count.div_ceil(64)];
        Self { all: nuts.into(), columns, eaten, count, fingerprint, list: OnceLock::new() }
    }

    pub(crate) fn list(&self) -> &[Square] {
        if self.count == self.all.len() {
            return &self.all;
        }
        self.list.get_or_init(|| self.left_among(0..self.all.len()).collect())
    }

    /// Returns the nuts on these `rows` of column `x`, sorted.
    pub(crate) fn in_column(&self, x: u16, rows: RangeInclusive<u16>) -> impl Iterator<Item = Square> {
        self.left_among(self.indices(x, rows))
    }

    fn indices(&self, x: u16, rows: RangeInclusive<u16>) -> Range<usize> {
        let Some(&[start, end, ..]) = self.columns.get(usize::from(x)..) else { return 0..0 };
        let column = &self.all[start..end];
        let below = column.partition_point(|nut| nut.y < *rows.start());
        // Each row has at most one nut, which limits how far the second search has to look.
        let near = &column[below..column.len().min(below + rows.len())];
        start + below..start + below + near.partition_point(|nut| nut.y <= *rows.end())
    }

    fn left_among(&self, indices: Range<usize>) -> impl Iterator<Item = Square> {
        indices.filter(|&index| self.is_left(index)).map(|index| self.all[index])
    }

    fn is_left(&self, index: usize) -> bool {
        self.eaten[index / 64] >> (index % 64) & 1 == 0
    }

    /// Returns the index of the nut on `square`, if there is one, for [`take`](Self::take).
    pub(crate) fn find(&self, square: Square) -> Option<usize> {
        self.indices(square.x, square.y..=square.y).find(|&index| self.is_left(index))
    }

    pub(crate) fn take(&mut self, index: usize) {
        self.eaten[index / 64] |= 1 << (index % 64);
        self.count -= 1;
        self.fingerprint ^= self.all[index].fingerprint();
        self.list.take();
    }
}

impl PartialEq for NutSet {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.list() == other.list()
    }
}

impl Eq for NutSet {}

impl Hash for NutSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for NutSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list().fmt(f)
    }
}
