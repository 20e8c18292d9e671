//! The nuts that are left on a board.
//!
//! Taking a nut out of a sorted list would make a whole game quadratic. So a meal only sets a bit, and the list is
//! made again when somebody asks for it.

use std::borrow::BorrowMut;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use crate::Square;

/// The cell changes neither equality nor the hash. It is behind a trait so that Clippy does not warn everybody who keys a
/// map by positions.
type List = Box<dyn BorrowMut<OnceLock<Vec<Square>>> + Send + Sync + RefUnwindSafe>;

pub(crate) struct Hoard {
    /// Those of the start, sorted, so that nothing can depend on the order in which they were given.
    all: Arc<[Square]>,
    /// Where each column starts in `all`, and last where it ends.
    columns: Arc<[usize]>,
    /// A bit for each of `all`.
    eaten: Vec<u64>,
    count: usize,
    fingerprint: u64,
    list: List,
}

impl Hoard {
    pub(crate) fn new(mut nuts: Vec<Square>) -> Self {
        nuts.sort_unstable();
        let (count, fingerprint) = (nuts.len(), nuts.iter().fold(0, |sum, nut| sum ^ nut.fingerprint()));
        let width = nuts.last().map_or(0, |nut| usize::from(nut.x) + 1);
        let columns = (0..=width).map(|x| nuts.partition_point(|nut| usize::from(nut.x) < x)).collect();
        let (eaten, list) = (vec![0; count.div_ceil(64)], Box::new(OnceLock::new()));
        Self { all: nuts.into(), columns, eaten, count, fingerprint, list }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The exclusive or of the nuts' own fingerprints.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(crate) fn list(&self) -> &[Square] {
        if self.count == self.all.len() {
            return &self.all;
        }
        (*self.list).borrow().get_or_init(|| self.left_among(0..self.all.len()).collect())
    }

    /// The nuts on these `rows` of column `x`, sorted.
    pub(crate) fn in_column(&self, x: u16, rows: RangeInclusive<u16>) -> impl Iterator<Item = Square> {
        self.left_among(self.indices(x, rows))
    }

    fn indices(&self, x: u16, rows: RangeInclusive<u16>) -> Range<usize> {
        let Some(&[start, end, ..]) = self.columns.get(usize::from(x)..) else { return 0..0 };
        let column = &self.all[start..end];
        let below = column.partition_point(|nut| nut.y < *rows.start());
        // There is at most one nut on each row.
        let near = &column[below..column.len().min(below + rows.len())];
        start + below..start + below + near.partition_point(|nut| nut.y <= *rows.end())
    }

    fn left_among(&self, indices: Range<usize>) -> impl Iterator<Item = Square> {
        indices.filter(|&index| self.is_left(index)).map(|index| self.all[index])
    }

    fn is_left(&self, index: usize) -> bool {
        self.eaten[index / 64] >> (index % 64) & 1 == 0
    }

    /// The number to [`take`](Self::take) the nut on `square` by, if there is one.
    pub(crate) fn find(&self, square: Square) -> Option<usize> {
        self.indices(square.x, square.y..=square.y).find(|&index| self.is_left(index))
    }

    pub(crate) fn take(&mut self, index: usize) {
        self.eaten[index / 64] |= 1 << (index % 64);
        self.count -= 1;
        self.fingerprint ^= self.all[index].fingerprint();
        (*self.list).borrow_mut().take();
    }
}

/// A copy is only made to take a nut from, so the list is left behind.
impl Clone for Hoard {
    fn clone(&self) -> Self {
        let (all, columns) = (self.all.clone(), self.columns.clone());
        Self { all, columns, eaten: self.eaten.clone(), list: Box::new(OnceLock::new()), ..*self }
    }
}

impl PartialEq for Hoard {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.list() == other.list()
    }
}

impl Eq for Hoard {}

impl Hash for Hoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for Hoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list().fmt(f)
    }
}
