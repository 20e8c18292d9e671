//! One jump, from taking the world apart to putting it together again.

use super::column_set::ColumnSet;
use super::costs::Costs;
use super::crowded;
use super::hunt::Pack;
use super::open::OpenColumns;
use super::run::{Run, Stop};
use crate::Fate;
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;

/// A world that has been taken apart. It stands at the turn that the run last reported.
pub(super) struct Jump<'a> {
    /// Only the carcasses and the crowded columns are kept up to date here. So the jump holds the only reference to the
    /// planes until it lands.
    planes: &'a mut Planes,
    open: OpenColumns,
    crowded: ColumnSet,
    pack: Pack,
    costs: Costs,
}

impl<'a> Jump<'a> {
    /// Plays the few turns that the open columns need to become a flock, and takes the world apart. The world must not
    /// have both wolves and `crowded` columns.
    pub(super) fn start(planes: &'a mut Planes, crowded: ColumnSet, run: &mut Run, costs: Costs) -> Result<Self, Stop> {
        let open = OpenColumns::start(planes, crowded.others(), run)?;
        let pack = Pack::gather(planes)?;
        Ok(Self { planes, open, crowded, pack, costs })
    }

    /// Lands at the end of the run. After an error it lands at the turn that was last reported.
    pub(super) fn finish(mut self, run: &mut Run) -> Result<(), Stop> {
        let outcome = self.hunt(run).and_then(|()| crowded::advance(self.planes, &self.crowded, run));
        self.open.land(self.planes, if outcome.is_ok() { run.total() } else { run.done() });
        self.pack.put_back(self.planes);
        outcome.map(|()| run.finish())
    }

    /// Records all deaths that are still to come, and returns the fate, with turns counted from the start of the run.
    /// The jump never lands, so this is only for a copy of a world.
    pub(super) fn settle(mut self, run: &mut Run) -> Result<Fate, Stop> {
        self.hunt(run)?;
        self.open.record_starvations(&mut run.deaths)?;
        let crowded = crowded::settle(self.planes, &self.crowded, run)?;
        let last = run.deaths.last_deaths();
        Ok(Fate {
            last_wolf_death: last.wolf,
            last_death: last.wolf.max(last.sheep),
            sheep: self.open.survivors() + crowded.sheep,
            // The sheep of open columns starve only where there is a carcass already.
            carcass: census::count(&self.planes.layout, self.planes.fields().carcass) + crowded.new_carcasses,
            // An open column repeats after one lap, so only the crowded ones count.
            period_laps: crowded.period_laps,
        })
    }

    /// Follows the wolves until they are dead or the run is over.
    fn hunt(&mut self, run: &mut Run) -> Result<(), Stop> {
        while !self.pack.is_empty() && run.left() > 0 {
            let end = run.done() + self.costs.turns_to_hunt(self.planes, self.pack.len()).min(run.left());
            self.pack.hunt(&mut self.open, self.planes, &mut run.deaths, end)?;
            run.report(self.open.turn)?;
        }
        Ok(())
    }
}
