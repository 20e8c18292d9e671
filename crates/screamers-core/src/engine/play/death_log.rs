//! What a run records about the deaths in it.
//!
//! Turns are counted from the start of the run, and deaths may be recorded in any order. Recording fails only if the
//! system refuses the memory for a longer list. The world may then be left part-way through a turn, which does no harm
//! because a list is kept only for runs of a copy.

use std::ops::Range;

use super::death_list::DeathList;
use super::events::{EventSink, LaneEvents};
use super::turn;
use crate::engine::simd::lane::LANE_TILES;
use crate::engine::storage::planes::Planes;
use crate::{Cause, Death, Event, EventKinds, Position, SizeError};

pub(crate) struct DeathLog {
    wanted: Wanted,
    /// This is updated only for [`Wanted::Last`].
    last: LastDeaths,
    /// This is filled only for [`Wanted::One`] and [`Wanted::All`].
    list: DeathList,
}

/// The deaths that a log records. The fewer they are, the more turns can be played without reporting events.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Nothing,
    /// Only the turns of the [`LastDeaths`].
    Last,
    One(Tracked),
    All,
}

/// The latest turns in which a wolf and a sheep starved. They are exact only once the run is over.
///
/// A sheep that starves before the last wolf may be left out, because it cannot be the last animal to die.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastDeaths {
    pub(crate) wolf: Option<u64>,
    pub(crate) sheep: Option<u64>,
}

impl DeathLog {
    /// An empty log for a run of `planes`.
    pub(crate) fn new(wanted: Wanted, planes: &Planes) -> Self {
        Self { wanted, last: LastDeaths::default(), list: DeathList::new(planes.rows(), planes.columns()) }
    }

    /// A log that records nothing.
    pub(crate) fn off() -> Self {
        Self { wanted: Wanted::Nothing, last: LastDeaths::default(), list: DeathList::new(0, 0) }
    }

    pub(crate) fn last_deaths(&self) -> LastDeaths {
        self.last
    }

    /// Whether the log tracks one animal, and that animal has died.
    pub(crate) fn is_complete(&self) -> bool {
        matches!(self.wanted, Wanted::One(_)) && !self.list.is_empty()
    }

    /// The listed deaths by turn and then by position, for a run that started at the world's turn `now`.
    pub(crate) fn into_deaths(self, now: u64) -> Result<Vec<Death>, SizeError> {
        self.list.into_deaths(now)
    }

    /// A log for the work of another thread, which [`merge`](Self::merge) adds to this one afterwards.
    pub(crate) fn fork(&self) -> Self {
        Self { list: self.list.fork(), ..*self }
    }

    pub(crate) fn merge(&mut self, fork: Self) -> Result<(), SizeError> {
        self.last.wolf = self.last.wolf.max(fork.last.wolf);
        self.last.sheep = self.last.sheep.max(fork.last.sheep);
        self.list.append(&fork.list)
    }

    /// Records the deaths while `play` runs `part`, a copy of some of the world's columns. `to_world` turns the number
    /// of a column of `part` into its number in the world.
    #[inline]
    pub(crate) fn in_part_of_world<T>(
        &mut self,
        part: &mut Planes,
        to_world: &dyn Fn(usize) -> usize,
        play: impl FnOnce(&mut Planes, &mut Self) -> Result<T, SizeError>,
    ) -> Result<T, SizeError> {
        if let Wanted::Nothing | Wanted::Last = self.wanted {
            return play(part, self);
        }
        let mut log = Self::new(Wanted::All, part);
        let played = play(part, &mut log)?;
        for (turn, Position { row, column }, cause) in log.list.iter() {
            self.record(turn, Position::new(row, to_world(column)), cause)?;
        }
        Ok(played)
    }

    /// Plays `turn` on the whole world, and records its deaths.
    #[inline]
    pub(crate) fn tick(&mut self, planes: &mut Planes, turn: u64) -> Result<(), SizeError> {
        // A wolf that is alive now dies in this turn or later, so no earlier death can be the last. It is then enough
        // to note this turn, which later turns overwrite for as long as a wolf lives, and to play it without a sink,
        // which is faster. The first turn is an exception, because until it has been played, `has_wolves` can be true
        // for a wolf that an edit has removed.
        if matches!(self.wanted, Wanted::Last) && turn > 1 && planes.has_wolves() {
            self.last.wolf = Some(turn);
            turn::tick(planes, None);
            return Ok(());
        }
        self.watch(turn, 0..planes.lanes(), |sink| turn::tick(planes, sink))
    }

    /// Records the deaths while `play` plays some `lanes` of `turn`. It gets no sink if no death there is wanted.
    #[inline(always)]
    pub(crate) fn watch(
        &mut self,
        turn: u64,
        lanes: Range<usize>,
        play: impl FnOnce(Option<&mut EventSink>),
    ) -> Result<(), SizeError> {
        let only_lane = if let Wanted::One(animal) = &self.wanted { Some(animal.lane(turn)) } else { None };
        let is_elsewhere = only_lane.is_some_and(|lane| !lanes.contains(&lane));
        let kinds = if is_elsewhere { EventKinds::NONE } else { self.wanted_kinds(turn) };
        let mut recorded = Ok(());
        let mut callback = |lane: &LaneEvents| {
            if only_lane.is_none_or(|only| only == lane.lane) {
                recorded = recorded.and_then(|()| self.record_lane(turn, lane));
            }
        };
        play((kinds != EventKinds::NONE).then_some(&mut EventSink { kinds, callback: &mut callback }));
        recorded
    }

    #[inline(always)]
    fn wanted_kinds(&self, turn: u64) -> EventKinds {
        let if_later = |latest, kind| if Some(turn) > latest { kind } else { EventKinds::NONE };
        match self.wanted {
            Wanted::Nothing => EventKinds::NONE,
            Wanted::Last => {
                if_later(self.last.wolf, EventKinds::WOLF_STARVED)
                    | if_later(self.last.sheep, EventKinds::SHEEP_STARVED)
            }
            Wanted::One(Tracked { is_wolf: true, .. }) => EventKinds::WOLF_STARVED,
            Wanted::One(_) => EventKinds::SHEEP_EATEN | EventKinds::SHEEP_STARVED,
            Wanted::All => EventKinds::DEATHS,
        }
    }

    /// Whether the log would record a sheep that starves in this turn and column. If it would not, it has no use for an
    /// earlier one in that column either.
    #[inline]
    pub(crate) fn wants_starved_sheep(&self, turn: u64, column: usize) -> bool {
        let is_elsewhere = matches!(self.wanted, Wanted::One(animal) if animal.start.column != column);
        !is_elsewhere && self.wanted_kinds(turn).contains(EventKinds::SHEEP_STARVED)
    }

    /// Records the deaths among the events that a sink was given for one lane.
    #[inline]
    pub(crate) fn record_lane(&mut self, turn: u64, lane: &LaneEvents) -> Result<(), SizeError> {
        let mut recorded = Ok(());
        match self.wanted {
            Wanted::Nothing => {}
            Wanted::Last => {
                if lane.has(lane.tiles.wolf_starved) {
                    self.last.wolf = Some(turn);
                }
                if lane.has(lane.tiles.sheep_starved) {
                    self.last.sheep = Some(turn);
                }
            }
            Wanted::One(_) => lane.for_each(&mut |event| {
                let cause = match event {
                    Event::SheepEaten { .. } => Cause::SheepEaten,
                    Event::SheepStarved { .. } => Cause::SheepStarved,
                    Event::WolfStarved { .. } => Cause::WolfStarved,
                    Event::GrassEaten { .. } | Event::GrassGrew { .. } => return,
                };
                recorded = recorded.and_then(|()| self.record(turn, event.position(), cause));
            }),
            Wanted::All => recorded = self.list.push_lane(turn, lane),
        }
        recorded
    }

    #[inline]
    pub(crate) fn record(&mut self, turn: u64, position: Position, cause: Cause) -> Result<(), SizeError> {
        match (&self.wanted, cause) {
            (Wanted::Nothing, _) | (Wanted::Last, Cause::SheepEaten) => {}
            (Wanted::Last, Cause::SheepStarved) => self.last.sheep = self.last.sheep.max(Some(turn)),
            (Wanted::Last, Cause::WolfStarved) => self.last.wolf = self.last.wolf.max(Some(turn)),
            (Wanted::One(animal), _) if !animal.is_victim(turn, position, cause) => {}
            (Wanted::One(_) | Wanted::All, _) => self.list.push(turn, position, cause)?,
        }
        Ok(())
    }
}

/// The one animal whose death is wanted. Animals never change course, so its start gives its position in every turn.
#[derive(Clone, Copy)]
pub(crate) struct Tracked {
    start: Position,
    is_wolf: bool,
    rows: usize,
    columns: usize,
    pitch: usize,
}

impl Tracked {
    pub(crate) fn new(planes: &Planes, start: Position) -> Self {
        debug_assert!(planes.animal(start).is_some());
        let is_wolf = planes.fields().wolves.get(start) != 0;
        Self { start, is_wolf, rows: planes.rows(), columns: planes.columns(), pitch: planes.layout.pitch }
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

    fn is_victim(&self, turn: u64, position: Position, cause: Cause) -> bool {
        self.is_wolf == (cause == Cause::WolfStarved) && position == self.position(turn)
    }
}
