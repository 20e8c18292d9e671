//! A lane: one bit for each of a run of neighbouring tiles, westmost in the lowest bit.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::{iter, slice};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

/// All that the kernel needs of a lane in a register.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl Bits for u64 {}
impl<S: Simd> Bits for u64x4<S> {}

/// A lane in memory.
pub(crate) trait Lane: Copy + Default + Eq + Hash + Send + Sync {
    const TILES: usize = 8 * size_of::<Self>();

    /// The same lane in a register of the instruction set `S`.
    type Loaded<S: Simd>: Bits;

    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];
    fn load<S: Simd>(self, simd: S) -> Self::Loaded<S>;
    fn store<S: Simd>(bits: Self::Loaded<S>) -> Self;

    /// The same bit for every tile.
    fn splat<S: Simd>(simd: S, bit: bool) -> Self::Loaded<S>;

    /// Moves every bit one tile east, taking in the eastmost bit of the lane to the `west`.
    fn step_east<S: Simd>(bits: Self::Loaded<S>, west: Self::Loaded<S>) -> Self::Loaded<S>;

    #[inline(always)]
    fn bit(&self, tile: usize) -> bool {
        self.words()[tile / 64] >> (tile % 64) & 1 == 1
    }

    #[inline(always)]
    fn set_bit(&mut self, tile: usize, bit: bool) {
        let word = &mut self.words_mut()[tile / 64];
        *word &= !(1 << (tile % 64));
        *word |= u64::from(bit) << (tile % 64);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl Lane for u64 {
    type Loaded<S: Simd> = u64;

    #[inline(always)]
    fn words(&self) -> &[u64] {
        slice::from_ref(self)
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        slice::from_mut(self)
    }

    #[inline(always)]
    fn load<S: Simd>(self, _: S) -> u64 {
        self
    }

    #[inline(always)]
    fn store<S: Simd>(bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn splat<S: Simd>(_: S, bit: bool) -> u64 {
        u64::from(bit).wrapping_neg()
    }

    #[inline(always)]
    fn step_east<S: Simd>(bits: u64, west: u64) -> u64 {
        bits << 1 | west >> 63
    }
}

/// 256 tiles, aligned so that no load straddles two cache lines.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(crate) struct Wide([u64; 4]);

impl Lane for Wide {
    type Loaded<S: Simd> = u64x4<S>;

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn load<S: Simd>(self, simd: S) -> u64x4<S> {
        u64x4::load_array(simd, self.0)
    }

    #[inline(always)]
    fn store<S: Simd>(bits: u64x4<S>) -> Self {
        Self(bits.to_array())
    }

    #[inline(always)]
    fn splat<S: Simd>(simd: S, bit: bool) -> u64x4<S> {
        u64x4::splat(simd, u64::splat(simd, bit))
    }

    #[inline(always)]
    fn step_east<S: Simd>(bits: u64x4<S>, west: u64x4<S>) -> u64x4<S> {
        bits << 1 | west.slide::<3>(bits) >> 63
    }
}

/// The places of a word's ones, lowest first.
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
