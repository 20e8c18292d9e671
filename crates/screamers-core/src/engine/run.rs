//! The books of a run of many turns: how far it is, who follows it, and its last deaths.

use std::ops::ControlFlow;

use super::bands;
use super::events::Witness;
use super::planes::Planes;
use crate::{Event, EventKinds, Progress, SizeError};

/// Why a run is over early. The world stands at a whole turn.
#[derive(Debug)]
pub(super) enum Stop {
    Cancelled,
    OutOfMemory,
}

impl From<SizeError> for Stop {
    fn from(_: SizeError) -> Self {
        Self::OutOfMemory
    }
}

/// Turns are counted from its start.
pub(super) struct Run<'a> {
    pub(super) progress: Progress,
    pub(super) deaths: LastDeaths,
    observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    is_cancelled: bool,
}

impl<'a> Run<'a> {
    pub(super) fn new(total: u64, deaths: LastDeaths, observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { progress: Progress { done: 0, total, settled_columns: 0 }, deaths, observe, is_cancelled: false }
    }

    pub(super) fn done(&self) -> u64 {
        self.progress.done
    }

    pub(super) fn left(&self) -> u64 {
        self.progress.total - self.progress.done
    }

    /// Plays with the kernel, and reports after each block.
    pub(super) fn play(&mut self, planes: &mut Planes, turns: u64) -> Result<(), Stop> {
        let end = self.done() + turns;
        while self.done() < end {
            self.progress.done += bands::play_block(planes, self.done(), end - self.done(), &mut self.deaths);
            self.report()?;
        }
        Ok(())
    }

    /// A column that has settled stays so, though a later search may not have seen it yet.
    pub(super) fn settle(&mut self, columns: usize) {
        self.progress.settled_columns = self.progress.settled_columns.max(columns);
    }

    /// Once cancelled, the observer is not called again.
    pub(super) fn report(&mut self) -> Result<(), Stop> {
        self.is_cancelled = self.is_cancelled || (self.observe)(self.progress).is_break();
        if self.is_cancelled { Err(Stop::Cancelled) } else { Ok(()) }
    }
}

/// The latest turns in which a wolf and a sheep were seen to starve, or 0. A sheep that is eaten dies before its wolf.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LastDeaths {
    pub(super) wolf: u64,
    pub(super) sheep: u64,
}

impl LastDeaths {
    /// No turn is later than these, so none is watched.
    pub(super) const UNWATCHED: Self = Self { wolf: u64::MAX, sheep: u64::MAX };

    pub(super) fn merge(&mut self, other: Self) {
        *self = Self { wolf: self.wolf.max(other.wolf), sheep: self.sheep.max(other.sheep) };
    }

    /// Has a part of `turn` played, under a witness only if a death in it would be the latest of its kind.
    #[inline(always)]
    pub(super) fn watch(&mut self, turn: u64, play: impl FnOnce(Option<&mut Witness>)) {
        let if_later = |latest, kind| if turn > latest { kind } else { EventKinds::NONE };
        let kinds = if_later(self.wolf, EventKinds::WOLF_STARVED) | if_later(self.sheep, EventKinds::SHEEP_STARVED);
        let mut report = |death| match death {
            Event::WolfStarved { .. } => self.wolf = turn,
            _ => self.sheep = turn,
        };
        play((kinds != EventKinds::NONE).then_some(&mut Witness { kinds, report: &mut report }));
    }
}
