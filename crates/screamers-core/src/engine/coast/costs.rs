//! When coasting is cheaper than playing. No result depends on anything here.

use super::columns::Columns;
use super::flock;
use crate::engine::storage::census;
use crate::engine::storage::layout::Counters;
use crate::engine::storage::planes::Planes;

/// Work is counted in turns of the kernel on one word of the contest's counters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs {
    /// The work of a listed wolf's step, with its share of the meals.
    pub(crate) wolf_step: u64,
    /// Taking a world apart and putting it together again takes as long as this many of its turns,
    pub(crate) coast_turns: u64,
    /// and at least this much work.
    pub(crate) least_coast: u64,
    /// Most crowded columns open soon, so they are given this many turns before they cost a pen and a second coast.
    pub(crate) patience: u64,
}

impl Costs {
    pub(crate) const MEASURED: Self = Self { wolf_step: 12, coast_turns: 80, least_coast: 1 << 14, patience: 128 };

    /// Whether so many turns leave room for a coast that pays.
    pub(crate) fn is_long(self, planes: &Planes, turns: u64) -> bool {
        let rules = planes.layout.rules;
        let played = 2 * u64::from(rules.regrowth()) + u64::from(rules.sheep_starvation());
        turns > played + self.coast_turns && turns.saturating_mul(turn_work(planes)) >= self.least_coast
    }

    /// The crowded columns, if it is time to coast.
    pub(crate) fn columns_to_pen(self, planes: &Planes, done: u64) -> Option<Columns> {
        let most_wolves = turn_work(planes).checked_div(self.wolf_step).map_or(usize::MAX, |wolves| wolves as usize);
        let wolves = census::count_wolves_to(planes, most_wolves);
        if wolves > most_wolves {
            return None;
        }
        let crowded = flock::crowded_columns(planes);
        // Without wolves, even a pen of every column pays: only there can cycles be found.
        let is_few = wolves == 0 || crowded.count() <= planes.layout.columns / 2;
        (crowded.count() == 0 || done >= self.patience && is_few).then_some(crowded)
    }

    /// The work between two reports of a hunt: as much as a coast costs.
    pub(super) fn coast_work(self, planes: &Planes) -> u64 {
        (self.coast_turns * turn_work(planes)).max(self.least_coast)
    }
}

/// The work of one turn.
pub(super) fn turn_work(planes: &Planes) -> u64 {
    let for_counters = match planes.layout.counters {
        Counters::Short => 1,
        Counters::Medium => 2,
        Counters::Long => 5,
    };
    4 * planes.lanes() as u64 * for_counters
}
