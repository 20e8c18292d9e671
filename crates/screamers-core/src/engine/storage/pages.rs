//! Memory in huge pages. Touching a large world's memory 4 KiB at a time is a quarter of reading and printing it.

use memmap2::{Advice, MmapMut};

const PAGE_BYTES: usize = 2 << 20;

/// Words that start as zeros, at the start of a page.
pub(crate) struct Pages {
    map: MmapMut,
    start: usize,
    end: usize,
}

impl Pages {
    /// `None` if `room` words would not fill a page, or the system refuses.
    #[inline]
    pub(crate) fn new(room: usize) -> Option<Self> {
        let bytes = room.checked_mul(size_of::<u64>()).filter(|&bytes| bytes >= PAGE_BYTES)?;
        let map = MmapMut::map_anon(bytes + PAGE_BYTES).ok()?;
        let start = map.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        // Where the advice is not taken, small pages will do.
        let _ = map.advise_range(Advice::HugePage, start, bytes / PAGE_BYTES * PAGE_BYTES);
        Some(Self { map, start, end: start })
    }

    pub(crate) fn room(&self) -> usize {
        (self.map.len() - PAGE_BYTES) / size_of::<u64>()
    }

    pub(crate) fn resize(&mut self, length: usize) {
        self.end = self.start + length * size_of::<u64>();
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.map[self.start..self.end])
    }

    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.map[self.start..self.end])
    }
}
