//! How many threads to use.

use std::num::NonZeroUsize;
use std::thread;

/// The threads for work that keeps them busy: as many as were asked for, but at most one a core, which is the default.
pub fn thread_count(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.map_or(cores, |asked| asked.min(cores))
}
