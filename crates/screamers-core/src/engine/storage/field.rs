//! A field: a number for every tile, stored as a plane of bits for each binary digit.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut, Range};

use super::layout::Layout;
use super::memory::Memory;
use super::row::FieldRow;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Words};
use crate::{Position, SizeError};

/// A field's words, borrowed or owned, with what is needed to find a tile in them.
///
/// The planes are interleaved, so that each counter is contiguous: all digits of one lane come before those of the
/// next.
#[derive(Clone, Copy)]
pub(crate) struct Field<W> {
    pub(crate) words: W,
    pub(crate) digits: usize,
    /// The bits that a row takes in each plane, including its padding.
    pitch: usize,
    pub(crate) rows: usize,
    /// Each stored row belongs this many rows further south, wrapping round the edge. That moves sheep without a copy.
    pub(crate) drift: usize,
}

/// Groups a field's words into a counter for each lane.
#[inline(always)]
pub(crate) fn as_counters<const DIGITS: usize>(words: &mut [u64]) -> &mut [[Words; DIGITS]] {
    words.as_chunks_mut().0.as_chunks_mut().0
}

/// Returns the number that one tile has in a stored counter.
#[inline(always)]
pub(crate) fn number_at(counter: &[Words], word: usize, bit: usize) -> u8 {
    counter.iter().rfold(0, |number, plane| 2 * number + (plane[word] >> bit & 1)) as u8
}

/// Compiles an expression once for each usual value of a variable, and once more for all other values.
///
/// In each copy the variable is a constant, so the compiler can unroll the loops that depend on it. The usual values
/// are listed after a semicolon. They default to 1 to 4, the numbers of digits that most fields have.
macro_rules! with_constant {
    ($digits:ident => $body:expr) => {
        with_constant!($digits => $body; 1, 2, 3, 4)
    };
    ($digits:ident => $body:expr; $($usual:literal),*) => {
        match $digits {
            $($usual => {
                let $digits = $usual;
                $body
            })*
            _ => $body,
        }
    };
}
pub(crate) use with_constant;

impl<W> Field<W> {
    #[inline(always)]
    pub(super) fn new(words: W, digits: usize, pitch: usize, rows: usize) -> Self {
        Self { words, digits, pitch, rows, drift: 0 }
    }

    /// Returns the index of a row's first bit in its plane.
    #[inline(always)]
    fn start_of(&self, row: usize) -> usize {
        debug_assert!(row < self.rows);
        (if row < self.drift { row + self.rows } else { row } - self.drift) * self.pitch
    }

    /// Returns the range of words that holds a row's lanes, and the number of bits before the row in its first lane.
    #[inline(always)]
    fn locate_row(&self, row: usize) -> (Range<usize>, usize) {
        let start = self.start_of(row);
        let first = start / LANE_TILES * self.digits * LANE_WORDS;
        (first..first + self.pitch.div_ceil(LANE_TILES) * self.digits * LANE_WORDS, start % LANE_TILES)
    }

    /// Returns the range of stored lanes that make up a tile's counter, and the tile's word and bit in each of them.
    #[inline(always)]
    fn locate(&self, Position { row, column }: Position) -> (Range<usize>, usize, usize) {
        debug_assert!(column < self.pitch);
        let tile = self.start_of(row) + column;
        let first = tile / LANE_TILES * self.digits;
        (first..first + self.digits, tile % LANE_TILES / 64, tile % 64)
    }
}

impl<W: Deref<Target = [u64]>> Field<W> {
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> FieldRow<&[u64]> {
        let (span, offset) = self.locate_row(row);
        FieldRow { words: &self.words[span], offset, pitch: self.pitch, digits: self.digits }
    }

    /// Returns the counter of a lane. Lanes are numbered from the north of the world, whatever the drift.
    #[inline(always)]
    pub(crate) fn counter(&self, lane: usize) -> &[Words] {
        let planes = self.words.as_chunks().0;
        let first = lane * self.digits;
        let drifted = self.wrapped_lanes() * self.digits;
        &planes[if first < drifted { first + planes.len() } else { first } - drifted..][..self.digits]
    }

    /// Whether a tile is set, in a field of one digit.
    #[inline(always)]
    pub(crate) fn has(&self, Position { row, column }: Position) -> bool {
        debug_assert_eq!(self.digits, 1);
        let tile = self.start_of(row) + column;
        self.words[tile / 64] >> (tile % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn get(&self, position: Position) -> u8 {
        let (planes, word, bit) = self.locate(position);
        let counter = &self.words.as_chunks::<LANE_WORDS>().0[planes];
        let digits = self.digits;
        with_constant!(digits => number_at(&counter[..digits], word, bit))
    }

    /// Returns the stored word of each digit at `position`, shifted down so that this tile is its lowest bit.
    #[inline(always)]
    pub(crate) fn digits_from(&self, position: Position) -> impl Iterator<Item = u64> {
        let (planes, word, bit) = self.locate(position);
        self.words.as_chunks::<LANE_WORDS>().0[planes].iter().map(move |plane| plane[word] >> bit)
    }

    /// Returns the words of the northern rows and those of the southern rows, which the drift has swapped in memory.
    pub(crate) fn north_and_south(&self) -> [&[u64]; 2] {
        let (south, north) = self.words.split_at(self.words.len() - self.wrapped_lanes() * self.digits * LANE_WORDS);
        [north, south]
    }

    /// Returns how many lanes of a plane have drifted round the edge. They are stored last, but lie in the north.
    #[inline(always)]
    pub(crate) fn wrapped_lanes(&self) -> usize {
        debug_assert!(self.drift == 0 || self.pitch >= LANE_TILES);
        self.drift * self.pitch / LANE_TILES
    }

    /// Returns all words from north to south, in slices whose lengths do not depend on the drift. Equal fields
    /// therefore give equal slices, which comparing and hashing rely on.
    fn slices(&self) -> impl Iterator<Item = &[u64]> {
        let length = if self.pitch >= LANE_TILES { self.pitch / 64 * self.digits } else { self.words.len() };
        self.north_and_south().into_iter().flat_map(move |words| words.chunks(length.max(1)))
    }
}

impl<W: DerefMut<Target = [u64]>> Field<W> {
    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> FieldRow<&mut [u64]> {
        let (span, offset) = self.locate_row(row);
        FieldRow { words: &mut self.words[span], offset, pitch: self.pitch, digits: self.digits }
    }

    /// Inverts a tile, in a field of one digit.
    #[inline(always)]
    pub(crate) fn flip(&mut self, Position { row, column }: Position) {
        debug_assert_eq!(self.digits, 1);
        let tile = self.start_of(row) + column;
        self.words[tile / 64] ^= 1 << (tile % 64);
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, position: Position, value: u8) {
        debug_assert_eq!(u16::from(value) >> self.digits, 0);
        let (planes, word, bit) = self.locate(position);
        let counter = &mut self.words.as_chunks_mut::<LANE_WORDS>().0[planes];
        let digits = self.digits;
        with_constant!(digits => for (digit, plane) in counter[..digits].iter_mut().enumerate() {
            plane[word] = plane[word] & !(1 << bit) | u64::from(value >> digit & 1) << bit;
        });
    }

    /// Overwrites `tiles` within one word. The lowest bit is the tile at `position`, as in [`Self::digits_from`].
    #[inline(always)]
    pub(crate) fn put_digits(&mut self, position: Position, tiles: u64, digits: impl Iterator<Item = u64>) {
        let (planes, word, bit) = self.locate(position);
        for (plane, digit) in self.words.as_chunks_mut::<LANE_WORDS>().0[planes].iter_mut().zip(digits) {
            plane[word] ^= (plane[word] ^ digit << bit) & tiles << bit;
        }
    }
}

impl Field<Memory> {
    /// Allocates a field of zeros that is laid out like the carcasses of a world.
    pub(crate) fn of_one_digit(layout: &Layout, rows: usize) -> Result<Self, SizeError> {
        Ok(Self::new(Memory::zeroed(layout.lanes(rows) * LANE_WORDS)?, 1, layout.pitch, rows))
    }
}

/// Compares the numbers of all tiles, whatever the drifts. The fields must have the same size and digits.
impl PartialEq for Field<&[u64]> {
    fn eq(&self, other: &Self) -> bool {
        if self.drift == other.drift { self.words == other.words } else { self.slices().eq(other.slices()) }
    }
}

impl Hash for Field<&[u64]> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slices().for_each(|words| u64::hash_slice(words, state));
    }
}
