//! A long run's progress, observer and deaths.

use std::ops::ControlFlow;

use crate::engine::play::blocks;
use crate::engine::play::death_log::DeathLog;
use crate::engine::storage::planes::Planes;
use crate::{Progress, SizeError};

/// Follows a run, and may cancel it.
pub(super) type Observer<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Why a run is over early. The world stands at a whole turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Cancelled,
    OutOfMemory,
    /// The one death that was asked for is known.
    Answered,
}

impl From<SizeError> for Stop {
    fn from(_: SizeError) -> Self {
        Self::OutOfMemory
    }
}

/// Turns are counted from the start of the run, here and in all of `jump`.
pub(crate) struct Run<'a> {
    progress: Progress,
    pub(super) deaths: DeathLog,
    observe: Observer<'a>,
}

impl<'a> Run<'a> {
    /// A run of `total` turns that notes no deaths.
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

    /// Plays with the kernel, and reports after each block.
    pub(super) fn play(&mut self, planes: &mut Planes, turns: u64) -> Result<(), Stop> {
        let end = self.done() + turns;
        while self.done() < end {
            let played = blocks::play_block(planes, self.done(), end - self.done(), &mut self.deaths)?;
            self.report(self.done() + played)?;
        }
        Ok(())
    }

    /// A column that has settled stays so, though a later jump may not have seen it yet.
    pub(super) fn note_settled(&mut self, columns: usize) {
        self.progress.settled_columns = self.progress.settled_columns.max(columns);
    }

    /// Tells the observer that `turn` is reached. On an error the caller must leave the world at that turn.
    pub(super) fn report(&mut self, turn: u64) -> Result<(), Stop> {
        debug_assert!((self.done()..=self.total()).contains(&turn));
        self.progress.done = turn;
        if (self.observe)(self.progress).is_break() {
            return Err(Stop::Cancelled);
        }
        if self.deaths.is_complete() { Err(Stop::Answered) } else { Ok(()) }
    }

    /// Tells the observer that a jump has reached the end, where there is nothing left to cancel.
    pub(super) fn finish(&mut self, columns: usize) {
        self.note_settled(columns);
        let _ = self.report(self.total());
    }
}
