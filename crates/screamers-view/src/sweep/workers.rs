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
const SLOTS_PER_WORKER: usize = 32;
/// Small worlds are run in batches of about this many tiles, because passing each between threads would cost as much as
/// running it.
const BATCH_TILES: usize = 1 << 17;
/// This many rows fit in one atomic write to a pipe, so killing the process never leaves half a row there.
const BATCH_RUNS: usize = 16;

type Batch = (Combination, RangeInclusive<u64>);
/// The rows of a batch, or `None` if it was cancelled.
type Outcome = Result<Option<Vec<Row>>, GenerateError>;

impl Sweep {
    /// Plays all runs on up to `threads` threads, and hands their rows to `receive` in order, on this thread.
    ///
    /// While no row is ready, `receive` is called with an empty slice several times a second, so that it can cancel the
    /// sweep by breaking.
    /// If the system refuses threads, fewer are used, or only this one.
    pub fn run<B>(
        &self,
        threads: NonZeroUsize,
        mut receive: impl FnMut(&[Row]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, GenerateError> {
        let cores = thread::available_parallelism().unwrap_or(threads);
        let workers = threads.min(cores).get().min(self.runs().try_into().unwrap_or(usize::MAX));
        let batches = &Mutex::new(self.batches());
        let stop = &AtomicBool::new(false);
        let (queue, slots) = mpsc::sync_channel(workers * SLOTS_PER_WORKER);
        thread::scope(|scope| {
            let spawn = |queue| thread::Builder::new().spawn_scoped(scope, move || self.work(batches, &queue, stop));
            let started = std::iter::repeat_n(queue, workers).map_while(|queue| spawn(queue).ok()).count();
            if started == 0 {
                return self.run_alone(receive);
            }
            let ending = collect(slots, &mut receive);
            stop.store(true, Ordering::Relaxed);
            ending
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

    /// Plays all runs on the calling thread, for a system that refuses to start any other.
    fn run_alone<B>(&self, mut receive: impl FnMut(&[Row]) -> ControlFlow<B>) -> Result<ControlFlow<B>, GenerateError> {
        let mut ending = ControlFlow::Continue(());
        for batch in self.batches() {
            let rows = self.play(batch, || receive(&[]).map_break(|reason| ending = ControlFlow::Break(reason)))?;
            if let Some(rows) = rows.filter(|_| ending.is_continue()) {
                ending = receive(&rows);
            }
            if ending.is_break() {
                break;
            }
        }
        Ok(ending)
    }

    fn play(&self, (combination, seeds): Batch, mut observe: impl FnMut() -> ControlFlow<()>) -> Outcome {
        seeds.map(|seed| combination.run(seed, self.parameters.turns, &mut observe)).collect()
    }
}

fn collect<B>(
    slots: Receiver<Receiver<Outcome>>,
    receive: &mut impl FnMut(&[Row]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, GenerateError> {
    for slot in slots {
        loop {
            let rows = match slot.recv_timeout(POLL_INTERVAL) {
                Ok(outcome) => outcome?,
                Err(RecvTimeoutError::Timeout) => None,
                // The slot's worker panicked. `thread::scope` will pass the panic on.
                Err(RecvTimeoutError::Disconnected) => return Ok(ControlFlow::Continue(())),
            };
            match receive(rows.as_deref().unwrap_or_default()) {
                ControlFlow::Continue(()) if rows.is_some() => break,
                ControlFlow::Continue(()) => {}
                stopped => return Ok(stopped),
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}
