//! Between an animal's life, which the planes hold, and its hunger, which users see.

use crate::engine::simd::lane::Lane;

/// Subtracts from a duration, digit by digit from the lowest: it turns life into hunger, and hunger into life.
pub(super) struct Remainder {
    duration: u8,
    animals: Lane,
    borrow: Lane,
}

impl Remainder {
    #[inline(always)]
    pub(super) fn of(duration: u8, animals: Lane) -> Self {
        Self { duration, animals, borrow: Lane::EMPTY }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, digit: usize, taken: Lane) -> Lane {
        let (whole, borrow) = (Lane::digit_of(self.duration, digit), self.borrow);
        self.borrow = taken & borrow | !whole & (taken | borrow);
        (whole ^ taken ^ borrow) & self.animals
    }
}
