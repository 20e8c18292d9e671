//! Runs on many threads, rows in one order.
//!
//! A worker that takes a batch of runs also queues a slot for its rows, and the caller empties the slots in that order.
//! The queue is bounded, so workers cannot get far ahead of a slow run or a slow reader.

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

/// How often the caller is called while no row is ready.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const SLOTS_PER_WORKER: usize = 32;
/// Small worlds go in batches of about this many tiles, or handing them over would cost as much as running them.
const BATCH_TILES: usize = 1 << 17;
/// A pipe takes this many rows in one piece, so a sudden end cuts none in two.
const BATCH_RUNS: usize = 16;

type Batch = (Combination, RangeInclusive<u64>);
/// `None` if the batch was stopped.
type Outcome = Result<Option<Vec<Row>>, GenerateError>;

impl Sweep {
    /// Plays all runs on up to `threads` threads, and hands their rows to `receive` in order, on this thread.
    ///
    /// While none is ready, `receive` is called with no rows several times a second. If it breaks, the runs are stopped.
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
            // Sending fails only if the caller has left, and then so does `take`.
            let _ = sender.send(self.play(batch, observe));
        }
    }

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
                // The slot's worker panicked, and the scope passes that on.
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
