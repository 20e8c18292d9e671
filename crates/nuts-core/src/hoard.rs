//! The nuts that are left on a board.
//!
//! Taking a nut out of a sorted list would make a whole game quadratic. So a meal only sets a bit, and the list is
//! made again when somebody asks for it.

use std::borrow::BorrowMut;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use crate::Square;

/// The cell changes neither equality nor the hash. It is behind a trait so that Clippy does not warn everybody who keys a
/// map by positions.
type List = Box<dyn BorrowMut<OnceLock<Vec<Square>>> + Send + Sync + RefUnwindSafe>;

pub(crate) struct Hoard {
    /// Those of the start, sorted, so that nothing can depend on the order in which they were given.
    all: Arc<[Square]>,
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
        Self {
            all: nuts.into(),
            eaten: vec![0; count.div_ceil(64)],
            count,
            fingerprint,
            list: Box::new(OnceLock::new()),
        }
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
        (*self.list).borrow().get_or_init(|| self.from(0).flat_map(|(nut, is_left)| is_left.then_some(nut)).collect())
    }

    /// The nuts from `first` to `last` in sorted order, both included.
    pub(crate) fn between(&self, first: Square, last: Square) -> impl Iterator<Item = Square> {
        let nuts = self.from(self.all.partition_point(|&nut| nut < first));
        nuts.take_while(move |&(nut, _)| nut <= last).flat_map(|(nut, is_left)| is_left.then_some(nut))
    }

    fn from(&self, first: usize) -> impl Iterator<Item = (Square, bool)> {
        (first..self.all.len()).map(|index| (self.all[index], self.is_left(index)))
    }

    fn is_left(&self, index: usize) -> bool {
        self.eaten[index / 64] >> (index % 64) & 1 == 0
    }

    /// The number to [`take`](Self::take) the nut on `square` by, if there is one.
    pub(crate) fn find(&self, square: Square) -> Option<usize> {
        self.all.binary_search(&square).ok().filter(|&index| self.is_left(index))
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
        Self { all: self.all.clone(), eaten: self.eaten.clone(), list: Box::new(OnceLock::new()), ..*self }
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
