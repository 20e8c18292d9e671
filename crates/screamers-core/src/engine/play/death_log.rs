//! What a run notes of the deaths in it.

use super::events::{EventSink, LaneEvents};
use crate::EventKinds;

/// The latest turns in which a wolf and a sheep were seen to starve, or 0. A sheep that is eaten dies before its wolf.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LastDeaths {
    pub(crate) wolf: u64,
    pub(crate) sheep: u64,
}

impl LastDeaths {
    /// No turn is later than these, so none is watched.
    pub(crate) const UNWATCHED: Self = Self { wolf: u64::MAX, sheep: u64::MAX };

    /// A log for one band, which is merged back afterwards.
    pub(crate) fn fork(&self) -> Self {
        *self
    }

    pub(crate) fn merge(&mut self, other: Self) {
        *self = Self { wolf: self.wolf.max(other.wolf), sheep: self.sheep.max(other.sheep) };
    }

    /// Has a part of `turn` played, under a sink only if a death in it would be the latest of its kind.
    #[inline(always)]
    pub(crate) fn watch(&mut self, turn: u64, play: impl FnOnce(Option<&mut EventSink>)) {
        let if_later = |latest, kind| if turn > latest { kind } else { EventKinds::NONE };
        let kinds = if_later(self.wolf, EventKinds::WOLF_STARVED) | if_later(self.sheep, EventKinds::SHEEP_STARVED);
        let mut see = |lane: &LaneEvents| {
            if lane.has(lane.tiles.wolf_starved) {
                self.wolf = turn;
            }
            if lane.has(lane.tiles.sheep_starved) {
                self.sheep = turn;
            }
        };
        play((kinds != EventKinds::NONE).then_some(&mut EventSink { kinds, see: &mut see }));
    }
}
