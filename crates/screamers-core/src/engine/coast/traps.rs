//! Where the sheep of open columns starve.
//!
//! A *trap* is the tile that ends `sheep_starvation` carcasses in a row. From some turn on it starves every sheep that
//! arrives, so south of it lies a *shadow* without sheep, which grows by a tile a turn.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::ring::Ring;
use crate::engine::simd::lane::{Lane, set_bits};
use crate::engine::storage::field::Field;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// Tiles go by their numbers in the [`Ring`].
pub(super) struct Traps {
    pub(super) ring: Ring,
    starvation: usize,
    /// The turn at which the coast started.
    pub(super) start: u64,
    /// Those that kill from `start` on: the first of each run of carcasses. They can be many, so they are kept small.
    pub(super) old: Vec<u32>,
    /// Those of the wolves' making, with the turn from which each kills. None is in a shadow by then, so the nearest
    /// one to a tile's north is the first whose shadow reaches it.
    pub(super) new: BTreeMap<u32, u64>,
    /// The turn in which a carcass was made, while some sheep's hunger may depend on that.
    recent: BTreeMap<u32, u64>,
    columns: Columns,
}

impl Traps {
    /// The traps that the world's carcasses make in the open columns.
    ///
    /// A column of nothing but carcasses gets none, and needs none: its sheep are dead before `start`.
    pub(super) fn find(planes: &Planes, open: &Columns, start: u64) -> Result<Self, SizeError> {
        let (rows, starvation) = (planes.rows(), usize::from(planes.layout.rules.sheep_starvation()));
        let (ring, mut old, mut columns) = (Ring { rows }, Vec::new(), Columns::none(&planes.layout));
        let carcass = planes.fields().carcass;
        // A column at a time would thrash the cache, and a row at a time would leave one long sort.
        for lane in 0..planes.layout.row_lanes() {
            let (sorted, mut north) = (old.len(), carcass.row(rows - 1).lane(lane, 0));
            for row in 0..rows {
                let here = carcass.row(row).lane(lane, 0);
                let (mut runs, mut end) = (here & !north, row);
                north = here;
                for _ in 1..starvation {
                    if runs == Lane::EMPTY {
                        break;
                    }
                    end = if end + 1 == rows { 0 } else { end + 1 };
                    runs = runs & carcass.row(end).lane(lane, 0);
                }
                if runs != Lane::EMPTY {
                    old.try_reserve(256).map_err(SizeError::refused)?;
                    for ((word, runs), open) in (4 * lane..).zip(runs.0).zip(&open.words[4 * lane..]) {
                        columns.words[word] |= runs & open;
                        old.extend(set_bits(runs & open).map(|bit| ring.number(Position::new(end, word * 64 + bit))));
                    }
                }
            }
            old[sorted..].sort_unstable();
        }
        old.shrink_to_fit();
        Ok(Self { ring, starvation, start, old, new: BTreeMap::new(), recent: BTreeMap::new(), columns })
    }

    /// The columns that have a trap, and so will lose every sheep.
    pub(super) fn columns(&self) -> &Columns {
        &self.columns
    }

    pub(super) fn recent(&self) -> &BTreeMap<u32, u64> {
        &self.recent
    }

    pub(super) fn forget_before(&mut self, turn: u64) {
        self.recent.retain(|_, made| *made + self.starvation as u64 > turn);
    }

    /// Takes in the carcasses that were made between [`find`](Self::find) and the start, by making them again in order.
    pub(super) fn add_earlier(&mut self, carcasses: &mut Field<&mut [u64]>, made: &[(Position, u64)]) {
        made.iter().for_each(|&(position, _)| carcasses.flip(position));
        made.iter().for_each(|&(position, turn)| self.add(carcasses, position, turn));
    }

    /// A wolf leaves a carcass.
    pub(super) fn add(&mut self, carcasses: &mut Field<&mut [u64]>, position: Position, turn: u64) {
        if !carcasses.has(position) {
            carcasses.flip(position);
            // With grass to its south, every sheep that has passed the tile has eaten since.
            if carcasses.has(self.ring.south(position, 1)) {
                self.recent.insert(self.ring.number(position), turn);
            }
            self.complete(carcasses, position, turn);
        }
    }

    /// Adds the traps that a carcass of this turn is part of.
    fn complete(&mut self, carcasses: &Field<&mut [u64]>, position: Position, turn: u64) {
        let others = self.starvation - 1;
        let to_north = (1..others + 1).take_while(|&tiles| carcasses.has(self.ring.north(position, tiles))).count();
        let to_south = (1..others + 1).take_while(|&tiles| carcasses.has(self.ring.south(position, tiles))).count();
        for tiles in others - to_north..to_south + 1 {
            let trap = self.ring.south(position, tiles);
            // A sheep must have crossed each carcass after it was made.
            let felt_from = |tiles: usize, made: u64| made + 1 + tiles as u64;
            let made = |tiles| self.recent.get(&self.ring.number(self.ring.north(trap, tiles)));
            let earlier = (0..self.starvation).filter_map(|tiles| Some(felt_from(tiles, *made(tiles)?)));
            self.insert(trap, earlier.fold(felt_from(tiles, turn), u64::max).max(self.start));
        }
    }

    /// No earlier trap can fall into this one's shadow too soon: the carcass just made would have been a part of it.
    fn insert(&mut self, trap: Position, since: u64) {
        if !self.is_in_new_shadow(trap, since) {
            self.new.insert(self.ring.number(trap), since);
            self.columns.insert(trap.column);
        }
    }

    /// Whether the flock's sheep that stands on `position` after `turn` has starved.
    pub(super) fn has_starved(&self, position: Position, turn: u64) -> bool {
        self.columns.contains(position.column)
            && (self.is_in_old_shadow(position, turn) || self.is_in_new_shadow(position, turn))
    }

    fn is_in_old_shadow(&self, position: Position, turn: u64) -> bool {
        let (tile, column) = (self.ring.number(position), self.ring.numbers_of(position.column));
        let last_before =
            |end| self.old[..self.old.partition_point(|&trap| trap < end)].last().filter(|&trap| column.contains(trap));
        let nearest = last_before(tile + 1).or_else(|| last_before(column.end));
        nearest.is_some_and(|&trap| self.start + self.ring.distance(trap, tile) <= turn)
    }

    fn is_in_new_shadow(&self, position: Position, turn: u64) -> bool {
        let (tile, column) = (self.ring.number(position), self.ring.numbers_of(position.column));
        let last_before = |end| self.new.range(column.start..end).next_back();
        let nearest = last_before(tile + 1).or_else(|| last_before(column.end));
        nearest.is_some_and(|(&trap, &since)| since + self.ring.distance(trap, tile) <= turn)
    }
}
