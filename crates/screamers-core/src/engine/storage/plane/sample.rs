//! Keeping each tile by a chance, 64 tiles at a time.
//!
//! A tile is kept if a random fraction of its own is below the chance. The two are compared a binary digit at a time, and
//! the first digit in which they differ decides. So one random word decides half of the tiles that are still undecided.
//!
//! A seed must keep its result in every release. So the random words go by the place on the grid, and not in memory: the
//! rows are cut into runs of 64 columns, which are numbered in reading order, and run `n` has the words from `64 * n` on.

use std::array;

use super::Plane;
use crate::engine::simd::lane::lowest_bits;

/// The digits that are compared before asking whether a tile is still undecided. After so many there seldom is one.
const BATCH: usize = 8;

impl Plane {
    /// `chance` is a fraction of 2^64.
    pub(crate) fn sample(&self, chance: u64, seed: u64) -> Self {
        let lottery = Lottery::new(chance, seed);
        let pitch = self.pitch();
        let row_runs = self.columns.div_ceil(64);
        let mut kept = self.clone();
        if pitch >= 64 {
            for (row, words) in kept.words.chunks_exact_mut(pitch / 64).enumerate() {
                for (run, tiles) in (row * row_runs..).zip(words) {
                    *tiles = lottery.keep(*tiles, run);
                }
            }
        } else {
            for row in 0..self.rows {
                let (word, shift) = (row * pitch / 64, row * pitch % 64);
                let tiles = self.words[word] >> shift & lowest_bits(pitch);
                kept.words[word] ^= (tiles ^ lottery.keep(tiles, row)) << shift;
            }
        }
        kept
    }
}

struct Lottery {
    /// The chance's binary digits, highest first, each as a word of zeros or of ones.
    digits: [u64; 64],
    random: WyRand,
}

impl Lottery {
    fn new(chance: u64, seed: u64) -> Self {
        Self { digits: array::from_fn(|digit| (chance << digit >> 63).wrapping_neg()), random: WyRand::new(seed) }
    }

    #[inline(always)]
    fn keep(&self, tiles: u64, run: usize) -> u64 {
        let mut random = self.random.skip(64 * run as u64);
        let mut undecided = tiles;
        let mut kept = 0;
        for digits in self.digits.as_chunks::<BATCH>().0 {
            if undecided == 0 {
                break;
            }
            for digit in digits {
                // Where the fraction differs from a one it has a zero, and so is the smaller.
                let differing = undecided & random.next();
                kept |= differing & digit;
                undecided ^= differing;
            }
        }
        kept
    }
}

/// Wang Yi's generator, which hashes a counter and so can start at any of its words.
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
        let product = u128::from(self.0) * u128::from(self.0 ^ Self::MASK);
        (product >> 64) as u64 ^ product as u64
    }
}
