//! Keeping each tile by a chance, 64 tiles at a time.
//!
//! Each tile draws a random fraction, and is kept if the fraction is below the chance. The two are compared one binary
//! digit at a time, and the first digit in which they differ decides. A random word says, for 64 tiles, whether their
//! next digit *differs* from that of the chance. So each word decides half of the tiles that are still undecided. It
//! also follows that a tile's fraction depends on the chance: with one seed, 0.49 and 0.5 keep different tiles.
//!
//! A seed must keep its result in every release, so the random words are assigned by place on the grid and not by place
//! in memory. The rows are cut into *runs* of 64 columns, which are numbered in reading order, and run `n` uses the
//! words from `64 * n` on.

use std::mem;

use super::Bitmap;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::lowest_bits;

/// The most runs that are decided together.
const CAPACITY: usize = 64;
/// The digits that are compared before the decided runs are dropped from the list.
const DIGITS_A_PASS: u32 = 5;

impl Bitmap {
    /// `chance` is a fraction of 2^64.
    pub(crate) fn sample(&self, chance: u64, seed: u64) -> Self {
        let pitch = self.pitch();
        let (row_runs, run_bits) = (self.columns.div_ceil(64), lowest_bits(pitch));
        let mut kept = Self::empty(self.rows, self.columns);
        let mut random = WyRand::new(seed);
        let mut runs = Runs { starts: [0; _], undecided: [0; _], lucky: [0; _], random: [WyRand(0); _] };
        let mut listed = 0;
        for row_start in (0..self.rows).map(|row| row * pitch) {
            for (index, word) in self.words[row_start / 64..][..row_runs].iter().enumerate() {
                listed = runs.push(listed, row_start + 64 * index, word >> (row_start % 64) & run_bits, random);
                random = random.skip(64);
                if listed == CAPACITY {
                    runs.decide(listed, chance, &mut kept);
                    listed = 0;
                }
            }
        }
        runs.decide(listed, chance, &mut kept);
        kept
    }
}

/// A list of the runs that have undecided tiles.
///
/// Whether one run needs another random word is a coin toss, which the processor cannot predict. So all listed runs
/// draw their words together, in a loop that the compiler vectorises, and the decided ones drop out without a branch.
struct Runs {
    /// The number of each run's first bit in the bitmap.
    starts: [usize; CAPACITY],
    undecided: [u64; CAPACITY],
    /// The tiles that the current pass keeps. Between passes it is all zeros.
    lucky: [u64; CAPACITY],
    random: [WyRand; CAPACITY],
}

impl Runs {
    /// Appends a run to the first `listed` ones, unless it has no undecided tile. Returns the new length of the list.
    #[inline(always)]
    fn push(&mut self, listed: usize, start: usize, undecided: u64, random: WyRand) -> usize {
        (self.starts[listed], self.undecided[listed], self.random[listed]) = (start, undecided, random);
        listed + usize::from(undecided != 0)
    }

    /// Decides all tiles of the first `listed` runs, and adds the lucky ones to `kept`.
    #[inline(never)]
    fn decide(&mut self, mut listed: usize, mut chance: u64, kept: &mut Bitmap) {
        // Once the remaining digits of the chance are all zeros, no further tile can be below it.
        on_cpu!(Level::best(), _cpu => while listed > 0 && chance != 0 {
            for _ in 0..DIGITS_A_PASS.min(u64::BITS - chance.trailing_zeros()) {
                self.compare_digit(listed, (chance >> 63).wrapping_neg());
                chance <<= 1;
            }
            for run in 0..mem::take(&mut listed) {
                kept.flip_from(self.starts[run], mem::take(&mut self.lucky[run]));
                listed = self.push(listed, self.starts[run], self.undecided[run], self.random[run]);
            }
        });
    }

    /// `digit` is the next digit of the chance, as a word of zeros or of ones.
    #[inline(always)]
    fn compare_digit(&mut self, listed: usize, digit: u64) {
        for run in 0..listed.min(CAPACITY) {
            // Where the chance has a one, a fraction that differs has a zero, and so is the smaller.
            let differing = self.undecided[run] & self.random[run].next();
            self.lucky[run] |= differing & digit;
            self.undecided[run] ^= differing;
        }
    }
}

/// Wang Yi's random number generator. It hashes a counter, so it can skip to any word of its stream.
#[derive(Clone, Copy)]
struct WyRand(u64);

impl WyRand {
    const STEP: u64 = 0x2d35_8dcc_aa6c_78a5;
    const MASK: u64 = 0x8bb8_4b93_962e_acc9;

    /// Scrambles the seed as SplitMix64 does, so that neighbouring seeds start far apart.
    fn new(seed: u64) -> Self {
        let mut state = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(state ^ state >> 31)
    }

    #[inline(always)]
    fn skip(self, words: u64) -> Self {
        Self(self.0.wrapping_add(Self::STEP.wrapping_mul(words)))
    }

    #[inline(always)]
    fn next(&mut self) -> u64 {
        *self = self.skip(1);
        let (high, low) = wide_product(self.0, self.0 ^ Self::MASK);
        high ^ low
    }
}

/// Returns the high and the low word of a product. It multiplies halves of 32 bits, because vector units can do only
/// that.
#[inline(always)]
fn wide_product(left: u64, right: u64) -> (u64, u64) {
    const HALF: u64 = u32::MAX as u64;
    let lows = (left & HALF) * (right & HALF);
    let first_cross = (left >> 32) * (right & HALF) + (lows >> 32);
    let second_cross = (left & HALF) * (right >> 32) + (first_cross & HALF);
    let high = (left >> 32) * (right >> 32) + (first_cross >> 32) + (second_cross >> 32);
    (high, second_cross << 32 | lows & HALF)
}
