//! The list of a run's deaths, which takes about four bytes for each until the run is over.
//!
//! Deaths are recorded out of order: bands of rows run ahead of each other, and a jump works out one column after
//! another. They are stored in *batches* of deaths that share a turn, so that the turn is stored only once, and so that
//! sorting the list is mostly a matter of sorting its batches.

use std::mem;
use std::ops::Range;

use super::events::LaneEvents;
use crate::engine::simd::lane::{LANE_TILES, set_bits};
use crate::{Cause, Death, Position, SizeError};

/// The fewest single deaths that are collected before they are sorted into batches.
const MIN_SINGLES: usize = 1 << 12;

pub(super) struct DeathList {
    rows: usize,
    columns: usize,
    entries: Vec<Entry>,
    batches: Vec<Batch>,
    /// Deaths that were pushed one by one, with their turns. They wait here until enough of them share a turn.
    singles: Vec<(u64, Entry)>,
}

/// A death without its turn. The two lowest bits are the cause, and the others number the tile, row by row.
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

/// Consecutive entries whose deaths are in the same turn.
struct Batch {
    turn: u64,
    entries: Range<u32>,
}

impl DeathList {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, entries: Vec::new(), batches: Vec::new(), singles: Vec::new() }
    }

    pub(super) fn fork(&self) -> Self {
        Self::new(self.rows, self.columns)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.singles.is_empty()
    }

    pub(super) fn push(&mut self, turn: u64, position: Position, cause: Cause) -> Result<(), SizeError> {
        self.push_single(turn, Entry::new(position.row * self.columns + position.column, cause))
    }

    fn push_single(&mut self, turn: u64, entry: Entry) -> Result<(), SizeError> {
        // A long list usually spans many turns, so it takes more singles to make batches of a useful size.
        if self.singles.len() >= MIN_SINGLES.max(self.entries.len() / 16) {
            self.batch_singles()?;
        }
        self.singles.try_reserve(1).map_err(SizeError::refused)?;
        self.singles.push((turn, entry));
        Ok(())
    }

    fn batch_singles(&mut self) -> Result<(), SizeError> {
        let mut singles = mem::take(&mut self.singles);
        singles.sort_unstable_by_key(|&(turn, _)| turn);
        for batch in singles.chunk_by(|one, other| one.0 == other.0) {
            self.add(batch[0].0, batch.len(), |entries| entries.extend(batch.iter().map(|&(_, entry)| entry)))?;
        }
        singles.clear();
        self.singles = singles;
        Ok(())
    }

    pub(super) fn push_lane(&mut self, turn: u64, lane: &LaneEvents) -> Result<(), SizeError> {
        let positions = lane.positions();
        let columns = self.columns;
        self.add(turn, LANE_TILES, |entries| {
            for (word, &deaths) in lane.wanted.iter().enumerate() {
                for bit in set_bits(deaths) {
                    let is_in = |tiles: &[u64; 4]| (tiles[word] >> bit & 1) as usize;
                    let cause = Entry::CAUSES[is_in(&lane.tiles.sheep_starved) + 2 * is_in(&lane.tiles.wolf_starved)];
                    let Position { row, column } = positions.of(word * 64 + bit);
                    entries.push(Entry::new(row * columns + column, cause));
                }
            }
        })
    }

    pub(super) fn append(&mut self, other: &Self) -> Result<(), SizeError> {
        for batch in &other.batches {
            let new = other.entries_of(batch);
            self.add(batch.turn, new.len(), |entries| entries.extend_from_slice(new))?;
        }
        other.singles.iter().try_for_each(|&(turn, entry)| self.push_single(turn, entry))
    }

    /// Makes room for `most` entries of one turn, and calls `push`, which must add at least one.
    #[inline]
    fn add(&mut self, turn: u64, most: usize, push: impl FnOnce(&mut Vec<Entry>)) -> Result<(), SizeError> {
        self.entries.try_reserve(most).map_err(SizeError::refused)?;
        self.batches.try_reserve(1).map_err(SizeError::refused)?;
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

    /// Returns the turn, position and cause of each death, in no particular order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, Position, Cause)> {
        let batched =
            self.batches.iter().flat_map(|batch| self.entries_of(batch).iter().map(|&entry| (batch.turn, entry)));
        let all = batched.chain(self.singles.iter().copied());
        all.map(|(turn, entry)| (turn, entry.position(self.columns), entry.cause()))
    }

    /// The deaths by turn and then by position, for a run that started at the world's turn `now`.
    pub(super) fn into_deaths(mut self, now: u64) -> Result<Vec<Death>, SizeError> {
        self.batch_singles()?;
        // The result is twelve times the size of the entries, so all spare memory is freed first.
        self.singles = Vec::new();
        self.entries.shrink_to_fit();
        self.batches.shrink_to_fit();
        self.batches.sort_unstable_by_key(|batch| (batch.turn, self.entries[batch.entries.start as usize]));

        let mut deaths = Vec::new();
        deaths.try_reserve_exact(self.entries.len()).map_err(SizeError::refused)?;
        let mut entries = Vec::new();
        for batches in self.batches.chunk_by(|one, other| one.turn == other.turn) {
            entries.clear();
            for batch in batches {
                entries.try_reserve(batch.entries.len()).map_err(SizeError::refused)?;
                entries.extend_from_slice(self.entries_of(batch));
            }
            // If the kernel played this turn, the entries are already in order, which the sort detects in one pass.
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

/// The row or column that is `steps` before `place`, where `side` is the number of rows or columns.
#[inline]
fn back(place: usize, steps: usize, side: usize) -> usize {
    if place < steps { place + side - steps } else { place - steps }
}
