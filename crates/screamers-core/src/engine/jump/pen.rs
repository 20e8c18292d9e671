//! The crowded columns, packed side by side into a world of their own, which the kernel plays.

use std::mem;
use std::ops::Range;

use super::columns::Columns;
use super::costs::{self, Costs};
use super::ring::Ring;
use super::spacing;
use crate::engine::play::blocks;
use crate::engine::play::death_log::DeathLog;
use crate::engine::simd::lane::set_bits;
use crate::engine::storage::census;
use crate::engine::storage::layout::Layout;
use crate::engine::storage::pieces::Stretch;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// The pen holds no wolves. The pack's wolves edit it as they pass, just before the turn of their visit is played.
///
/// The world's own copy of these columns stands still meanwhile, so it can keep an earlier state to compare with.
pub(super) struct Pen {
    planes: Planes,
    start: u64,
    turn: u64,
    /// The turn from which it is worth asking again whether it has thinned.
    next_look: u64,
    /// The work of landing the world and starting a new jump.
    jump_work: u64,
    /// Its columns, as the world numbers them.
    crowded: Columns,
    /// For each word of a world's row, the crowded columns west of it.
    crowded_before: Vec<u32>,
}

impl Pen {
    pub(super) fn pack(world: &Planes, crowded: Columns, turn: u64, costs: Costs) -> Result<Self, SizeError> {
        let layout = Layout::new(crowded.count(), world.rules()).at_level(world.layout.level);
        let mut planes = Planes::meadow(layout.without_wolves(), world.rows())?;
        for_each_stretch(&crowded, world.rows(), &mut |rows, stretch| {
            copy(world, &mut planes, rows, stretch, stretch.tiles());
        });
        let running_total = |count: &mut u32, word: u64| Some(mem::replace(count, *count + word.count_ones()));
        let crowded_before = crowded.words().scan(0, running_total).collect();
        let jump_work = costs.jump_work(world);
        Ok(Self { planes, start: turn, turn, next_look: turn, jump_work, crowded, crowded_before })
    }

    /// Writes some of its own columns back into the world.
    pub(super) fn unpack(&self, world: &mut Planes, columns: &Columns) {
        for_each_stretch(&self.crowded, world.rows(), &mut |rows, Stretch { from, to, length }| {
            let back = Stretch { from: to, to: from, length };
            let tiles = back.tiles() & columns.word(to / 64) >> (to % 64);
            if tiles != 0 {
                copy(&self.planes, world, rows, back, tiles);
            }
        });
    }

    /// Which of the pen's `columns` are the same here as in the world.
    pub(super) fn unchanged(&self, world: &Planes, mut columns: Columns) -> Columns {
        for_each_stretch(&self.crowded, world.rows(), &mut |rows, stretch| {
            let candidates = columns.word_mut(stretch.to / 64);
            if *candidates >> (stretch.to % 64) & stretch.tiles() == 0 {
                return;
            }
            let mut changed = 0;
            for (then, now) in world.fields().zip(self.planes.fields()).all_but_wolves() {
                for row in rows.clone() {
                    let then = then.digits_from(Position::new(row, stretch.from));
                    let now = now.digits_from(Position::new(row, stretch.to));
                    changed = then.zip(now).fold(changed, |changed, (then, now)| changed | then ^ now);
                }
            }
            *candidates &= !((changed & stretch.tiles()) << (stretch.to % 64));
        });
        columns
    }

    pub(super) fn planes(&self) -> &Planes {
        &self.planes
    }

    pub(super) fn columns(&self) -> usize {
        self.planes.columns()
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

    /// Plays at least one turn, and stops at the turn `end` or earlier.
    pub(super) fn play_block(&mut self, end: u64, deaths: &mut DeathLog) -> Result<(), SizeError> {
        let Self { planes, turn, crowded, crowded_before, .. } = self;
        let to_world = |column: usize| {
            let word = crowded_before.partition_point(|&before| before as usize <= column) - 1;
            let bit = set_bits(crowded.word(word)).nth(column - crowded_before[word] as usize);
            word * 64 + bit.expect("each column of the pen is a crowded one")
        };
        *turn += deaths.in_part_of_world(planes, &to_world, |planes, deaths| {
            blocks::play_block(planes, *turn, end - *turn, deaths)
        })?;
        Ok(())
    }

    pub(super) fn play_to(&mut self, turn: u64, deaths: &mut DeathLog) -> Result<(), SizeError> {
        while self.turn < turn {
            self.play_block(turn, deaths)?;
        }
        Ok(())
    }

    /// Whether one of the world's columns is in the pen.
    #[inline]
    pub(super) fn holds(&self, column: usize) -> bool {
        self.crowded.contains(column)
    }

    /// Where a tile of the world is in the pen.
    fn locate(&self, Position { row, column }: Position) -> Position {
        debug_assert!(self.holds(column));
        let in_same_word = self.crowded.word(column / 64) & !(u64::MAX << (column % 64));
        Position::new(row, (self.crowded_before[column / 64] + in_same_word.count_ones()) as usize)
    }

    /// Gives a wolf the sheep that is to arrive on a tile of the world in `turn`. Returns whether there is one.
    pub(super) fn take_sheep(
        &mut self,
        position: Position,
        turn: u64,
        deaths: &mut DeathLog,
    ) -> Result<bool, SizeError> {
        self.play_to(turn - 1, deaths)?;
        debug_assert_eq!(self.turn, turn - 1);
        let north = Ring { rows: self.planes.rows() }.north(self.locate(position), 1);
        let mut sheep = self.planes.fields_mut().sheep;
        let is_there = sheep.get(north) != 0;
        sheep.set(north, 0);
        Ok(is_there)
    }

    /// Follows [`take_sheep`](Self::take_sheep). The carcass comes before its turn is played, which changes nothing:
    /// the only sheep that could arrive on it has just been taken.
    pub(super) fn leave_carcass(&mut self, position: Position) {
        let position = self.locate(position);
        let mut fields = self.planes.fields_mut();
        fields.carcass.set(position, 1);
        fields.soil.set(position, 0);
    }

    /// Whether so many of its columns have opened that a new jump with a smaller pen would pay.
    pub(super) fn has_thinned(&mut self, unsettled: &Columns, costs: Costs) -> bool {
        if self.turn < self.next_look {
            return false;
        }
        self.next_look = self.turn + costs.turns_worth_a_jump(&self.planes);
        let crowded = spacing::crowded_columns(&self.planes);
        let has_paid_for_itself = self.age() * costs::turn_work(&self.planes) >= self.jump_work;
        let is_mostly_open = 2 * crowded.count() < self.columns();
        crowded.is_disjoint(unsettled) || has_paid_for_itself && is_mostly_open
    }
}

/// Copies some of a stretch's `tiles` in each of the `rows`, without the wolves.
fn copy(source: &Planes, target: &mut Planes, rows: &Range<usize>, stretch: Stretch, tiles: u64) {
    for (source, mut target) in source.fields().zip(target.fields_mut()).all_but_wolves() {
        for row in rows.clone() {
            let digits = source.digits_from(Position::new(row, stretch.from));
            target.put_digits(Position::new(row, stretch.to), tiles, digits);
        }
    }
}

/// Visits the crowded columns as stretches from the world to the pen, for a few rows at a time, which stay in cache.
fn for_each_stretch(crowded: &Columns, rows: usize, visit: &mut dyn FnMut(&Range<usize>, Stretch)) {
    const ROWS_AT_A_TIME: usize = 32;
    for top in (0..rows).step_by(ROWS_AT_A_TIME) {
        let rows = top..rows.min(top + ROWS_AT_A_TIME);
        let mut to = 0;
        for (word, mut columns) in crowded.words().enumerate() {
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
