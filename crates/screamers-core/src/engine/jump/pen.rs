//! The crowded columns while wolves live. They are packed side by side into a small world, which the kernel plays.

use std::mem;
use std::ops::Range;

use super::column_set::ColumnSet;
use super::costs::{self, Costs};
use super::ring::Ring;
use super::spacing;
use crate::engine::play::blocks;
use crate::engine::play::death_log::DeathLog;
use crate::engine::simd::lane::set_bits;
use crate::engine::storage::layout::Layout;
use crate::engine::storage::pieces::WordCopy;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// The pen holds no wolves. When a wolf of the hunt steps into one of its columns, the pen is played up to the turn
/// before, and then edited to show what the wolf does.
pub(super) struct Pen {
    planes: Planes,
    start: u64,
    turn: u64,
    /// [`has_thinned`](Self::has_thinned) does not count the crowded columns again before this turn.
    next_look: u64,
    /// The columns of the world that are in the pen.
    crowded: ColumnSet,
    /// For each word of a row of the world, the number of crowded columns west of that word.
    crowded_before: Vec<u32>,
}

impl Pen {
    /// Copies the `crowded` columns of a world that stands at `turn`.
    pub(super) fn pack(world: &Planes, crowded: ColumnSet, turn: u64) -> Result<Self, SizeError> {
        let mut planes = Planes::meadow(Layout::new(crowded.count(), world.rules()), world.rows())?;
        for_each_word(&crowded, world.rows(), &mut |rows, word_copy| {
            copy(world, &mut planes, rows, word_copy);
        });
        let running_total = |count: &mut u32, word: u64| Some(mem::replace(count, *count + word.count_ones()));
        let crowded_before = crowded.words().scan(0, running_total).collect();
        Ok(Self { planes, start: turn, turn, next_look: turn, crowded, crowded_before })
    }

    /// Writes the pen's columns back into the world.
    pub(super) fn unpack(&self, world: &mut Planes) {
        for_each_word(&self.crowded, world.rows(), &mut |rows, WordCopy { from, to, length }| {
            copy(&self.planes, world, rows, WordCopy { from: to, to: from, length });
        });
    }

    pub(super) fn planes(&self) -> &Planes {
        &self.planes
    }

    /// Plays until the turn `end` is over.
    pub(super) fn play_to(&mut self, end: u64, deaths: &mut DeathLog) -> Result<(), SizeError> {
        let Self { planes, turn, crowded, crowded_before, .. } = self;
        let to_world = |column: usize| {
            let word = crowded_before.partition_point(|&before| before as usize <= column) - 1;
            let bit = set_bits(crowded.word(word)).nth(column - crowded_before[word] as usize);
            word * 64 + bit.expect("each column of the pen is a crowded one")
        };
        while *turn < end {
            *turn += deaths.in_part_of_world(planes, &to_world, |planes, deaths| {
                blocks::play_block(planes, *turn, end - *turn, deaths)
            })?;
        }
        Ok(())
    }

    /// Whether one of the world's columns is in the pen.
    #[inline]
    pub(super) fn holds(&self, column: usize) -> bool {
        self.crowded.contains(column)
    }

    /// Returns where a tile of the world is in the pen.
    fn locate(&self, Position { row, column }: Position) -> Position {
        debug_assert!(self.holds(column));
        let in_same_word = self.crowded.word(column / 64) & !(u64::MAX << (column % 64));
        Position::new(row, (self.crowded_before[column / 64] + in_same_word.count_ones()) as usize)
    }

    /// Removes the sheep that would arrive on a tile of the world in `turn`, for a wolf to eat. Returns whether there
    /// is one.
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

    /// Must be called after [`take_sheep`](Self::take_sheep) for the same tile. The carcass appears before its turn is
    /// played, which changes nothing because the only sheep that could arrive on it has just been removed.
    pub(super) fn leave_carcass(&mut self, position: Position) {
        let position = self.locate(position);
        let mut fields = self.planes.fields_mut();
        fields.carcass.set(position, 1);
        fields.soil.set(position, 0);
    }

    /// Whether so many columns have opened that it is cheaper to land the `world` and start a new jump than to go on.
    pub(super) fn has_thinned(&mut self, world: &Planes, costs: Costs) -> bool {
        if self.turn < self.next_look {
            return false;
        }
        self.next_look = self.turn + costs.jump_work(&self.planes) / costs::play_work(&self.planes, 1);
        let crowded = spacing::crowded_columns(&self.planes).count();
        // Waiting until the pen has cost as much as a jump keeps the new jumps from taking most of the time.
        let has_cost_a_jump = costs::play_work(&self.planes, self.turn - self.start) >= costs.jump_work(world);
        crowded == 0 || has_cost_a_jump && 2 * crowded < self.planes.columns()
    }
}

/// Makes one word's copy in each of the `rows`, without the wolves.
fn copy(source: &Planes, target: &mut Planes, rows: &Range<usize>, word_copy: WordCopy) {
    for (source, mut target) in source.fields().zip(target.fields_mut()).all_but_wolves() {
        for row in rows.clone() {
            let digits = source.digits_from(Position::new(row, word_copy.from));
            target.put_digits(Position::new(row, word_copy.to), word_copy.tiles(), digits);
        }
    }
}

/// Calls `visit` with each copy that takes crowded columns from the world to the pen. It goes through a few rows at a
/// time, so that they stay in the cache.
fn for_each_word(crowded: &ColumnSet, rows: usize, visit: &mut dyn FnMut(&Range<usize>, WordCopy)) {
    const ROWS_AT_A_TIME: usize = 32;
    for top in (0..rows).step_by(ROWS_AT_A_TIME) {
        let rows = top..rows.min(top + ROWS_AT_A_TIME);
        let mut to = 0;
        for (word, mut columns) in crowded.words().enumerate() {
            while columns != 0 {
                let bit = columns.trailing_zeros();
                let word_copy = WordCopy::new(word * 64 + bit as usize, to, (columns >> bit).trailing_ones() as usize);
                visit(&rows, word_copy);
                columns &= u64::MAX.unbounded_shl(bit + word_copy.length as u32);
                to += word_copy.length;
            }
        }
    }
}
