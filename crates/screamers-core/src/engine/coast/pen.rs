//! The crowded columns, packed side by side into a world of their own, which the kernel plays.

use std::ops::Range;

use super::columns::Columns;
use super::cycles::Cycles;
use super::ring::Ring;
use super::{Costs, costs, flock};
use crate::engine::play::blocks;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::storage::census;
use crate::engine::storage::layout::Layout;
use crate::engine::storage::pieces::Stretch;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// Its wolves' field stays empty, and the wolves in the list edit it as they pass.
///
/// The world keeps these columns as they were at `start` until they are unpacked, and cycles are sought against those.
pub(super) struct Pen {
    planes: Planes,
    start: u64,
    turn: u64,
    /// The turn from which it is worth asking again whether it has thinned.
    next_look: u64,
    world_turn_work: u64,
    crowded: Columns,
    /// For each word of a world's row, the crowded columns west of it.
    crowded_before: Vec<u32>,
}

impl Pen {
    pub(super) fn pack(world: &Planes, crowded: Columns, turn: u64) -> Result<Self, SizeError> {
        let layout = Layout::new(crowded.count(), world.layout.rules).at_level(world.layout.level);
        let mut planes = Planes::meadow(layout.without_wolves(), world.rows())?;
        for_each_stretch(&crowded, world.rows(), &mut |rows, stretch| {
            for (source, mut target) in world.fields().zip(planes.fields_mut()).all_but_wolves() {
                rows.clone().for_each(|row| stretch.copy(&source.row(row), &mut target.row_mut(row)));
            }
        });
        let counts =
            crowded.words.iter().scan(0, |count, word| Some(std::mem::replace(count, *count + word.count_ones())));
        let (crowded_before, world_turn_work) = (counts.collect(), costs::turn_work(world));
        Ok(Self { planes, start: turn, turn, next_look: turn, world_turn_work, crowded, crowded_before })
    }

    /// Writes the chosen ones of its own columns back into the world, or all.
    pub(super) fn unpack(&self, world: &mut Planes, chosen: Option<&Columns>) {
        for_each_stretch(&self.crowded, world.rows(), &mut |rows, Stretch { from, to, length }| {
            let stretch = Stretch { from: to, to: from, length };
            let tiles = stretch.tiles() & stretch.carry(chosen.map_or(u64::MAX, |chosen| chosen.words[to / 64]));
            for (source, mut target) in self.planes.fields().zip(world.fields_mut()).all_but_wolves() {
                for row in rows.clone() {
                    stretch.copy_only(tiles, &source.row(row), &mut target.row_mut(row));
                }
            }
        });
    }

    /// Removes from `columns`, which are its own, those that are not as they were at the start.
    pub(super) fn keep_unchanged(&self, world: &Planes, columns: &mut Columns) {
        for_each_stretch(&self.crowded, world.rows(), &mut |rows, stretch| {
            let candidates = &mut columns.words[stretch.to / 64];
            if *candidates & stretch.tiles() == 0 {
                return;
            }
            for (then, now) in world.fields().zip(self.planes.fields()).all_but_wolves() {
                for (then, now) in rows.clone().map(|row| (then.row(row), now.row(row))) {
                    for digit in 0..now.digits {
                        let changed =
                            stretch.carry(then.word(stretch.from / 64, digit)) ^ now.word(stretch.to / 64, digit);
                        *candidates &= !(changed & stretch.tiles());
                    }
                }
            }
        });
    }

    pub(super) fn planes(&self) -> &Planes {
        &self.planes
    }

    pub(super) fn columns(&self) -> usize {
        self.planes.layout.columns
    }

    pub(super) fn sheep(&self) -> usize {
        census::count(&self.planes.layout, self.planes.fields().sheep)
    }

    pub(super) fn turn(&self) -> u64 {
        self.turn
    }

    /// The turns that it has played.
    pub(super) fn age(&self) -> u64 {
        self.turn - self.start
    }

    /// Plays 1 to `limit` turns.
    pub(super) fn play_block(&mut self, limit: u64, deaths: &mut LastDeaths) {
        self.turn += blocks::play_block(&mut self.planes, self.turn, limit, deaths);
    }

    pub(super) fn play_to(&mut self, turn: u64, deaths: &mut LastDeaths) {
        while self.turn < turn {
            self.play_block(turn - self.turn, deaths);
        }
    }

    /// Whether one of the world's columns is in the pen.
    #[inline]
    pub(super) fn holds(&self, column: usize) -> bool {
        self.crowded.contains(column)
    }

    /// A wolf arrives in `turn`. Returns whether it eats.
    ///
    /// Its deeds are done just before that turn is played. No sheep is left to arrive on its tile, so none can tell.
    pub(super) fn meet_wolf(
        &mut self,
        position: Position,
        is_starving: bool,
        turn: u64,
        deaths: &mut LastDeaths,
    ) -> bool {
        self.play_to(turn - 1, deaths);
        let (word, bit) = (position.column / 64, position.column % 64);
        let column = self.crowded_before[word] + (self.crowded.words[word] & !(u64::MAX << bit)).count_ones();
        let here = Position::new(position.row, column as usize);
        let north = Ring { rows: self.planes.rows() }.north(here, 1);
        let mut fields = self.planes.fields_mut();
        let has_eaten = fields.sheep.get(north) != 0;
        if has_eaten || is_starving {
            fields.sheep.set(north, 0);
            fields.carcass.set(here, 1);
            fields.soil.set(here, 0);
        }
        has_eaten
    }

    /// Whether so many of its columns have opened or settled that a new coast with a smaller pen would pay.
    pub(super) fn has_thinned(&mut self, cycles: &Cycles, costs: Costs) -> bool {
        if self.turn < self.next_look {
            return false;
        }
        self.next_look = self.turn + costs.coast_turns;
        let mut undecided = flock::crowded_columns(&self.planes);
        let opened = self.columns() - undecided.count();
        cycles.remove_settled(&mut undecided);
        let has_paid = self.age() * costs::turn_work(&self.planes) >= costs.coast_turns * self.world_turn_work;
        undecided.count() == 0 || has_paid && opened > self.columns() / 2
    }
}

/// Visits the crowded columns as stretches from the world to the pen, for a few rows at a time, which stay in cache.
fn for_each_stretch(crowded: &Columns, rows: usize, visit: &mut dyn FnMut(&Range<usize>, Stretch)) {
    const ROWS_AT_A_TIME: usize = 32;
    for top in (0..rows).step_by(ROWS_AT_A_TIME) {
        let (rows, mut to) = (top..rows.min(top + ROWS_AT_A_TIME), 0);
        for (word, mut columns) in crowded.words.iter().copied().enumerate() {
            while columns != 0 {
                let bit = columns.trailing_zeros();
                let stretch = Stretch::new(word * 64 + bit as usize, to, (columns >> bit).trailing_ones() as usize);
                visit(&rows, stretch);
                columns &= u64::MAX.unbounded_shl(bit + stretch.length as u32);
                to += stretch.length;
            }
        }
    }
}
