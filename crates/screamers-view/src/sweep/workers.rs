//! Plays a sweep's runs on several threads, and delivers their rows in a fixed order.
//!
//! When a worker takes a batch of runs, it puts a *slot* in a queue: a channel that will carry that batch's rows. The
//! calling thread reads the slots in the order of the queue. The queue is bounded, so workers cannot get far ahead of a
//! slow run or a slow reader.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use screamers_core::GenerateError;

use super::plan::Sweep;
use super::run::{Combination, Row};

/// How often the `receive` callback is called while no row is ready.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How many batches each worker may be ahead of the rows that have been delivered.
const SLOTS_PER_WORKER: usize = 32;
/// Small worlds are run in batches of about this many tiles, because passing each between threads would cost as much as
/// running it.
const BATCH_TILES: usize = 1 << 17;
/// The most runs in a batch. Their rows fit in one atomic write to a pipe, so killing the process never leaves half a
/// row there.
const BATCH_RUNS: usize = 16;

/// A combination, and the seeds to run it on.
type Batch = (Combination, RangeInclusive<u64>);
/// The rows of a batch, or `None` if it was cancelled.
type Outcome = Result<Option<Vec<Row>>, GenerateError>;

impl Sweep {
    /// Plays all runs on up to `threads` threads, and hands their rows to `receive` in order, on this thread.
    ///
    /// The sweep stops when `receive` breaks, and `receive` must then break on any further call too. While no row is
    /// ready, it is called with an empty slice several times a second. If the system refuses threads, fewer are used.
    pub fn run(
        &self,
        threads: NonZeroUsize,
        mut receive: impl FnMut(&[Row]) -> ControlFlow<()>,
    ) -> Result<(), GenerateError> {
        let cores = thread::available_parallelism().unwrap_or(threads);
        let workers = threads.min(cores).get().min(self.runs().try_into().unwrap_or(usize::MAX));
        let batches = &Mutex::new(self.batches());
        let stop = &AtomicBool::new(false);
        let (queue, slots) = mpsc::sync_channel(workers * SLOTS_PER_WORKER);
        thread::scope(|scope| {
            let spawn = |queue| thread::Builder::new().spawn_scoped(scope, move || self.work(batches, &queue, stop));
            let started = std::iter::repeat_n(queue, workers).map_while(|queue| spawn(queue).ok()).count();
            // If no worker could be started, this thread plays the batches itself.
            let result = match started {
                0 => deliver(self.batches(), |batch, observe| self.play(batch, observe), &mut receive),
                _ => deliver(slots, wait_for, &mut receive),
            };
            stop.store(true, Ordering::Relaxed);
            result
        })
    }

    fn batches(&self) -> impl Iterator<Item = Batch> {
        let first = self.parameters.first_seed;
        let last = first + (self.parameters.seeds.get() - 1);
        self.combinations().flat_map(move |combination| {
            let length = (BATCH_TILES / (combination.rows * combination.columns)).clamp(1, BATCH_RUNS);
            let seeds = move |seed: u64| seed..=seed.saturating_add(length as u64 - 1).min(last);
            (first..=last).step_by(length).map(move |seed| (combination, seeds(seed)))
        })
    }

    fn work(
        &self,
        batches: &Mutex<impl Iterator<Item = Batch>>,
        queue: &SyncSender<Receiver<Outcome>>,
        stop: &AtomicBool,
    ) {
        let take = || {
            // The lock is held until the slot is queued, which keeps the slots in order.
            let mut batches = batches.lock().unwrap_or_else(PoisonError::into_inner);
            let batch = batches.next()?;
            let (sender, slot) = mpsc::sync_channel(1);
            queue.send(slot).ok().map(|()| (batch, sender))
        };
        let observe = || if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        while let Some((batch, sender)) = take() {
            // Sending fails only if the calling thread has stopped reading. Then the next `take` ends this loop.
            let _ = sender.send(self.play(batch, observe));
        }
    }

    fn play(&self, (combination, seeds): Batch, mut observe: impl FnMut() -> ControlFlow<()>) -> Outcome {
        seeds.map(|seed| combination.run(seed, self.parameters.turns, &mut observe)).collect()
    }
}

/// Hands the rows of each job to `receive`. `finish` gets those rows, and can be cancelled through its callback.
fn deliver<Job>(
    jobs: impl IntoIterator<Item = Job>,
    finish: impl Fn(Job, &mut dyn FnMut() -> ControlFlow<()>) -> Outcome,
    receive: &mut impl FnMut(&[Row]) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    for job in jobs {
        if finish(job, &mut || receive(&[]))?.is_none_or(|rows| receive(&rows).is_break()) {
            break;
        }
    }
    Ok(())
}

/// Waits for a worker to fill `slot`. Returns `None` if `observe` breaks first, or if the worker panicked, in which
/// case `thread::scope` passes the panic on.
fn wait_for(slot: Receiver<Outcome>, observe: &mut dyn FnMut() -> ControlFlow<()>) -> Outcome {
    loop {
        match slot.recv_timeout(POLL_INTERVAL) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Timeout) if observe().is_continue() => {}
            Err(_) => return Ok(None),
        }
    }
}
