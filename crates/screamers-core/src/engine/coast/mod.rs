//! Passing turns without playing them. `docs/rules.md` explains why this is right.
//!
//! A column is *open* when its sheep are more than `regrowth` tiles apart, and else *crowded*. The sheep of open columns
//! find grass on every tile but a carcass, so they are a `flock` that only drifts south, until it runs into `traps`.
//! Crowded columns are played by the kernel, side by side in a `pen`, until they open or their `cycles` are known. The
//! wolves are a list, and `hunt` in both.
//!
//! Meanwhile only the world's carcasses are kept up. A coast *lands* `regrowth` turns early, with all soil of the open
//! columns grown, and the kernel plays those turns and so puts the timers right. Progress is therefore reported that
//! many turns ahead: it is where a cancelled run will stand.

pub(crate) mod advance;
mod columns;
mod costs;
mod cycles;
pub(crate) mod fate;
mod flock;
mod hunt;
mod pen;
mod ring;
mod run;
mod shadows;
mod traps;

use self::columns::Columns;
pub(crate) use self::costs::Costs;
use self::cycles::Cycles;
use self::flock::Flock;
use self::hunt::Wolf;
use self::pen::Pen;
use self::run::Run;
use self::run::Stop;
use self::traps::Traps;
use crate::engine::play::blocks;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::play::events::EventSink;
use crate::engine::play::turn;
use crate::engine::storage::planes::Planes;
use crate::{Event, EventKinds, Position, Tile};

/// The laps that a first search for cycles gets. No period is longer under the contest's rules.
const FIRST_SEARCH_LAPS: u64 = 4;

pub(crate) struct Coast {
    /// The turn of the run that it has reached.
    turn: u64,
    /// Whether wolves have made carcasses that some sheep have passed too early to feel.
    was_hunted: bool,
    flock: Flock,
    traps: Traps,
    wolves: Vec<Wolf>,
    pen: Option<Pen>,
    cycles: Cycles,
}

impl Coast {
    /// Plays until the open columns have forgotten their past, and takes the world apart.
    pub(crate) fn start(planes: &mut Planes, crowded: Columns, run: &mut Run) -> Result<Self, Stop> {
        let (rules, open) = (planes.layout.rules, crowded.others());
        // After this, all soil ahead of a sheep is grass in time.
        run.play(planes, rules.regrowth().into())?;

        // And after this, a sheep's hunger is the carcasses in a row that it has just crossed.
        let (turn, was_hunted) = (run.done() + u64::from(rules.sheep_starvation()), planes.has_wolves());
        let mut traps = Traps::find(planes, &open, turn)?;
        let mut made = Vec::new();
        while run.done() < turn && planes.has_wolves() {
            tick_noting_carcasses(planes, run, &mut made)?;
        }
        run.play(planes, turn - run.done())?;
        made.retain(|(position, _)| open.contains(position.column));
        traps.add_earlier(&mut planes.fields_mut().carcass, &made);

        let pen = (crowded.count() > 0).then(|| Pen::pack(planes, crowded, turn)).transpose()?;
        let (flock, wolves) = (Flock::gather(planes, &open, turn)?, hunt::list(planes)?);
        Ok(Self { turn, was_hunted, flock, traps, wolves, pen, cycles: Cycles::default() })
    }

    /// Goes as far as is worth it, and tells whether every column has settled. If not, it must [`stop`](Self::stop).
    pub(crate) fn travel(&mut self, planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<bool, Stop> {
        let lead = u64::from(planes.layout.rules.regrowth());
        let end = run.progress.total - lead;
        while !self.wolves.is_empty() {
            if self.turn == end || self.pen.as_mut().is_some_and(|pen| pen.has_thinned(&self.cycles, costs)) {
                return Ok(false);
            }
            self.hunt(planes, end, costs, &mut run.deaths);
            run.progress.done = self.turn + lead;
            run.report()?;
        }
        let is_watched = run.deaths != LastDeaths::UNWATCHED;
        // Cycles are sought from the start of a coast, and the last death among traps that were there at the start.
        if self.was_hunted && (self.pen.is_some() || is_watched) {
            return Ok(false);
        }
        if is_watched {
            run.deaths.sheep = run.deaths.sheep.max(self.traps.last_starvation(&self.flock));
        }

        let columns = planes.layout.columns;
        let Some(pen) = &mut self.pen else {
            run.settle(columns);
            return run.report().map(|()| true);
        };
        // A search that fails is followed by one that is twice as long, from a later state.
        let limit = end.min(self.turn + self.turn.max(FIRST_SEARCH_LAPS * planes.rows() as u64));
        while self.cycles.settled() < pen.columns() {
            if self.turn == limit || pen.has_thinned(&self.cycles, costs) {
                return Ok(false);
            }
            self.turn = self.cycles.seek(pen, planes, limit, &mut run.deaths);
            run.progress.done = self.turn + lead;
            run.settle(columns - pen.columns() + self.cycles.settled());
            run.report()?;
        }
        Ok(true)
    }

    /// Puts the world together again at the turn that was last reported. Until the coast has moved, it is still whole.
    pub(crate) fn stop(mut self, planes: &mut Planes, run: &mut Run) {
        if self.turn < run.done() {
            self.land(planes);
            if let Some(pen) = &self.pen {
                pen.unpack(planes, None);
            }
            play_last_turns(planes, self.turn, run);
        }
    }

    /// Takes a coast on which every column has settled to the end of the run. It cannot be cancelled.
    pub(crate) fn jump(mut self, planes: &mut Planes, run: &mut Run) {
        let end = run.progress.total - u64::from(planes.layout.rules.regrowth());
        self.turn = end;
        self.land(planes);
        if let Some(pen) = &mut self.pen {
            self.cycles.jump(pen, planes, end, run);
        }
        play_last_turns(planes, end, run);
        let _ = run.report();
    }

    /// The sheep that live for ever, once every column has settled.
    pub(crate) fn survivors(&self) -> usize {
        self.flock.count_outside(self.traps.columns()) + self.pen.as_ref().map_or(0, Pen::sheep)
    }

    /// An open column repeats with every lap.
    pub(crate) fn period_laps(&self) -> Option<u64> {
        self.cycles.period_laps(self.flock.rows() as u64)
    }

    /// Writes the open columns and the wolves back.
    fn land(&mut self, planes: &mut Planes) {
        self.flock.drift_to(self.turn);
        self.traps.starve(&mut self.flock, self.turn);
        self.flock.scatter(planes, self.traps.recent(), self.turn);
        planes.fields_mut().soil.words.fill(0);
        hunt::put_back(&self.wolves, planes);
    }
}

/// Plays a turn, and notes each new carcass of the wolves' making with its turn.
fn tick_noting_carcasses(planes: &mut Planes, run: &mut Run, made: &mut Vec<(Position, u64)>) -> Result<(), Stop> {
    run.progress.done += 1;
    let turn = run.done();
    let mut report = |event| {
        if let Event::WolfStarved { .. } = event {
            run.deaths.wolf = run.deaths.wolf.max(turn);
        }
        if let Event::WolfStarved { position, ground } | Event::SheepEaten { position, ground } = event
            && ground != Tile::Carcass
        {
            made.push((position, turn));
        }
    };
    let kinds = EventKinds::SHEEP_EATEN | EventKinds::WOLF_STARVED;
    turn::tick(planes, Some(&mut EventSink { kinds, see: &mut |lane| lane.for_each(&mut report) }));
    run.report()
}

/// The states on the way are not true ones, so nothing is reported.
fn play_last_turns(planes: &mut Planes, mut turn: u64, run: &mut Run) {
    run.progress.done = turn + u64::from(planes.layout.rules.regrowth());
    while turn < run.done() {
        turn += blocks::play_block(planes, turn, run.done() - turn, &mut run.deaths);
    }
}
