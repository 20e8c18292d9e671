//! A vector of words in which no lane straddles two cache lines.

use std::ops::{Deref, DerefMut};

use crate::SizeError;

const LANE_BYTES: usize = 32;
/// The most words that may have to be skipped.
const SLACK: usize = LANE_BYTES / size_of::<u64>() - 1;

/// Allocators align words to 16 bytes at best, so the first few of the buffer may go unused.
#[derive(Default)]
pub(super) struct Aligned {
    buffer: Vec<u64>,
    skipped: usize,
}

impl Aligned {
    /// Makes room for `length` words in all.
    pub(super) fn reserve(&mut self, length: usize) -> Result<(), SizeError> {
        self.buffer
            .try_reserve_exact((length + SLACK).saturating_sub(self.buffer.len()))
            .map_err(SizeError::refused)?;
        self.align();
        Ok(())
    }

    /// Appends zeros, within the room that was reserved.
    pub(super) fn grow(&mut self, length: usize) {
        self.buffer.resize(self.skipped + length, 0);
    }

    pub(super) fn copy_from(&mut self, words: &[u64]) {
        if self.buffer.capacity() < words.len() + SLACK {
            self.buffer = Vec::with_capacity(words.len() + SLACK);
        }
        self.skipped = self.misaligned_words();
        self.buffer.clear();
        self.buffer.extend_from_slice(&[0; SLACK]);
        self.buffer.truncate(self.skipped);
        self.buffer.extend_from_slice(words);
    }

    fn misaligned_words(&self) -> usize {
        self.buffer.as_ptr().addr().wrapping_neg() % LANE_BYTES / size_of::<u64>()
    }

    /// The buffer may have moved.
    fn align(&mut self) {
        let (length, skipped) = (self.len(), self.misaligned_words());
        if skipped != self.skipped {
            self.buffer.resize(length + SLACK, 0);
            self.buffer.copy_within(self.skipped..self.skipped + length, skipped);
            self.buffer.truncate(skipped + length);
            self.skipped = skipped;
        }
    }
}

impl Deref for Aligned {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.buffer[self.skipped..]
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.buffer[self.skipped..]
    }
}
