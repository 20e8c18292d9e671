//! The memory of dropped bitmaps, kept for the next ones.
//!
//! A turn of house rules makes and drops a dozen sets. The system's allocator returns blocks of their size to the
//! operating system at once, so every new set would begin with page faults, which cost more than the work on it.

use std::cell::RefCell;

/// Each thread keeps at most 32 MiB, which is enough for house rules on 4096 by 4096 tiles.
const MAX_WORDS: usize = (32 << 20) / size_of::<u64>();
const MAX_BUFFERS: usize = 16;

thread_local! {
    /// The oldest buffer comes first.
    static SPARES: RefCell<Vec<Vec<u64>>> = const { RefCell::new(Vec::new()) };
}

/// Returns a spare buffer of exactly `length` words, with its old contents. It picks the newest, which is the most
/// likely to be in the cache.
pub(super) fn take(length: usize) -> Option<Vec<u64>> {
    with_spares(|spares| spares.iter().rposition(|words| words.len() == length).map(|index| spares.remove(index)))?
}

/// Keeps a buffer for [`take`], and frees the oldest ones if there are too many.
pub(super) fn keep(words: Vec<u64>) {
    if words.len() > MAX_WORDS {
        return;
    }
    with_spares(|spares| {
        spares.push(words);
        while spares.len() > MAX_BUFFERS || spares.iter().map(Vec::len).sum::<usize>() > MAX_WORDS {
            spares.remove(0);
        }
    });
}

/// Returns `None` if the thread is ending and has already dropped its list.
fn with_spares<T>(work: impl FnOnce(&mut Vec<Vec<u64>>) -> T) -> Option<T> {
    SPARES.try_with(|spares| work(&mut spares.borrow_mut())).ok()
}
