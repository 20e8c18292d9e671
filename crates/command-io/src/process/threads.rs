//! How many threads to use.

use std::num::NonZeroUsize;
use std::thread;

/// Returns the number of threads for CPU-bound work. That is one for each core, unless the user `asked` for fewer.
pub fn thread_count(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.map_or(cores, |asked| asked.min(cores))
}
