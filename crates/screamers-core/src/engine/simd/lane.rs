//! A lane: one bit for each of a run of neighbouring tiles, westmost in the lowest bit.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::{iter, slice};

use super::cpu::Cpu;

/// All that the kernel needs of a lane in a register.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl Bits for u64 {}
impl Bits for Wide {}

/// 256 tiles as plain words.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wide(pub(crate) [u64; 4]);

// Spelt out for each word, since a debug build would pay for a loop in every operation of the kernel.
macro_rules! word_by_word {
    ($($name:ident $method:ident $operator:tt),*) => {$(
        impl $name for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let Self([a, b, c, d]) = self;
                Self([a $operator e, b $operator f, c $operator g, d $operator h])
            }
        }
    )*};
}
word_by_word!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([!a, !b, !c, !d])
    }
}

/// A lane in memory: one word, or four.
pub(crate) trait Lane: Copy + Default + Eq {
    const WORDS: usize = size_of::<Self>() / size_of::<u64>();

    /// The same lane in registers.
    type Loaded<C: Cpu>: Bits;

    fn all_in(words: &[u64]) -> &[Self];
    fn all_in_mut(words: &mut [u64]) -> &mut [Self];
    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];
    fn load<C: Cpu>(self, cpu: C) -> Self::Loaded<C>;
    fn store<C: Cpu>(bits: Self::Loaded<C>) -> Self;

    /// The same word for every 64 tiles.
    fn splat(word: u64) -> Self;

    /// Moves every bit one tile east, taking in the eastmost bit of the lane to the `west`.
    fn step_east<C: Cpu>(bits: Self::Loaded<C>, west: Self::Loaded<C>) -> Self::Loaded<C>;
}

impl Lane for u64 {
    type Loaded<C: Cpu> = u64;

    #[inline(always)]
    fn all_in(words: &[u64]) -> &[u64] {
        words
    }

    #[inline(always)]
    fn all_in_mut(words: &mut [u64]) -> &mut [u64] {
        words
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        slice::from_ref(self)
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        slice::from_mut(self)
    }

    #[inline(always)]
    fn load<C: Cpu>(self, _: C) -> u64 {
        self
    }

    #[inline(always)]
    fn store<C: Cpu>(bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn splat(word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn step_east<C: Cpu>(bits: u64, west: u64) -> u64 {
        bits << 1 | west >> 63
    }
}

impl Lane for [u64; 4] {
    type Loaded<C: Cpu> = C::Wide;

    #[inline(always)]
    fn all_in(words: &[u64]) -> &[Self] {
        words.as_chunks().0
    }

    #[inline(always)]
    fn all_in_mut(words: &mut [u64]) -> &mut [Self] {
        words.as_chunks_mut().0
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self
    }

    #[inline(always)]
    fn load<C: Cpu>(self, cpu: C) -> C::Wide {
        cpu.load(self)
    }

    #[inline(always)]
    fn store<C: Cpu>(bits: C::Wide) -> Self {
        C::store(bits)
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        [word, word, word, word]
    }

    #[inline(always)]
    fn step_east<C: Cpu>(bits: C::Wide, west: C::Wide) -> C::Wide {
        C::step_east(bits, west)
    }
}

/// A word of ones where that binary digit of `value` is one, and else of zeros.
#[inline(always)]
pub(crate) fn digit_of(value: u8, digit: usize) -> u64 {
    ((value >> digit & 1) as u64).wrapping_neg()
}

/// The places of a word's ones, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
