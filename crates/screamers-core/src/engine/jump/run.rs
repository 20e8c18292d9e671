//! A long run's progress, observer and deaths.

use std::ops::ControlFlow;

use crate::engine::play::blocks;
use crate::engine::play::death_log::DeathLog;
use crate::engine::storage::planes::Planes;
use crate::{Progress, SizeError};

/// A callback that is told a run's progress, and can cancel the run.
pub(super) type Observer<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Why a run ends early.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Cancelled,
    OutOfMemory,
    /// The run was to find the death of one animal, and has found it.
    Answered,
}

impl From<SizeError> for Stop {
    fn from(_: SizeError) -> Self {
        Self::OutOfMemory
    }
}

/// One call of `advance`, `fate` or `deaths`. Here and in all of `jump`, turns are counted from the start of the run.
pub(crate) struct Run<'a> {
    progress: Progress,
    pub(super) deaths: DeathLog,
    observe: Observer<'a>,
}

impl<'a> Run<'a> {
    /// A run of `total` turns that records no deaths.
    pub(crate) fn new(total: u64, observe: Observer<'a>) -> Self {
        Self { progress: Progress { done: 0, total, settled_columns: 0 }, deaths: DeathLog::off(), observe }
    }

    /// A run without a last turn, which ends when the world repeats.
    pub(super) fn endless(deaths: DeathLog, observe: Observer<'a>) -> Self {
        Self { deaths, ..Self::new(u64::MAX, observe) }
    }

    pub(crate) fn done(&self) -> u64 {
        self.progress.done
    }

    pub(super) fn total(&self) -> u64 {
        self.progress.total
    }

    pub(super) fn left(&self) -> u64 {
        self.total() - self.done()
    }

    /// Plays `turns` turns with the kernel, and calls the observer after each block of them.
    pub(super) fn play(&mut self, planes: &mut Planes, turns: u64) -> Result<(), Stop> {
        let end = self.done() + turns;
        while self.done() < end {
            let played = blocks::play_block(planes, self.done(), end - self.done(), &mut self.deaths)?;
            self.report(self.done() + played)?;
        }
        Ok(())
    }

    /// Sets the number of columns whose state at the end of the run is known, for the next report.
    pub(super) fn note_settled(&mut self, columns: usize) {
        self.progress.settled_columns = columns;
    }

    /// Tells the observer that `turn` is reached. If it cancels the run, the caller must leave the world at that turn.
    pub(super) fn report(&mut self, turn: u64) -> Result<(), Stop> {
        debug_assert!((self.done()..=self.total()).contains(&turn));
        self.progress.done = turn;
        if (self.observe)(self.progress).is_break() {
            return Err(Stop::Cancelled);
        }
        if self.deaths.is_complete() { Err(Stop::Answered) } else { Ok(()) }
    }

    /// Tells the observer that the run is complete. It is too late to cancel, so the answer is ignored.
    pub(super) fn finish(&mut self) {
        let _ = self.report(self.total());
    }
}
