//! One jump, from taking the world apart to putting it together again.

use super::columns::Columns;
use super::costs::Costs;
use super::cycles::Cycles;
use super::hunt::{Pack, Prey};
use super::open::OpenColumns;
use super::pen::Pen;
use super::run::{Run, Stop};
use crate::SizeError;
use crate::engine::play::death_log::DeathLog;
use crate::engine::storage::planes::Planes;

/// A world that is taken apart. It stands at the turn that the run last reported.
pub(super) struct Jump {
    start: u64,
    open: OpenColumns,
    pack: Pack,
    /// `None` if no column is crowded.
    pen: Option<Box<Pen>>,
    cycles: Cycles,
}

pub(super) enum Travelled {
    /// No wolf is left, and the future of every column is known.
    Settled,
    /// The run is over, or a new jump with a smaller pen would pay. This one must land.
    FarEnough,
}

impl Jump {
    /// Plays the few turns that the open columns need to become a flock, and takes the world apart.
    pub(super) fn start(planes: &mut Planes, crowded: Columns, run: &mut Run, costs: Costs) -> Result<Self, Stop> {
        let open = OpenColumns::start(planes, crowded.others(), run)?;
        let start = run.done();
        let pack = Pack::gather(planes)?;
        let cycles = Cycles::unknown(crowded.count());
        let pen = if crowded.is_empty() { None } else { Some(Box::new(Pen::pack(planes, crowded, start, costs)?)) };
        Ok(Self { start, open, pack, pen, cycles })
    }

    /// Follows the wolves until they are dead, and then plays the pen until its columns repeat.
    pub(super) fn travel(&mut self, planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<Travelled, Stop> {
        while !self.pack.is_empty() {
            if self.is_far_enough(run, costs) {
                return Ok(Travelled::FarEnough);
            }
            let turns = costs.turns_to_hunt(planes, self.pack.len(), self.pen.as_deref().map(Pen::planes));
            let end = run.done() + turns.min(run.left());
            let mut prey = Prey::new(&mut self.open, self.pen.as_deref_mut(), planes, &mut run.deaths);
            let turn = self.pack.hunt(&mut prey, end)?;
            run.report(turn)?;
        }
        while !self.cycles.unsettled().is_empty() {
            if self.is_far_enough(run, costs) {
                return Ok(Travelled::FarEnough);
            }
            let pen = self.pen.as_mut().expect("only a column in the pen can be unsettled");
            self.cycles.seek(pen, planes, run, costs)?;
            run.note_settled(planes.columns() - self.cycles.unsettled().count());
            run.report(pen.turn())?;
        }
        if self.pen.is_none() {
            run.note_settled(planes.columns());
            run.report(run.done())?;
        }
        Ok(Travelled::Settled)
    }

    fn is_far_enough(&mut self, run: &Run, costs: Costs) -> bool {
        run.left() == 0 || self.pen.as_mut().is_some_and(|pen| pen.has_thinned(self.cycles.unsettled(), costs))
    }

    /// Puts the world together again at the turn that was last reported.
    pub(super) fn land(self, planes: &mut Planes, run: &mut Run) -> Result<(), SizeError> {
        // Until the jump has moved, the world is still whole.
        if run.done() == self.start {
            return Ok(());
        }
        self.note_starvations(run.done(), &mut run.deaths)?;
        if let Some(pen) = &self.pen {
            debug_assert_eq!(pen.turn(), run.done());
            pen.unpack(planes, &Columns::all(pen.columns()));
        }
        self.open.land(planes, run.done());
        self.pack.put_back(planes);
        Ok(())
    }

    /// Takes a jump that has settled to the end of the run. If that is cancelled, it lands where the pen stands.
    pub(super) fn finish(mut self, planes: &mut Planes, run: &mut Run) -> Result<(), Stop> {
        if let Some(pen) = &mut self.pen
            && let Err(stop) = self.cycles.finish(pen, planes, run)
        {
            self.land(planes, run)?;
            return Err(stop);
        }
        self.open.land(planes, run.total());
        self.pack.put_back(planes);
        run.finish(planes.columns());
        Ok(())
    }

    /// Notes the sheep that starve in traps up to `turn`. All other deaths are noted as they happen.
    pub(super) fn note_starvations(&self, turn: u64, deaths: &mut DeathLog) -> Result<(), SizeError> {
        self.open.note_starvations(turn, deaths)
    }

    /// The sheep that live for ever, once the jump has settled.
    pub(super) fn survivors(&self) -> usize {
        self.open.survivors() + self.pen.as_deref().map_or(0, Pen::sheep)
    }

    /// The laps after which the settled world repeats. An open column does with every lap.
    pub(super) fn period_laps(&self, rows: usize) -> Option<u64> {
        self.cycles.period_laps(rows as u64)
    }
}
