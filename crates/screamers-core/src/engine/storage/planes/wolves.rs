//! The wolf flags, and every way of writing to the wolves' field.
//!
//! Wolves soon die out in most rows, and a turn is much cheaper where their field can be skipped. So each strip has a
//! flag of one byte, and a flag of 0 guarantees that the strip has no wolf. A turn makes every flag exact. An edit only
//! sets flags, so a flag may stay set after the last wolf of its strip was removed.

use std::ops::Range;

use super::{Planes, split, split_mut, take};
use crate::engine::simd::lane::Words;
use crate::engine::storage::field::{Field, as_counters};
use crate::engine::storage::layout::Layout;

impl Planes {
    /// Whether the world has a wolf. Between an edit and the next turn, it may be `true` when there is none.
    #[inline]
    pub(crate) fn has_wolves(&self) -> bool {
        self.wolf_flags().contains(&1)
    }

    /// If this is `false`, the row has no wolf.
    #[inline(always)]
    pub(crate) fn may_have_wolf(&self, row: usize) -> bool {
        self.wolf_flags()[self.layout.strip_of(row)] != 0
    }

    /// The words of the wolves' field in each strip that may have a wolf.
    pub(crate) fn strips_with_wolves(&self) -> impl Iterator<Item = &[u64]> {
        let (words, flags) = split(&self.memory, self.lengths);
        let length = self.layout.strip_words().wolves;
        let flagged = (0..flags.len()).filter(|&strip| flags[strip] != 0);
        flagged.map(move |strip| &words.wolves[strip * length..][..length])
    }

    /// Lends the wolves' field to a caller that adds wolves only in `rows`. It may remove wolves anywhere.
    #[inline(always)]
    pub(crate) fn wolves_mut(&mut self, rows: Range<usize>) -> Field<&mut [u64]> {
        let (words, flags) = split_mut(&mut self.memory, self.lengths);
        rows.for_each(|row| flags[self.layout.strip_of(row)] = 1);
        Field::new(words.wolves, self.layout.digits().wolves, self.layout.pitch, self.rows)
    }

    /// Like [`wolves_mut`](Self::wolves_mut), for a caller that adds wolves only on the tiles that are set in a bitmap.
    pub(crate) fn wolves_mut_on(&mut self, bitmap: &[Words]) -> Field<&mut [u64]> {
        let (_, flags) = split_mut(&mut self.memory, self.lengths);
        for (flag, tiles) in flags.iter_mut().zip(bitmap.chunks_exact(self.layout.row_lanes())) {
            if *flag == 0 {
                *flag = tiles.as_flattened().iter().any(|&word| word != 0).into();
            }
        }
        self.wolves_mut(0..0)
    }

    /// Removes every wolf.
    pub(crate) fn clear_wolves(&mut self) {
        let (words, flags) = split_mut(&mut self.memory, self.lengths);
        let length = self.layout.strip_words().wolves;
        for (strip, flag) in flags.iter_mut().enumerate() {
            if std::mem::take(flag) != 0 {
                words.wolves[strip * length..][..length].fill(0);
            }
        }
    }

    #[inline(always)]
    fn wolf_flags(&self) -> &[u8] {
        split(&self.memory, self.lengths).1
    }
}

/// What [`Wolves::play_strips`] passes to its callback.
pub(crate) enum Found<'a, const DIGITS: usize> {
    /// One or more consecutive strips without a wolf, which have this many lanes in all.
    NoWolves { lanes: usize },
    /// The lanes of one strip that may have a wolf.
    Wolves(&'a mut [[Words; DIGITS]]),
}

/// The wolves of consecutive strips, with their flags.
pub(crate) struct Wolves<'a> {
    words: &'a mut [u64],
    flags: &'a mut [u8],
}

impl<'a> Wolves<'a> {
    #[inline(always)]
    pub(super) fn new(words: &'a mut [u64], flags: &'a mut [u8]) -> Self {
        Self { words, flags }
    }

    /// Calls `play` for the `strips` from north to south, and updates their flags.
    ///
    /// `play` returns whether the lanes that it was given have a wolf afterwards.
    #[inline(always)]
    pub(crate) fn play_strips<const DIGITS: usize>(
        &mut self,
        strips: Range<usize>,
        strip_lanes: usize,
        mut play: impl FnMut(Found<DIGITS>) -> bool,
    ) {
        let lanes = as_counters(self.words);
        let flags = &mut self.flags[..strips.end];
        let mut strip = strips.start;
        while strip < flags.len() {
            if flags[strip] == 0 {
                let first = strip;
                while strip < flags.len() && flags[strip] == 0 {
                    strip += 1;
                }
                play(Found::NoWolves { lanes: (strip - first) * strip_lanes });
            } else {
                flags[strip] = play(Found::Wolves(&mut lanes[strip * strip_lanes..][..strip_lanes])).into();
                strip += 1;
            }
        }
    }

    /// Lends the counter of one lane to a caller that adds wolves there. `row` is any row that has tiles in that lane.
    #[inline(always)]
    pub(crate) fn lane_mut(&mut self, layout: &Layout, row: usize, lane: usize) -> &mut [Words] {
        self.flags[layout.strip_of(row)] = 1;
        let digits = layout.digits().wolves;
        &mut self.words.as_chunks_mut().0[lane * digits..][..digits]
    }

    pub(super) fn split_off_first(&mut self, strips: usize, words: usize) -> Self {
        Self { words: take(&mut self.words, words), flags: take(&mut self.flags, strips) }
    }
}
