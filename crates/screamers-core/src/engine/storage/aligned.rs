//! A vector of words in which no lane straddles two cache lines.

use std::ops::{Deref, DerefMut};

use super::pages::Pages;
use crate::SizeError;

const LANE_BYTES: usize = 32;
/// The most words that may have to be skipped.
const SLACK: usize = LANE_BYTES / size_of::<u64>() - 1;

#[derive(Default)]
pub(crate) struct Aligned {
    /// Allocators align words to 16 bytes at best, so the first few may go unused.
    heap: Vec<u64>,
    skipped: usize,
    /// Where the words are instead, if they are many and the system has such pages.
    pages: Option<Pages>,
}

impl Aligned {
    pub(crate) fn zeroed(length: usize) -> Result<Self, SizeError> {
        let mut words = Self::default();
        words.reserve(length)?;
        words.resize(length);
        Ok(words)
    }

    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        let mut copy = Self::default();
        copy.reserve(self.len())?;
        copy.replace_with(self);
        Ok(copy)
    }

    /// Makes room for `length` words in all.
    pub(crate) fn reserve(&mut self, length: usize) -> Result<(), SizeError> {
        if length <= self.room() {
            return Ok(());
        }
        let mut larger = Self { pages: Pages::new(length), ..Self::default() };
        if larger.pages.is_none() {
            larger.heap.try_reserve_exact(length + SLACK).map_err(SizeError::refused)?;
        }
        larger.replace_with(self);
        *self = larger;
        Ok(())
    }

    /// Appends zeros within the room that was reserved, or drops some that were never written.
    pub(crate) fn resize(&mut self, length: usize) {
        match &mut self.pages {
            Some(pages) => pages.resize(length),
            None => self.heap.resize(self.skipped + length, 0),
        }
    }

    fn room(&self) -> usize {
        self.pages.as_ref().map_or(self.heap.capacity().saturating_sub(SLACK), Pages::room)
    }

    #[inline]
    fn replace_with(&mut self, words: &[u64]) {
        if let Some(pages) = &mut self.pages {
            pages.resize(words.len());
            pages.words_mut().copy_from_slice(words);
        } else if self.heap.capacity() > 0 {
            self.skipped = self.heap.as_ptr().addr().wrapping_neg() % LANE_BYTES / size_of::<u64>();
            self.heap.clear();
            self.heap.extend_from_slice(&[0; SLACK]);
            self.heap.truncate(self.skipped);
            self.heap.extend_from_slice(words);
        }
    }
}

impl From<&[u64]> for Aligned {
    fn from(words: &[u64]) -> Self {
        let pages = Pages::new(words.len());
        let heap = Vec::with_capacity(if pages.is_some() { 0 } else { words.len() + SLACK });
        let mut copy = Self { heap, skipped: 0, pages };
        copy.replace_with(words);
        copy
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        Self::from(&self[..])
    }

    fn clone_from(&mut self, source: &Self) {
        if source.len() <= self.room() { self.replace_with(source) } else { *self = source.clone() }
    }
}

impl Deref for Aligned {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        match &self.pages {
            Some(pages) => pages.words(),
            None => &self.heap[self.skipped..],
        }
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        match &mut self.pages {
            Some(pages) => pages.words_mut(),
            None => &mut self.heap[self.skipped..],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On both sides of a huge page.
    const LENGTHS: [usize; 7] = [1, 5, 1000, (1 << 18) - 1, 1 << 18, (1 << 18) + 1, 3 << 18];

    #[test]
    fn words_keep_their_values_and_never_move_within_their_room() {
        let mut words = Aligned::default();
        let mut expected = Vec::new();
        for length in LENGTHS {
            words.reserve(length).unwrap();
            let start = words.as_ptr();
            let room = words.room();
            assert!((length..length + 8).contains(&room) && start.addr().is_multiple_of(LANE_BYTES), "{length}");
            words.reserve(room).unwrap();
            words.resize(room);
            expected.resize(room, 0);
            assert!(words.as_ptr() == start && *words == expected, "{length}");
            (words[room - 1], expected[room - 1]) = (7, 7);

            let mut copy = words.clone();
            let start = copy.as_ptr();
            words[0] += 1;
            expected[0] += 1;
            copy.clone_from(&words);
            assert!(copy.as_ptr() == start && *copy == expected, "{length}");
        }
    }
}
