//! What a run notes of the deaths in it. Turns are counted from the start of the run, and deaths may come in any order.

use std::collections::TryReserveError;
use std::ops::Range;

use super::death_list::DeathList;
use super::events::{EventSink, LaneEvents};
use super::turn;
use crate::engine::simd::lane::LANE_TILES;
use crate::engine::storage::planes::Planes;
use crate::{Cause, Death, Event, EventKinds, Position};

pub(crate) enum DeathLog {
    Off,
    Last(LastDeaths),
    One(Tracked),
    All(DeathList),
    /// The list could not grow, and is lost. A sink cannot fail, so the run finds out at its next report.
    OutOfMemory,
}

/// The latest turns in which a wolf and a sheep starved, once the run is over.
///
/// A sheep that dies before the last wolf may be left out, as is every sheep that is eaten.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastDeaths {
    pub(crate) wolf: Option<u64>,
    pub(crate) sheep: Option<u64>,
}

/// One animal. It needs no name, since its start and the turn fix where it is.
#[derive(Clone, Copy)]
pub(crate) struct Tracked {
    start: Position,
    is_wolf: bool,
    rows: usize,
    columns: usize,
    pitch: usize,
    end: Option<(u64, Cause)>,
}

impl DeathLog {
    /// A log for one band of rows, which is merged back afterwards.
    pub(crate) fn fork(&self) -> Self {
        match self {
            Self::Off => Self::Off,
            Self::Last(last) => Self::Last(*last),
            Self::One(animal) => Self::One(*animal),
            Self::All(list) => Self::All(list.fork()),
            Self::OutOfMemory => Self::OutOfMemory,
        }
    }

    pub(crate) fn merge(&mut self, fork: Self) {
        match (&mut *self, fork) {
            (Self::Off, Self::Off) => {}
            (Self::OutOfMemory, _) | (_, Self::OutOfMemory) => *self = Self::OutOfMemory,
            (Self::Last(last), Self::Last(fork)) => {
                last.wolf = last.wolf.max(fork.wolf);
                last.sheep = last.sheep.max(fork.sheep);
            }
            (Self::One(animal), Self::One(fork)) => animal.end = animal.end.or(fork.end),
            (Self::All(list), Self::All(fork)) => {
                let grown = list.append(&fork);
                self.check(grown);
            }
            _ => unreachable!("a fork is of the same kind as its log"),
        }
    }

    /// Has `play` run a smaller world, whose columns stand for those of the real one that `to_world` tells.
    #[inline]
    pub(crate) fn in_part_of_world(
        &mut self,
        rows: usize,
        columns: usize,
        to_world: &dyn Fn(usize) -> usize,
        play: impl FnOnce(&mut Self),
    ) {
        if let Self::Off | Self::Last(_) | Self::OutOfMemory = self {
            return play(self);
        }
        let mut log = Self::All(DeathList::new(rows, columns));
        play(&mut log);
        let Self::All(part) = log else { return *self = Self::OutOfMemory };
        for (turn, Position { row, column }, cause) in part.iter() {
            self.record(turn, Position::new(row, to_world(column)), cause);
        }
    }

    /// Plays `turn` on the whole world.
    #[inline]
    pub(crate) fn tick(&mut self, planes: &mut Planes, turn: u64) {
        // If only the last deaths are wanted, none matters while a wolf lives, for it dies in this turn or later. A small
        // world plays faster without a sink.
        // Before the first turn, `has_wolves` may still tell of a wolf that was edited away.
        if let Self::Last(last) = self
            && turn > 1
            && planes.has_wolves()
        {
            last.wolf = Some(turn);
            return turn::tick(planes, None);
        }
        self.watch(turn, 0..planes.lanes(), |sink| turn::tick(planes, sink));
    }

    /// Has some `lanes` of `turn` played, under a sink only if a death in them could matter.
    #[inline(always)]
    pub(crate) fn watch(&mut self, turn: u64, lanes: Range<usize>, play: impl FnOnce(Option<&mut EventSink>)) {
        let only_lane = if let Self::One(animal) = self { Some(animal.lane(turn)) } else { None };
        let is_elsewhere = only_lane.is_some_and(|lane| !lanes.contains(&lane));
        let kinds = if is_elsewhere { EventKinds::NONE } else { self.wanted_kinds(turn) };
        let mut see = |lane: &LaneEvents| {
            if only_lane.is_none_or(|only| only == lane.lane) {
                self.see(turn, lane);
            }
        };
        play((kinds != EventKinds::NONE).then_some(&mut EventSink { kinds, see: &mut see }));
    }

    #[inline(always)]
    fn wanted_kinds(&self, turn: u64) -> EventKinds {
        let if_later = |latest, kind| if Some(turn) > latest { kind } else { EventKinds::NONE };
        match self {
            Self::Off | Self::OutOfMemory => EventKinds::NONE,
            Self::Last(last) => {
                if_later(last.wolf, EventKinds::WOLF_STARVED) | if_later(last.sheep, EventKinds::SHEEP_STARVED)
            }
            Self::One(Tracked { is_wolf: true, .. }) => EventKinds::WOLF_STARVED,
            Self::One(_) => EventKinds::SHEEP_EATEN | EventKinds::SHEEP_STARVED,
            Self::All(_) => EventKinds::DEATHS,
        }
    }

    #[inline]
    fn see(&mut self, turn: u64, lane: &LaneEvents) {
        match self {
            Self::Off | Self::OutOfMemory => {}
            Self::Last(last) => {
                if lane.has(lane.tiles.wolf_starved) {
                    last.wolf = Some(turn);
                }
                if lane.has(lane.tiles.sheep_starved) {
                    last.sheep = Some(turn);
                }
            }
            Self::One(_) => lane.for_each(&mut |event| self.record_event(turn, event)),
            Self::All(list) => {
                let grown = list.push_lane(turn, lane);
                self.check(grown);
            }
        }
    }

    /// Whether a sheep that starves in this turn and column could matter. If not, neither could an earlier one there.
    #[inline]
    pub(crate) fn wants_starved_sheep(&self, turn: u64, column: usize) -> bool {
        match self {
            Self::Off | Self::OutOfMemory => false,
            Self::Last(last) => Some(turn) > last.sheep,
            Self::One(animal) => !animal.is_wolf && animal.start.column == column,
            Self::All(_) => true,
        }
    }

    /// Passes over an event that is no death.
    pub(crate) fn record_event(&mut self, turn: u64, event: Event) {
        match event {
            Event::SheepEaten { position, .. } => self.record(turn, position, Cause::SheepEaten),
            Event::SheepStarved { position, .. } => self.record(turn, position, Cause::SheepStarved),
            Event::WolfStarved { position, .. } => self.record(turn, position, Cause::WolfStarved),
            Event::GrassEaten { .. } | Event::GrassGrew { .. } => {}
        }
    }

    #[inline]
    pub(crate) fn record(&mut self, turn: u64, position: Position, cause: Cause) {
        match (&mut *self, cause) {
            (Self::Off | Self::OutOfMemory, _) | (Self::Last(_), Cause::SheepEaten) => {}
            (Self::Last(last), Cause::SheepStarved) => last.sheep = last.sheep.max(Some(turn)),
            (Self::Last(last), Cause::WolfStarved) => last.wolf = last.wolf.max(Some(turn)),
            (Self::One(animal), _) => animal.record(turn, position, cause),
            (Self::All(list), _) => {
                let grown = list.push(turn, position, cause);
                self.check(grown);
            }
        }
    }

    #[inline]
    fn check(&mut self, grown: Result<(), TryReserveError>) {
        if grown.is_err() {
            *self = Self::OutOfMemory;
        }
    }
}

impl Tracked {
    pub(crate) fn new(planes: &Planes, start: Position) -> Self {
        debug_assert!(planes.animal(start).is_some());
        let is_wolf = planes.fields().wolves.get(start) != 0;
        Self { start, is_wolf, rows: planes.rows(), columns: planes.columns(), pitch: planes.layout.pitch, end: None }
    }

    pub(crate) fn has_died(&self) -> bool {
        self.end.is_some()
    }

    /// Its death, in a run that started at the world's turn `now`.
    pub(crate) fn death(&self, now: u64) -> Option<Death> {
        let (turn, cause) = self.end?;
        Some(Death { turn: now.saturating_add(turn), cause, position: self.position(turn), start: self.start })
    }

    fn position(&self, turn: u64) -> Position {
        let onwards = |place: usize, side: usize| ((place as u64 + turn) % side as u64) as usize;
        if self.is_wolf {
            Position { column: onwards(self.start.column, self.columns), ..self.start }
        } else {
            Position { row: onwards(self.start.row, self.rows), ..self.start }
        }
    }

    fn lane(&self, turn: u64) -> usize {
        let Position { row, column } = self.position(turn);
        (row * self.pitch + column) / LANE_TILES
    }

    fn record(&mut self, turn: u64, position: Position, cause: Cause) {
        if self.is_wolf == (cause == Cause::WolfStarved) && position == self.position(turn) {
            debug_assert!(self.end.is_none(), "an animal dies once");
            self.end = Some((turn, cause));
        }
    }
}
