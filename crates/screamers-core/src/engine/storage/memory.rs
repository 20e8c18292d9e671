//! The memory of a world: one allocation of words, in which no lane straddles two cache lines.

use std::ops::{Deref, DerefMut};

use crate::SizeError;
use crate::engine::simd::lane::{LANE_WORDS, Words};

#[derive(Default)]
pub(crate) struct Memory {
    allocation: Allocation,
    /// The words before this one are skipped, because allocators align to only half a lane.
    start: usize,
    end: usize,
}

enum Allocation {
    Heap(Vec<u64>),
    #[cfg(all(feature = "huge-pages", target_os = "linux"))]
    HugePages(memmap2::MmapMut),
}

impl Default for Allocation {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl Memory {
    /// Allocates `length` words of zeros. The system backs a large allocation only where it is written.
    pub(crate) fn zeroed(length: usize) -> Result<Self, SizeError> {
        if let Some(memory) = Self::in_huge_pages(length) {
            return Ok(memory);
        }
        let heap = bytemuck::try_zeroed_vec(length + LANE_WORDS).map_err(|()| SizeError::OutOfMemory)?;
        let start = words_to_skip(heap.as_ptr(), size_of::<Words>());
        Ok(Self { allocation: Allocation::Heap(heap), start, end: start + length })
    }

    #[inline]
    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        if let Some(mut copy) = Self::in_huge_pages(self.len()) {
            copy.copy_from_slice(self);
            return Ok(copy);
        }
        // This does not start from `zeroed`, because clearing the words first would be wasted work.
        let mut heap = Vec::new();
        heap.try_reserve_exact(self.len() + LANE_WORDS).map_err(SizeError::refused)?;
        let start = words_to_skip(heap.as_ptr(), size_of::<Words>());
        heap.extend_from_slice(&[0; LANE_WORDS]);
        heap.truncate(start);
        heap.extend_from_slice(self);
        Ok(Self { allocation: Allocation::Heap(heap), start, end: start + self.len() })
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.end = self.end.min(self.start + length);
    }

    /// Returns `None` if the words would not fill a huge page, or if there are no huge pages to be had.
    ///
    /// With ordinary pages, a quarter of the time to read and print a large world goes into page faults.
    #[inline]
    fn in_huge_pages(length: usize) -> Option<Self> {
        const PAGE_BYTES: usize = 2 << 20;
        let bytes = length.checked_mul(size_of::<u64>())?;
        if bytes >= PAGE_BYTES {
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            if let Ok(map) = memmap2::MmapMut::map_anon(bytes.checked_add(PAGE_BYTES)?) {
                let start = words_to_skip(map.as_ptr().cast(), PAGE_BYTES);
                // If the system ignores the advice, the mapping still works with ordinary pages.
                let whole_pages = bytes / PAGE_BYTES * PAGE_BYTES;
                let _ = map.advise_range(memmap2::Advice::HugePage, start * size_of::<u64>(), whole_pages);
                return Some(Self { allocation: Allocation::HugePages(map), start, end: start + length });
            }
        }
        None
    }
}

/// The distance from `address` to the next multiple of `alignment` bytes.
fn words_to_skip(address: *const u64, alignment: usize) -> usize {
    address.addr().wrapping_neg() % alignment / size_of::<u64>()
}

impl Clone for Memory {
    #[inline]
    fn clone(&self) -> Self {
        self.try_clone().expect("the system refused the memory for a copy of the world")
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.len() == source.len() { self.copy_from_slice(source) } else { *self = source.clone() }
    }
}

impl Deref for Memory {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        match &self.allocation {
            Allocation::Heap(heap) => &heap[self.start..self.end],
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Allocation::HugePages(map) => &bytemuck::cast_slice(map)[self.start..self.end],
        }
    }
}

impl DerefMut for Memory {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        match &mut self.allocation {
            Allocation::Heap(heap) => &mut heap[self.start..self.end],
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Allocation::HugePages(map) => &mut bytemuck::cast_slice_mut(map)[self.start..self.end],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_and_its_copies_are_aligned_on_both_sides_of_a_huge_page() {
        let is_aligned = |memory: &Memory| memory.as_ptr().addr().is_multiple_of(size_of::<Words>());
        let mut reused = Memory::default();
        for length in [1, 5, 1000, (1 << 18) - 1, 1 << 18, (1 << 18) + 1, 3 << 18, 2] {
            let mut memory = Memory::zeroed(length).unwrap();
            assert!(is_aligned(&memory) && *memory == vec![0; length], "{length}");
            memory[length - 1] = 7;
            let copy = memory.clone();
            assert!(is_aligned(&copy) && *copy == *memory, "{length}");

            reused.clone_from(&memory);
            let address = reused.as_ptr();
            memory[0] += 1;
            reused.clone_from(&memory);
            assert!(is_aligned(&reused) && reused.as_ptr() == address && *reused == *memory, "{length}");
        }
    }
}
