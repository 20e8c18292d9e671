//! Between an animal's life, which the planes hold, and its hunger, which users see.

use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::Lane;

/// Subtracts from a duration, digit by digit from the lowest: it turns life into hunger, and hunger into life.
pub(super) struct Remainder<C: Cpu> {
    cpu: C,
    duration: u8,
    animals: C::Lane,
    borrow: C::Lane,
}

impl<C: Cpu> Remainder<C> {
    #[inline(always)]
    pub(super) fn of(cpu: C, duration: u8, animals: C::Lane) -> Self {
        Self { cpu, duration, animals, borrow: cpu.load(Lane::EMPTY.0) }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, digit: usize, taken: C::Lane) -> C::Lane {
        let whole = self.cpu.load(Lane::digit_of(self.duration, digit).0);
        let difference = whole ^ taken ^ self.borrow;
        self.borrow = taken & self.borrow | !whole & (taken | self.borrow);
        difference & self.animals
    }
}
