//! `--threads`, and starting the thread pool.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::{io, thread};

use command_io::{count_in, thread_count};
use rayon::{ThreadBuilder, ThreadPoolBuildError, ThreadPoolBuilder};
use screamers_core::World;

#[derive(clap::Args)]
pub(crate) struct ThreadArgs {
    /// Threads for large jobs, at most one for each core [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count_in::<NonZeroUsize>(1..=1024))]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    /// Starts the pool if the world is large enough to use it.
    pub(crate) fn start_for(&self, world: &World) -> anyhow::Result<()> {
        if world.rows() * world.columns() >= World::MIN_PARALLEL_TILES {
            self.start_with_caller()?;
        }
        Ok(())
    }

    /// Starts a pool in which the calling thread is one of the workers.
    pub(crate) fn start_with_caller(&self) -> anyhow::Result<()> {
        Ok(start_pool(thread_count(self.threads).get(), Caller::Joins)?)
    }

    /// Starts the pool for a caller that runs worlds on threads of its own, and returns how many of those it may start.
    pub(crate) fn start(&self) -> anyhow::Result<NonZeroUsize> {
        let count = thread_count(self.threads);
        start_pool(count.get(), if count == NonZeroUsize::MIN { Caller::Joins } else { Caller::StaysOut })?;
        Ok(count)
    }
}

/// Whether the thread that starts the pool counts as one of its threads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caller {
    Joins,
    StaysOut,
}

/// Starts rayon's global pool with as many of `threads` as the system grants.
fn start_pool(threads: usize, caller: Caller) -> Result<(), ThreadPoolBuildError> {
    // rayon can build its global pool only once, and gives up if the system refuses a thread. So the threads are started
    // first, and the pool is sized to those that exist.
    let mut idle: Vec<_> =
        (usize::from(caller == Caller::Joins)..threads).map_while(|_| start_idle_thread().ok()).collect();
    let pool = match idle.len() {
        granted @ 1.. if caller == Caller::StaysOut => ThreadPoolBuilder::new().num_threads(granted),
        granted => ThreadPoolBuilder::new().num_threads(1 + granted).use_current_thread(),
    };
    let hand_over = |worker| {
        idle.pop().and_then(|thread| thread.send(worker).ok()).ok_or_else(|| io::Error::other("a thread has died"))
    };
    pool.spawn_handler(hand_over).build_global()
}

/// Starts a thread that waits to be sent one of rayon's workers, and then runs it.
fn start_idle_thread() -> io::Result<SyncSender<ThreadBuilder>> {
    let (sender, workers) = mpsc::sync_channel::<ThreadBuilder>(1);
    thread::Builder::new().spawn(move || workers.into_iter().for_each(ThreadBuilder::run))?;
    Ok(sender)
}
