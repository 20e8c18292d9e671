//! The open columns of a jump: a flock, and the traps that starve it.

use super::column_set::ColumnSet;
use super::flock::Flock;
use super::run::{Run, Stop};
use super::shadows;
use super::traps::Traps;
use crate::engine::play::death_log::DeathLog;
use crate::engine::play::events::{EventSink, LaneEvents};
use crate::engine::play::turn;
use crate::engine::storage::field::Field;
use crate::engine::storage::memory::Memory;
use crate::engine::storage::planes::Planes;
use crate::{Cause, Event, EventKinds, Position, SizeError, Tile};

pub(super) struct OpenColumns {
    pub(super) columns: ColumnSet,
    pub(super) flock: Flock,
    pub(super) traps: Traps,
    /// The turn that the hunt or the landing has reached.
    pub(super) turn: u64,
    /// How far the flock has drifted by that turn. It is stored because computing it takes a division.
    drift: u64,
    /// The memory for the sheep that are alive at the landing. It is allocated at the start, so that landing cannot
    /// fail.
    pub(super) living: Field<Memory>,
}

impl OpenColumns {
    /// Plays the world until the hunger of each sheep in `columns` depends only on the carcasses, and then reads them.
    pub(super) fn start(planes: &mut Planes, columns: ColumnSet, run: &mut Run) -> Result<Self, Stop> {
        // After `regrowth` turns all the original soil has grown, so from then on these sheep eat on every tile but a
        // carcass.
        run.play(planes, planes.rules().regrowth().into())?;

        // `sheep_starvation` turns later, a sheep's hunger is the number of consecutive carcasses that it has just
        // crossed.
        let start = run.done() + u64::from(planes.rules().sheep_starvation());
        let mut traps = Traps::find(planes, &columns, start)?;
        let mut made = Vec::new();
        while run.done() < start && planes.has_wolves() {
            tick_noting_carcasses(planes, run, &mut made)?;
        }
        run.play(planes, start - run.done())?;

        // The traps must see each new carcass at the time it appears. So those that wolves made during these turns are
        // removed and then added again in order.
        made.retain(|(position, _)| columns.contains(position.column));
        let mut carcasses = planes.fields_mut().carcass;
        made.iter().for_each(|&(position, _)| carcasses.flip(position));
        made.iter().for_each(|&(position, turn)| traps.add_carcass(&mut carcasses, position, turn));

        let flock = Flock::gather(planes, &columns, start)?;
        let living = Field::of_one_digit(&planes.layout, planes.rows())?;
        Ok(Self { columns, flock, traps, turn: start, drift: 0, living })
    }

    /// Begins the next turn of the hunt.
    #[inline]
    pub(super) fn step_south(&mut self) {
        self.turn += 1;
        self.drift = if self.drift + 1 == self.flock.ring.rows as u64 { 0 } else { self.drift + 1 };
    }

    /// Whether a sheep arrives on a tile in this turn, or would if it had not starved.
    #[inline]
    pub(super) fn may_have_sheep(&self, position: Position) -> bool {
        self.flock.homes.has(self.flock.ring.north(position, self.drift))
    }

    /// Removes the sheep that arrives on a tile in this turn, for a wolf to eat. Returns whether there is one.
    #[inline]
    pub(super) fn take_sheep(&mut self, position: Position) -> bool {
        let home = self.flock.ring.north(position, self.drift);
        // Wolves eat before sheep starve, so a sheep that would starve in this very turn is still eaten.
        let is_there = self.flock.homes.has(home) && !self.traps.starves_by(home, self.turn - 1);
        if is_there {
            self.flock.remove_eaten(home, self.turn);
        }
        is_there
    }

    /// The number of sheep that live for ever, once the wolves are gone.
    pub(super) fn survivors(&self) -> usize {
        self.flock.count_outside(self.traps.columns())
    }

    /// Records the sheep that starve in traps, from the start of the jump to the turn `last`.
    pub(super) fn record_starvations(&self, last: u64, deaths: &mut DeathLog) -> Result<(), SizeError> {
        for shadow in shadows::all(&self.traps, self.flock.ring) {
            // The latest turn comes first, so that a log that wants only the last death needs no others.
            for turn in shadow.turns(last).rev() {
                if !deaths.wants_starved_sheep(turn, shadow.column()) {
                    break;
                }
                let home = shadow.home(turn);
                if self.flock.homes.has(home) {
                    deaths.record(turn, self.flock.position(home, turn), Cause::SheepStarved)?;
                }
            }
        }
        Ok(())
    }
}

/// Plays a turn, and adds to `made` the position and turn of each new carcass that a wolf leaves by eating or dying.
fn tick_noting_carcasses(planes: &mut Planes, run: &mut Run, made: &mut Vec<(Position, u64)>) -> Result<(), Stop> {
    let turn = run.done() + 1;
    let mut note = |event| {
        if let Event::WolfStarved { position, ground } | Event::SheepEaten { position, ground } = event
            && ground != Tile::Carcass
        {
            made.push((position, turn));
        }
    };
    let mut recorded = Ok(());
    let mut callback = |lane: &LaneEvents| {
        lane.for_each(&mut note);
        recorded = recorded.and_then(|()| run.deaths.record_lane(turn, lane));
    };
    turn::tick(planes, Some(&mut EventSink { kinds: EventKinds::DEATHS, callback: &mut callback }));
    recorded?;
    run.report(turn)
}
