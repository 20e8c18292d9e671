//! One row of a field. It is read and written as if it started at the beginning of a lane, even if it is narrow.

use crate::engine::simd::counter::nonzero;
use crate::engine::simd::cpu::Plain;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane};

pub(crate) struct FieldRow<W> {
    /// The lanes that the row touches, with all their digits.
    pub(super) words: W,
    /// The number of bits before the row in its lane, which belong to other narrow rows.
    pub(super) offset: usize,
    pub(super) pitch: usize,
    pub(crate) digits: usize,
}

impl<W: AsRef<[u64]>> FieldRow<W> {
    pub(crate) fn lanes(&self) -> usize {
        self.pitch.div_ceil(LANE_TILES)
    }

    /// Returns where in `words` one digit of the row's word number `word` is stored.
    #[inline(always)]
    fn index(&self, word: usize, digit: usize) -> usize {
        debug_assert!(64 * word < self.pitch && digit < self.digits);
        let word = self.offset / 64 + word;
        (word / LANE_WORDS * self.digits + digit) * LANE_WORDS + word % LANE_WORDS
    }

    /// A mask of as many bits as the row has in one word.
    #[inline(always)]
    fn own_bits(&self) -> u64 {
        u64::MAX >> 64usize.saturating_sub(self.pitch)
    }

    #[inline(always)]
    pub(crate) fn word(&self, word: usize, digit: usize) -> u64 {
        self.words.as_ref()[self.index(word, digit)] >> (self.offset % 64) & self.own_bits()
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize, digit: usize) -> Lane {
        self.own_part(Lane(self.words.as_ref().as_chunks().0[lane * self.digits + digit]))
    }

    /// Returns the tiles of a lane whose number is not zero.
    #[inline(always)]
    pub(crate) fn any(&self, lane: usize) -> Lane {
        self.own_part(nonzero(Plain, &self.words.as_ref().as_chunks().0[lane * self.digits..][..self.digits]))
    }

    /// Moves the row's bits to the start of a stored lane, and clears those of other rows.
    #[inline(always)]
    fn own_part(&self, Lane(words): Lane) -> Lane {
        let first = self.offset / 64 % LANE_WORDS;
        Lane(match self.pitch {
            LANE_TILES.. => words,
            65.. => [words[first], words[first | 1], 0, 0],
            _ => [words[first] >> (self.offset % 64) & self.own_bits(), 0, 0, 0],
        })
    }
}

impl FieldRow<&mut [u64]> {
    /// Overwrites one digit in one word of the row, and leaves the other rows in that word alone.
    #[inline(always)]
    fn set_word(&mut self, word: usize, digit: usize, bits: u64) {
        let (index, shift) = (self.index(word, digit), self.offset % 64);
        self.words[index] ^= (self.words[index] ^ bits << shift) & self.own_bits() << shift;
    }

    #[inline(always)]
    pub(crate) fn set_lane(&mut self, lane: usize, digit: usize, Lane(words): Lane) {
        if self.pitch >= LANE_TILES {
            self.words.as_chunks_mut().0[lane * self.digits + digit] = words;
        } else {
            self.set_word(0, digit, words[0]);
            if self.pitch > 64 {
                self.set_word(1, digit, words[1]);
            }
        }
    }

    /// Gives `value` to `tiles` in one lane.
    #[inline(always)]
    pub(crate) fn put_lane(&mut self, lane: usize, tiles: Lane, value: u8) {
        for digit in 0..self.digits {
            self.set_lane(lane, digit, self.lane(lane, digit) & !tiles | tiles & Lane::digit_of(value, digit));
        }
    }
}
