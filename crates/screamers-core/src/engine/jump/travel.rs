//! One jump, from taking the world apart to putting it together again.

use super::column_set::ColumnSet;
use super::costs::Costs;
use super::crowded;
use super::hunt::Pack;
use super::open::OpenColumns;
use super::pen::Pen;
use super::run::{Run, Stop};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;
use crate::{Fate, SizeError};

/// A world that has been taken apart. It stands at the turn that the run last reported.
pub(super) struct Jump<'a> {
    /// Only the carcasses of the open columns are kept up to date here, and the crowded columns while there is no pen.
    /// So the jump holds the only reference to the planes until it lands.
    planes: &'a mut Planes,
    open: OpenColumns,
    crowded: ColumnSet,
    pack: Pack,
    /// Holds the crowded columns during the hunt, if there are any.
    pen: Option<Box<Pen>>,
}

/// How the hunt of a jump ends.
#[expect(clippy::large_enum_variant, reason = "a run makes only a few, and a box would cost an allocation")]
pub(super) enum Hunted<'a> {
    WolvesGone(Jump<'a>),
    /// The run is over, or a new jump with fewer crowded columns is likely to be cheaper than going on with this one.
    Landed(&'a mut Planes),
}

impl<'a> Jump<'a> {
    /// Plays the few turns that the open columns need to become a flock, and takes the world apart.
    pub(super) fn start(planes: &'a mut Planes, crowded: ColumnSet, run: &mut Run) -> Result<Self, Stop> {
        let open = OpenColumns::start(planes, crowded.others(), run)?;
        let pack = Pack::gather(planes)?;
        let needs_pen = !pack.is_empty() && crowded.count() > 0;
        let pen = if needs_pen { Some(Box::new(Pen::pack(planes, crowded.clone(), run.done())?)) } else { None };
        Ok(Self { planes, open, crowded, pack, pen })
    }

    /// Follows the wolves until they are dead or it is time to land. If the run is cancelled, the jump lands first.
    pub(super) fn hunt(mut self, run: &mut Run, costs: Costs) -> Result<Hunted<'a>, Stop> {
        while !self.pack.is_empty() {
            if run.left() == 0 || self.pen.as_mut().is_some_and(|pen| pen.has_thinned(self.planes, costs)) {
                return Ok(Hunted::Landed(self.land(run.done(), run)?));
            }
            let turns = costs.turns_to_hunt(self.planes, self.pack.len(), self.pen.as_deref().map(Pen::planes));
            let end = run.done() + turns.min(run.left());
            self.pack.hunt(&mut self.open, self.pen.as_deref_mut(), self.planes, &mut run.deaths, end)?;
            if let Err(stop) = run.report(self.open.turn) {
                self.land(run.done(), run)?;
                return Err(stop);
            }
        }
        // Many columns of a large pen may have opened by now, and a new jump would not have to walk their laps.
        let is_pen_large =
            self.pen.is_some() && costs.laps_work(self.planes, self.crowded.count()) > costs.jump_work(self.planes);
        if run.left() == 0 || is_pen_large {
            return Ok(Hunted::Landed(self.land(run.done(), run)?));
        }
        self.unpack_pen();
        Ok(Hunted::WolvesGone(self))
    }

    /// Lands at the end of the run, once the wolves are gone. After an error it lands at the turn that was last
    /// reported.
    pub(super) fn finish(self, run: &mut Run) -> Result<(), Stop> {
        let outcome = crowded::advance(self.planes, &self.crowded, run);
        self.land(if outcome.is_ok() { run.total() } else { run.done() }, run)?;
        outcome.map(|()| run.finish())
    }

    /// Records all deaths that are still to come once the wolves are gone, and returns the fate, with turns counted
    /// from the start of the run. The jump never lands, so this is only for a copy of a world.
    pub(super) fn settle(self, run: &mut Run) -> Result<Fate, Stop> {
        self.open.record_starvations(run.total(), &mut run.deaths)?;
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

    /// Puts the world together and returns it. The crowded columns and the wolves must have reached `turn` already.
    fn land(mut self, turn: u64, run: &mut Run) -> Result<&'a mut Planes, SizeError> {
        self.open.record_starvations(turn, &mut run.deaths)?;
        self.unpack_pen();
        self.open.land(self.planes, turn);
        self.pack.put_back(self.planes);
        Ok(self.planes)
    }

    fn unpack_pen(&mut self) {
        if let Some(pen) = self.pen.take() {
            pen.unpack(self.planes);
        }
    }
}
