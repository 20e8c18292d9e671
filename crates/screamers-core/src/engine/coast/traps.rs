//! Where the sheep of open columns starve.
//!
//! A *trap* is the tile that ends `sheep_starvation` carcasses in a row. From some turn on it starves every sheep that
//! arrives, so south of it lies a *shadow* without sheep, which grows by a tile a turn.

use std::collections::BTreeMap;
use std::ops::Range;

use super::columns::Columns;
use super::flock::Flock;
use crate::engine::field::Field;
use crate::engine::lane::{Wide, set_bits};
use crate::engine::planes::Planes;
use crate::{Position, SizeError};

/// Tiles are numbered column by column, so that the nearest trap to the north is the one before in a sorted list.
pub(super) struct Traps {
    rows: usize,
    starvation: usize,
    /// The turn at which the coast started.
    start: u64,
    /// Those that kill from `start` on: the first of each run of carcasses. They can be many, so they are kept small.
    old: Vec<u32>,
    /// Those of the wolves' making, with the turn from which each kills. None is in a shadow by then, so the nearest
    /// one to a tile's north is the first whose shadow reaches it.
    new: BTreeMap<u32, u64>,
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
        let (mut old, mut columns) = (Vec::new(), Columns::none(&planes.layout));
        // A column at a time would thrash the cache, and a row at a time would leave one long sort.
        for lane in 0..planes.layout.wide_lanes() {
            let (sorted, mut north) = (old.len(), planes.carcass.row(rows - 1).lane(lane, 0));
            for row in 0..rows {
                let here = planes.carcass.row(row).lane(lane, 0);
                let (mut runs, mut end) = (here & !north, row);
                north = here;
                for _ in 1..starvation {
                    if runs == Wide::default() {
                        break;
                    }
                    end = if end + 1 == rows { 0 } else { end + 1 };
                    runs = runs & planes.carcass.row(end).lane(lane, 0);
                }
                if runs != Wide::default() {
                    old.try_reserve(256).map_err(SizeError::refused)?;
                    for ((word, runs), open) in (4 * lane..).zip(runs.0).zip(&open.words[4 * lane..]) {
                        columns.words[word] |= runs & open;
                        old.extend(set_bits(runs & open).map(|bit| number(Position::new(end, word * 64 + bit), rows)));
                    }
                }
            }
            old[sorted..].sort_unstable();
        }
        old.shrink_to_fit();
        Ok(Self { rows, starvation, start, old, new: BTreeMap::new(), recent: BTreeMap::new(), columns })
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

    /// Takes in the carcasses that were made between [`find`](Self::find) and the start, each with its turn.
    pub(super) fn add_earlier(&mut self, carcasses: &Field, made: &[(Position, u64)]) {
        for &(position, turn) in made {
            self.recent.insert(number(position, self.rows), turn);
        }
        made.iter().for_each(|&(position, turn)| self.complete(carcasses, position, turn));
    }

    /// A wolf leaves a carcass.
    pub(super) fn add(&mut self, carcasses: &mut Field, position: Position, turn: u64) {
        if !carcasses.has(position) {
            carcasses.flip(position);
            // With grass to its south, every sheep that has passed the tile has eaten since.
            if carcasses.has(south(position, 1, self.rows)) {
                self.recent.insert(number(position, self.rows), turn);
            }
            self.complete(carcasses, position, turn);
        }
    }

    /// Adds the traps that a carcass of this turn is part of.
    fn complete(&mut self, carcasses: &Field, position: Position, turn: u64) {
        let (rows, others) = (self.rows, self.starvation - 1);
        let to_north = (1..others + 1).take_while(|&tiles| carcasses.has(north(position, tiles, rows))).count();
        let to_south = (1..others + 1).take_while(|&tiles| carcasses.has(south(position, tiles, rows))).count();
        for tiles in others - to_north..to_south + 1 {
            let trap = south(position, tiles, rows);
            // A sheep must have crossed each carcass after it was made.
            let felt_from = |tiles: usize, made: u64| made + 1 + tiles as u64;
            let made = |tiles| self.recent.get(&number(north(trap, tiles, rows), rows));
            let earlier = (0..self.starvation).filter_map(|tiles| Some(felt_from(tiles, *made(tiles)?)));
            self.insert(trap, earlier.fold(felt_from(tiles, turn), u64::max).max(self.start));
        }
    }

    fn insert(&mut self, trap: Position, since: u64) {
        if self.is_in_new_shadow(trap, since) {
            return;
        }
        let (tile, column) = (number(trap, self.rows), self.tiles_of(trap.column));
        while let Some((&next, &later)) = self.new.range(tile..column.end).chain(self.new.range(column.clone())).next()
            && since + self.distance(tile, next) <= later
        {
            self.new.remove(&next);
        }
        self.new.insert(tile, since);
        self.columns.insert(trap.column);
    }

    /// Whether the flock's sheep that stands on `position` after `turn` has starved.
    pub(super) fn has_starved(&self, position: Position, turn: u64) -> bool {
        self.columns.contains(position.column)
            && (self.is_in_old_shadow(position, turn) || self.is_in_new_shadow(position, turn))
    }

    fn is_in_old_shadow(&self, position: Position, turn: u64) -> bool {
        let (tile, column) = (number(position, self.rows), self.tiles_of(position.column));
        let last_before =
            |end| self.old[..self.old.partition_point(|&trap| trap < end)].last().filter(|&trap| column.contains(trap));
        let nearest = last_before(tile + 1).or_else(|| last_before(column.end));
        nearest.is_some_and(|&trap| self.start + self.distance(trap, tile) <= turn)
    }

    fn is_in_new_shadow(&self, position: Position, turn: u64) -> bool {
        let (tile, column) = (number(position, self.rows), self.tiles_of(position.column));
        let last_before = |end| self.new.range(column.start..end).next_back();
        let nearest = last_before(tile + 1).or_else(|| last_before(column.end));
        nearest.is_some_and(|(&trap, &since)| since + self.distance(trap, tile) <= turn)
    }

    /// Removes the sheep that have starved by `turn`.
    pub(super) fn starve(&self, flock: &mut Flock, turn: u64) {
        let (numbers, turns): (Vec<u32>, Vec<u64>) = self.new.iter().unzip();
        self.starve_behind(&self.old, &|_| self.start, flock, turn);
        self.starve_behind(&numbers, &|index| turns[index], flock, turn);
    }

    /// Marks where each shadow begins and ends, and then sweeps down the rows with the shadows that cover each.
    fn starve_behind(&self, traps: &[u32], since: &dyn Fn(usize) -> u64, flock: &mut Flock, turn: u64) {
        if traps.is_empty() {
            return;
        }
        let (rows, edges) = (self.rows, &mut flock.shadow_edges);
        edges.resize(rows);
        for (index, trap, gap) in self.with_gaps(traps) {
            // Past the next trap, that one's shadow is the longer.
            let length = turn.checked_sub(since(index)).map_or(0, |turns| turns.min(gap as u64 - 1) as usize + 1);
            edges.flip(trap);
            edges.flip(south(trap, length, rows));
            if trap.row + length >= rows {
                edges.flip(Position { row: 0, ..trap });
            }
        }
        let mut shadows = vec![0; edges.stride];
        for row in 0..rows {
            let words = flock.sheep.row_mut(row).words.iter_mut().zip(edges.row_mut(row).words).zip(&mut shadows);
            for ((sheep, edges), shadows) in words {
                *shadows ^= std::mem::take(edges);
                *sheep &= !*shadows;
            }
        }
    }

    /// The turn in which the last sheep starves, or 0. The coast must be at its start, with no traps but the old ones.
    pub(super) fn last_starvation(&self, flock: &Flock) -> u64 {
        let mut longest = 0;
        for (_, trap, gap) in self.with_gaps(&self.old) {
            // The first sheep past a trap has the longest walk to the next.
            let has_sheep = |&tiles: &usize| flock.sheep.has(south(trap, tiles, self.rows));
            longest = (1..gap.saturating_sub(longest)).find(has_sheep).map_or(longest, |tiles| gap - tiles);
        }
        if longest == 0 { 0 } else { self.start + longest as u64 }
    }

    /// Each of the sorted traps with its index, and the tiles from it to the next one of its column: 1 to `rows`.
    fn with_gaps(&self, traps: &[u32]) -> impl Iterator<Item = (usize, Position, usize)> {
        let (rows, mut first, mut column_end) = (self.rows as u32, 0, 0);
        traps.iter().enumerate().map(move |(index, &tile)| {
            let trap = position(tile, self.rows);
            if tile >= column_end {
                (first, column_end) = (tile, self.tiles_of(trap.column).end);
            }
            let next = traps.get(index + 1).copied().filter(|&next| next < column_end).unwrap_or(first + rows);
            (index, trap, (next - tile) as usize)
        })
    }

    fn tiles_of(&self, column: usize) -> Range<u32> {
        (column * self.rows) as u32..((column + 1) * self.rows) as u32
    }

    /// How far south of one tile another of its column is, round the wrap too.
    fn distance(&self, from: u32, to: u32) -> u64 {
        (if to < from { to + self.rows as u32 } else { to } - from).into()
    }
}

fn number(position: Position, rows: usize) -> u32 {
    (position.column * rows + position.row) as u32
}

pub(super) fn position(number: u32, rows: usize) -> Position {
    Position::new((number % rows as u32) as usize, (number / rows as u32) as usize)
}

#[inline]
pub(super) fn south(position: Position, tiles: usize, rows: usize) -> Position {
    let row = position.row + tiles;
    // Division is slow, and seldom needed.
    Position { row: if row < rows { row } else { row % rows }, ..position }
}

#[inline]
pub(super) fn north(position: Position, tiles: usize, rows: usize) -> Position {
    Position {
        row: position.row.checked_sub(tiles).unwrap_or_else(|| (position.row + rows - tiles % rows) % rows),
        ..position
    }
}
