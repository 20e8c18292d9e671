//! The books of a run of many turns: how far it is, who follows it, and its last deaths.

use std::ops::ControlFlow;

use crate::engine::play::blocks;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::storage::planes::Planes;
use crate::{Progress, SizeError};

/// Why a run is over early. The world stands at a whole turn.
#[derive(Debug)]
pub(crate) enum Stop {
    Cancelled,
    OutOfMemory,
}

impl From<SizeError> for Stop {
    fn from(_: SizeError) -> Self {
        Self::OutOfMemory
    }
}

/// Turns are counted from its start.
pub(crate) struct Run<'a> {
    pub(crate) progress: Progress,
    pub(crate) deaths: LastDeaths,
    observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    is_cancelled: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn new(total: u64, deaths: LastDeaths, observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { progress: Progress { done: 0, total, settled_columns: 0 }, deaths, observe, is_cancelled: false }
    }

    pub(crate) fn done(&self) -> u64 {
        self.progress.done
    }

    pub(crate) fn left(&self) -> u64 {
        self.progress.total - self.progress.done
    }

    /// Plays with the kernel, and reports after each block.
    pub(crate) fn play(&mut self, planes: &mut Planes, turns: u64) -> Result<(), Stop> {
        let end = self.done() + turns;
        while self.done() < end {
            self.progress.done += blocks::play_block(planes, self.done(), end - self.done(), &mut self.deaths);
            self.report()?;
        }
        Ok(())
    }

    /// A column that has settled stays so, though a later search may not have seen it yet.
    pub(crate) fn settle(&mut self, columns: usize) {
        self.progress.settled_columns = self.progress.settled_columns.max(columns);
    }

    /// Once cancelled, the observer is not called again.
    pub(crate) fn report(&mut self) -> Result<(), Stop> {
        self.is_cancelled = self.is_cancelled || (self.observe)(self.progress).is_break();
        if self.is_cancelled { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
