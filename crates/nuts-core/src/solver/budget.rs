//! Counts the work of a search, reports it to the caller's callback, and notes when the caller cancels.

use std::ops::ControlFlow;

/// The work between two reports: about a millisecond.
const INTERVAL: u64 = 500_000;

/// How far [`Solver::solve_with`](crate::Solver::solve_with) has come, in units of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub done: u64,
    /// The work that the effort allows. A search ends sooner if it finds a route with a nut at every step.
    pub total: u64,
}

pub(super) struct Budget<'a> {
    observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    progress: Progress,
    next_report: u64,
    pub(super) is_cancelled: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(total: u64, observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { observe, progress: Progress { done: 0, total }, next_report: 0, is_cancelled: false }
    }

    /// The work that may still be done.
    pub(super) fn left(&self) -> u64 {
        if self.is_cancelled { 0 } else { self.progress.total - self.progress.done }
    }

    /// Counts `work` as done, and returns `false` if the search has been cancelled.
    pub(super) fn spend(&mut self, work: u64) -> bool {
        self.progress.done = (self.progress.done + work).min(self.progress.total);
        if self.progress.done >= self.next_report && !self.is_cancelled {
            self.next_report = self.progress.done + INTERVAL;
            self.is_cancelled = (self.observe)(self.progress).is_break();
        }
        !self.is_cancelled
    }
}
