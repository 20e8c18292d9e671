//! A countdown for each tile of a lane.
//!
//! Everything on the hot path is `#[inline(always)]`: only inlined code is compiled for the chosen instruction set.

use fearless_simd::Simd;

use super::lane::{Bits, Lane};

/// Numbers of `N` binary digits, a plane for each digit, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Counter<B, const N: usize>(pub(super) [B; N]);

impl<B: Bits, const N: usize> Counter<B, N> {
    /// Where it is not zero.
    #[inline(always)]
    pub(super) fn any(&self) -> B {
        self.0[0] | self.above_one()
    }

    /// Subtracts one wherever it is not zero, and returns where it has just run out.
    #[inline(always)]
    pub(super) fn count_down(&mut self) -> B {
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
    pub(super) fn clear_where(&mut self, tiles: B) {
        for plane in &mut self.0 {
            *plane = *plane & !tiles;
        }
    }

    #[inline(always)]
    pub(super) fn reset_where(&mut self, tiles: B, value: &Self) {
        self.clear_where(tiles);
        self.start_where(tiles, value);
    }

    /// A cheaper [`reset_where`](Self::reset_where) for tiles that are at zero.
    #[inline(always)]
    pub(super) fn start_where(&mut self, tiles: B, value: &Self) {
        for digit in 0..N {
            self.0[digit] = self.0[digit] | value.0[digit] & tiles;
        }
    }

    /// Where the two hold different numbers.
    pub(super) fn differs(&self, other: &Self) -> B {
        Self(std::array::from_fn(|digit| self.0[digit] ^ other.0[digit])).any()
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

impl<L: Lane, const N: usize> Counter<L, N> {
    /// `value` for every tile, in registers.
    #[inline(always)]
    pub(super) fn splat<S: Simd>(simd: S, value: u8) -> Counter<L::Loaded<S>, N> {
        let mut planes = [L::splat(simd, false); N];
        for (digit, plane) in planes.iter_mut().enumerate() {
            *plane = L::splat(simd, value >> digit & 1 == 1);
        }
        Counter(planes)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Counter<L::Loaded<S>, N> {
        let mut loaded = Self::splat(simd, 0);
        for digit in 0..N {
            loaded.0[digit] = self.0[digit].load(simd);
        }
        loaded
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, loaded: Counter<L::Loaded<S>, N>) {
        for digit in 0..N {
            self.0[digit] = L::store(loaded.0[digit]);
        }
    }

    /// The 64 tiles of one word.
    #[inline(always)]
    pub(super) fn word(&self, word: usize) -> Counter<u64, N> {
        Counter(self.0.each_ref().map(|plane| plane.words()[word]))
    }

    #[inline(always)]
    pub(super) fn set_word(&mut self, word: usize, counter: Counter<u64, N>) {
        for (plane, bits) in self.0.iter_mut().zip(counter.0) {
            plane.words_mut()[word] = bits;
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, tile: usize) -> u8 {
        self.0.iter().rfold(0, |value, plane| value * 2 + u8::from(plane.bit(tile)))
    }

    pub(super) fn set(&mut self, tile: usize, value: u8) {
        for (digit, plane) in self.0.iter_mut().enumerate() {
            plane.set_bit(tile, value >> digit & 1 == 1);
        }
    }

    #[inline(always)]
    pub(super) fn is_zero(&self) -> bool {
        self.0.iter().flat_map(L::words).fold(0, |any, word| any | word) == 0
    }
}

impl<L: Lane, const N: usize> Default for Counter<L, N> {
    fn default() -> Self {
        Self([L::default(); N])
    }
}
