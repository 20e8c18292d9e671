//! One jump, from taking the world apart to putting it together again.

use super::column_set::ColumnSet;
use super::costs::Costs;
use super::crowded::CrowdedColumns;
use super::hunt::{Pack, Prey};
use super::open::OpenColumns;
use super::pen::Pen;
use super::run::{Run, Stop};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;
use crate::{Fate, SizeError};

/// A world that has been taken apart. It stands at the turn that the run last reported.
pub(super) struct Jump<'a> {
    /// Only the carcasses of the open columns are kept up to date here, and the crowded columns while there is no pen.
    /// So the jump lets nobody else see the planes until it lands.
    planes: &'a mut Planes,
    start: u64,
    open: OpenColumns,
    crowded: ColumnSet,
    pack: Pack,
    /// Holds the crowded columns during the hunt, if there are any.
    pen: Option<Box<Pen>>,
}

#[expect(clippy::large_enum_variant, reason = "a run makes only a few, and a box would cost an allocation")]
pub(super) enum Hunted<'a> {
    WolvesGone(Jump<'a>),
    /// The run is over, or a new jump with fewer crowded columns is likely to be cheaper than going on with this one.
    Landed(&'a mut Planes),
}

impl<'a> Jump<'a> {
    /// Plays the few turns that the open columns need to become a flock, and takes the world apart.
    pub(super) fn start(planes: &'a mut Planes, crowded: ColumnSet, run: &mut Run, costs: Costs) -> Result<Self, Stop> {
        let needs_pen = planes.has_wolves() && !crowded.is_empty();
        let open = OpenColumns::start(planes, crowded.others(), run)?;
        let start = run.done();
        let pack = Pack::gather(planes)?;
        let pen = if needs_pen { Some(Box::new(Pen::pack(planes, crowded.clone(), start, costs)?)) } else { None };
        Ok(Self { planes, start, open, crowded, pack, pen })
    }

    /// Follows the wolves until they are dead. If the run is cancelled, the jump lands first.
    pub(super) fn hunt(mut self, run: &mut Run, costs: Costs) -> Result<Hunted<'a>, Stop> {
        while !self.pack.is_empty() {
            if run.left() == 0 || self.pen.as_mut().is_some_and(|pen| pen.has_thinned(costs)) {
                return Ok(Hunted::Landed(self.land(run)?));
            }
            let turns = costs.turns_to_hunt(self.planes, self.pack.len(), self.pen.as_deref().map(Pen::planes));
            let end = run.done() + turns.min(run.left());
            let mut prey = Prey::new(&mut self.open, self.pen.as_deref_mut(), self.planes, &mut run.deaths);
            let turn = self.pack.hunt(&mut prey, end)?;
            if let Err(stop) = run.report(turn) {
                self.land(run)?;
                return Err(stop);
            }
        }
        // Many penned columns may have opened by now, and a new jump would not have to walk their laps.
        let is_pen_large = |pen: &Pen| costs.laps_work(self.planes, pen.columns()) > costs.jump_work(self.planes);
        if run.left() == 0 || self.pen.as_deref().is_some_and(is_pen_large) {
            return Ok(Hunted::Landed(self.land(run)?));
        }
        if let Some(pen) = self.pen.take() {
            pen.unpack(self.planes);
        }
        Ok(Hunted::WolvesGone(self))
    }

    /// Lands at the end of the run, once the wolves are gone. After an error it lands at the turn that was last
    /// reported.
    pub(super) fn finish(self, run: &mut Run) -> Result<(), Stop> {
        let crowded = CrowdedColumns::read(self.planes, &self.crowded).map_err(Stop::from);
        if let Err(stop) = crowded.and_then(|crowded| crowded.advance(self.planes, run)) {
            self.land(run)?;
            return Err(stop);
        }
        let planes = self.put_together(run.total());
        run.finish(planes.columns());
        Ok(())
    }

    /// Records all deaths that are still to come once the wolves are gone, and returns the fate, with turns counted
    /// from the start of the run. The jump never lands, so this is only for a copy of a world.
    pub(super) fn settle(mut self, run: &mut Run) -> Result<Fate, Stop> {
        self.open.note_starvations(run.total(), &mut run.deaths)?;
        // If the death of only one animal is wanted, the other columns need not be run.
        self.crowded.retain(|column| run.deaths.wants_starved_sheep(run.total(), column));
        let crowded = CrowdedColumns::read(self.planes, &self.crowded)?.settle(self.planes, run)?;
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

    /// Puts the world together at the turn that was last reported, and gives it back.
    fn land(self, run: &mut Run) -> Result<&'a mut Planes, SizeError> {
        // Until the jump has moved, the planes are still up to date.
        if run.done() == self.start {
            return Ok(self.planes);
        }
        self.open.note_starvations(run.done(), &mut run.deaths)?;
        Ok(self.put_together(run.done()))
    }

    fn put_together(self, turn: u64) -> &'a mut Planes {
        if let Some(pen) = self.pen {
            debug_assert_eq!(pen.turn(), turn);
            pen.unpack(self.planes);
        }
        self.open.land(self.planes, turn);
        self.pack.put_back(self.planes);
        self.planes
    }
}
