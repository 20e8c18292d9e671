//! A countdown for each tile of a lane.

use super::cpu::Cpu;
use super::lane::{Bits, Lane, Words};

/// Numbers of `N` binary digits, a plane for each digit, lowest first.
#[derive(Clone, Copy)]
pub(crate) struct Counter<B, const N: usize>(pub(crate) [B; N]);

impl<B: Bits, const N: usize> Counter<B, N> {
    /// `value` for every tile.
    #[inline(always)]
    pub(crate) fn splat(cpu: impl Cpu<Lane = B>, value: u8) -> Self {
        let mut planes = [cpu.load(Lane::EMPTY.0); N];
        for (digit, plane) in planes.iter_mut().enumerate() {
            *plane = cpu.load(Lane::digit_of(value, digit).0);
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
    #[expect(clippy::needless_range_loop, reason = "unoptimised, iterators would cost more than the kernel")]
    pub(crate) fn store(&self, stored: &mut [Words; N]) {
        for digit in 0..N {
            stored[digit] = self.0[digit].words();
        }
    }

    /// Where it is not zero.
    #[inline(always)]
    pub(crate) fn any(&self) -> B {
        self.0[0] | self.above_one()
    }

    /// Subtracts one wherever it is not zero, and returns where it has just run out.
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

    #[inline(always)]
    pub(crate) fn reset_where(&mut self, tiles: B, value: &Self) {
        self.clear_where(tiles);
        self.start_where(tiles, value);
    }

    /// A cheaper [`reset_where`](Self::reset_where) for tiles that are at zero.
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
