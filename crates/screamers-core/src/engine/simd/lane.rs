//! A lane has one bit for each of 256 consecutive tiles. The first tile is the lowest bit of the first word.

use std::iter;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub(crate) const LANE_TILES: usize = 256;
pub(crate) const LANE_WORDS: usize = 4;

/// A lane in memory.
pub(crate) type Words = [u64; LANE_WORDS];

/// A lane in registers. `<<` and `>>` shift each word separately, and the amount must be below 64.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Returns the four words that start `SKIPPED` words into this lane and continue in `next`.
    fn slide<const SKIPPED: usize>(self, next: Self) -> Self;

    /// Swaps the first word with the second, and the third with the fourth.
    fn swap_pairs(self) -> Self;

    fn words(self) -> Words;
}

/// A lane in plain registers, which every processor has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lane(pub(crate) Words);

impl Lane {
    pub(crate) const EMPTY: Self = Self([0; LANE_WORDS]);

    /// Unlike `==`, this keeps the words in registers.
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        let Self([a, b, c, d]) = self;
        a | b | c | d == 0
    }

    /// A lane in which the first `tiles` tiles are set.
    #[inline(always)]
    pub(crate) fn first(tiles: usize) -> Self {
        let word = |before: usize| lowest_bits(tiles.saturating_sub(before));
        Self([word(0), word(64), word(128), word(192)])
    }

    /// A lane in which every tile has that binary digit of `value`.
    #[inline(always)]
    pub(crate) fn digit_of(value: u8, digit: usize) -> Self {
        Self([((value >> digit & 1) as u64).wrapping_neg(); LANE_WORDS])
    }
}

// The operators are written out for each word, because an unoptimised build would pay for a loop in every operation of
// the kernel.
macro_rules! word_by_word {
    ($($name:ident $method:ident $operator:tt),*; $($shift:ident $shift_method:ident $shift_operator:tt),*) => {
        $(impl $name for Lane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let Self([a, b, c, d]) = self;
                Self([a $operator e, b $operator f, c $operator g, d $operator h])
            }
        })*

        $(impl $shift<u32> for Lane {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, by: u32) -> Self {
                let Self([a, b, c, d]) = self;
                Self([a $shift_operator by, b $shift_operator by, c $shift_operator by, d $shift_operator by])
            }
        })*
    };
}
word_by_word!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^; Shl shl <<, Shr shr >>);

impl Not for Lane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([!a, !b, !c, !d])
    }
}

impl Bits for Lane {
    #[inline(always)]
    fn slide<const SKIPPED: usize>(self, Self([e, f, g, h]): Self) -> Self {
        let Self([a, b, c, d]) = self;
        let both = [a, b, c, d, e, f, g, h];
        Self([both[SKIPPED], both[SKIPPED + 1], both[SKIPPED + 2], both[SKIPPED + 3]])
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([b, a, d, c])
    }

    #[inline(always)]
    fn words(self) -> Words {
        self.0
    }
}

/// Returns a word whose lowest `count` bits are set. From 64 on, that is all of them.
#[inline(always)]
pub(crate) fn lowest_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// Returns the indices of the bits that are set in a word, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
