//! How many threads to use, and starting one on a system that may refuse.

use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::{hint, io, thread};

/// A thread needs a little memory beside its stack, and panics when it finds none.
const HEADROOM: usize = 1 << 20;

/// The threads for work that keeps them busy: as many as were asked for, but at most one a core, which is the default.
pub fn thread_count(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.map_or(cores, |asked| asked.min(cores))
}

/// Starts a thread with `stack` bytes of stack, and waits until it runs. It is never joined.
pub fn start_thread(stack: usize, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve(stack + HEADROOM).map_err(|_| io::ErrorKind::OutOfMemory)?;
    drop(hint::black_box(trial));
    let (started, has_started) = mpsc::sync_channel(1);
    thread::Builder::new().stack_size(stack).spawn(move || {
        let _ = started.send(());
        work();
    })?;
    has_started.recv().map_err(io::Error::other)
}
