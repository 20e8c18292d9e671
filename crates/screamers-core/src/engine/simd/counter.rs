//! Bit-sliced arithmetic: a small number for each tile of a lane, stored as one lane for each binary digit.

use super::cpu::Cpu;
use super::lane::{Bits, Words};

/// The `N` binary digits of each tile's number, lowest first.
#[derive(Clone, Copy)]
pub(crate) struct Counter<B, const N: usize>(pub(crate) [B; N]);

impl<B: Bits, const N: usize> Counter<B, N> {
    /// Gives every tile the same `value`.
    #[inline(always)]
    pub(crate) fn splat(cpu: impl Cpu<Lane = B>, value: u8) -> Self {
        let mut planes = [cpu.empty(); N];
        for (digit, plane) in planes.iter_mut().enumerate() {
            *plane = cpu.digit_of(value, digit);
        }
        Self(planes)
    }

    #[inline(always)]
    pub(crate) fn load(cpu: impl Cpu<Lane = B>, stored: &[Words; N]) -> Self {
        let mut planes = [cpu.load(stored[0]); N];
        for digit in 1..N {
            planes[digit] = cpu.load(stored[digit]);
        }
        Self(planes)
    }

    #[inline(always)]
    #[expect(
        clippy::needless_range_loop,
        reason = "in an unoptimised build, iterators would cost more than the kernel"
    )]
    pub(crate) fn store(&self, stored: &mut [Words; N]) {
        for digit in 0..N {
            stored[digit] = self.0[digit].words();
        }
    }

    /// Returns the tiles whose number is not zero.
    #[inline(always)]
    pub(crate) fn any(&self) -> B {
        self.0[0] | self.above_one()
    }

    /// Subtracts one from every number that is not zero, and returns the tiles that have just reached zero.
    #[inline(always)]
    pub(crate) fn count_down(&mut self) -> B {
        let ran_out = self.0[0] & !self.above_one();
        let mut borrow = self.above_one() & !self.0[0];
        self.0[0] = borrow;
        for plane in &mut self.0[1..] {
            *plane = *plane ^ borrow;
            borrow = borrow & *plane;
        }
        ran_out
    }

    #[inline(always)]
    pub(crate) fn clear_where(&mut self, tiles: B) {
        for plane in &mut self.0 {
            *plane = *plane & !tiles;
        }
    }

    /// Gives `tiles` the numbers that they have in `value`.
    #[inline(always)]
    pub(crate) fn reset_where(&mut self, tiles: B, value: &Self) {
        self.clear_where(tiles);
        self.start_where(tiles, value);
    }

    /// A cheaper [`reset_where`](Self::reset_where) for tiles whose number is known to be zero.
    #[inline(always)]
    pub(crate) fn start_where(&mut self, tiles: B, value: &Self) {
        for digit in 0..N {
            self.0[digit] = self.0[digit] | value.0[digit] & tiles;
        }
    }

    #[inline(always)]
    fn above_one(&self) -> B {
        let mut any = self.0[1];
        for &plane in &self.0[2..] {
            any = any | plane;
        }
        any
    }
}

/// Like [`Counter::any`], for a counter in memory whose number of digits is not a constant.
#[inline(always)]
pub(crate) fn nonzero<C: Cpu>(cpu: C, counter: &[Words]) -> C::Lane {
    let mut any = cpu.empty();
    for &plane in counter {
        any = any | cpu.load(plane);
    }
    any
}

/// Returns one binary digit of `minuend - subtrahend` for each tile, and updates `borrow` for the next higher digit.
///
/// Start at the lowest digit with no borrow. After the highest, `borrow` has the tiles whose difference is negative.
#[inline(always)]
pub(crate) fn subtract_digit<B: Bits>(minuend: B, subtrahend: B, borrow: &mut B) -> B {
    let difference = minuend ^ subtrahend ^ *borrow;
    *borrow = subtrahend & *borrow | !minuend & (subtrahend | *borrow);
    difference
}
