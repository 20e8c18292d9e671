//! Every death of a run, in four bytes each until the run is over.
//!
//! Deaths come out of order, because bands of rows run ahead of each other and a jump tells of its traps last. But most
//! come in long *batches* of one turn that are in order already, so it is the batches that get sorted.

use std::collections::TryReserveError;
use std::ops::Range;

use super::events::LaneEvents;
use crate::engine::simd::lane::{LANE_TILES, set_bits};
use crate::{Cause, Death, Position};

pub(crate) struct DeathList {
    rows: usize,
    columns: usize,
    entries: Vec<Entry>,
    batches: Vec<Batch>,
}

/// The number of a tile, counted row by row, and below that two bits for the cause.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u32);

impl Entry {
    const CAUSES: [Cause; 3] = [Cause::SheepEaten, Cause::SheepStarved, Cause::WolfStarved];

    #[inline]
    fn new(tile: usize, cause: Cause) -> Self {
        const { assert!(crate::size::MAX_TILES <= 1 << 30) };
        debug_assert_eq!(Self::CAUSES[cause as usize], cause);
        Self((tile as u32) << 2 | cause as u32)
    }

    #[inline]
    fn cause(self) -> Cause {
        Self::CAUSES[self.0 as usize % 4]
    }

    #[inline]
    fn position(self, columns: usize) -> Position {
        let tile = self.0 >> 2;
        Position::new((tile / columns as u32) as usize, (tile % columns as u32) as usize)
    }
}

/// Neighbouring entries of one turn.
struct Batch {
    turn: u64,
    entries: Range<u32>,
}

impl DeathList {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, entries: Vec::new(), batches: Vec::new() }
    }

    pub(super) fn fork(&self) -> Self {
        Self::new(self.rows, self.columns)
    }

    pub(super) fn push(&mut self, turn: u64, position: Position, cause: Cause) -> Result<(), TryReserveError> {
        let entry = Entry::new(position.row * self.columns + position.column, cause);
        self.add(turn, 1, |entries| entries.push(entry))
    }

    pub(super) fn push_lane(&mut self, turn: u64, lane: &LaneEvents) -> Result<(), TryReserveError> {
        let first = Position::new(lane.lane * LANE_TILES / lane.pitch, lane.lane * LANE_TILES % lane.pitch);
        let first = first.row * self.columns + first.column;
        let row_bits = lane.pitch.min(LANE_TILES);
        let columns = self.columns;
        self.add(turn, LANE_TILES, |entries| {
            for (word, &deaths) in lane.wanted.iter().enumerate() {
                for bit in set_bits(deaths) {
                    let is_in = |tiles: &[u64; 4]| (tiles[word] >> bit & 1) as usize;
                    let cause = Entry::CAUSES[is_in(&lane.tiles.sheep_starved) + 2 * is_in(&lane.tiles.wolf_starved)];
                    let tile = word * 64 + bit;
                    let tile = first + (tile >> row_bits.trailing_zeros()) * columns + (tile & (row_bits - 1));
                    entries.push(Entry::new(tile, cause));
                }
            }
        })
    }

    pub(super) fn append(&mut self, other: &Self) -> Result<(), TryReserveError> {
        for batch in &other.batches {
            let new = other.entries_of(batch);
            self.add(batch.turn, new.len(), |entries| entries.extend_from_slice(new))?;
        }
        Ok(())
    }

    /// Lets `push` add 1 to `most` entries of one turn.
    #[inline]
    fn add(&mut self, turn: u64, most: usize, push: impl FnOnce(&mut Vec<Entry>)) -> Result<(), TryReserveError> {
        self.entries.try_reserve(most)?;
        self.batches.try_reserve(1)?;
        let start = self.entries.len() as u32;
        push(&mut self.entries);
        let end = self.entries.len() as u32;
        debug_assert!(start < end);
        match self.batches.last_mut() {
            Some(last) if last.turn == turn => last.entries.end = end,
            _ => self.batches.push(Batch { turn, entries: start..end }),
        }
        Ok(())
    }

    fn entries_of(&self, batch: &Batch) -> &[Entry] {
        &self.entries[batch.entries.start as usize..batch.entries.end as usize]
    }

    /// The turn, position and cause of each death, in no order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, Position, Cause)> {
        self.batches.iter().flat_map(|batch| {
            self.entries_of(batch).iter().map(|entry| (batch.turn, entry.position(self.columns), entry.cause()))
        })
    }

    /// The deaths by turn and then by position, for a run that started at the world's turn `now`.
    pub(crate) fn into_deaths(mut self, now: u64) -> Result<Vec<Death>, TryReserveError> {
        self.entries.shrink_to_fit();
        self.batches.shrink_to_fit();
        self.batches.sort_unstable_by_key(|batch| (batch.turn, self.entries[batch.entries.start as usize]));

        let mut deaths = Vec::new();
        deaths.try_reserve_exact(self.entries.len())?;
        let mut entries = Vec::new();
        for batches in self.batches.chunk_by(|one, other| one.turn == other.turn) {
            entries.clear();
            for batch in batches {
                entries.try_reserve(batch.entries.len())?;
                entries.extend_from_slice(self.entries_of(batch));
            }
            // In a turn that was played they are in order by now, and that takes the sort a single pass.
            entries.sort_unstable();

            let turn = batches[0].turn;
            let southwards = (turn % self.rows as u64) as usize;
            let eastwards = (turn % self.columns as u64) as usize;
            deaths.extend(entries.iter().map(|entry| {
                let position = entry.position(self.columns);
                let start = match entry.cause() {
                    Cause::WolfStarved => {
                        Position { column: back(position.column, eastwards, self.columns), ..position }
                    }
                    _ => Position { row: back(position.row, southwards, self.rows), ..position },
                };
                Death { turn: now.saturating_add(turn), cause: entry.cause(), position, start }
            }));
        }
        Ok(deaths)
    }
}

/// The row or column so many steps before `place`, on a side of that length.
#[inline]
fn back(place: usize, steps: usize, side: usize) -> usize {
    if place < steps { place + side - steps } else { place - steps }
}
