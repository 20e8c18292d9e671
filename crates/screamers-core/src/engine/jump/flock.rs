//! The sheep of the open columns, as a pattern that drifts south.
//!
//! The pattern is never moved in memory. A sheep is identified by its *home*, the tile on which it stood when the jump
//! started. After n turns it stands n tiles south of that.

use std::collections::VecDeque;

use super::column_set::ColumnSet;
use super::ring::Ring;
use crate::engine::storage::field::Field;
use crate::engine::storage::memory::Memory;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// A sheep that is eaten is removed from `homes`. One that starves is not, so only the traps can tell whether it is
/// alive.
pub(super) struct Flock {
    pub(super) ring: Ring,
    /// The turn at which the jump started.
    pub(super) start: u64,
    pub(super) homes: Field<Memory>,
    regrowth: u64,
    /// The home of each eaten sheep and the turn of its death, oldest first. An entry is needed until the grass that
    /// the sheep ate has grown back.
    eaten: VecDeque<(Position, u64)>,
}

impl Flock {
    pub(super) fn gather(planes: &Planes, open: &ColumnSet, start: u64) -> Result<Self, SizeError> {
        let rows = planes.rows();
        let sheep = planes.fields().sheep;
        let mut homes = Field::of_one_digit(&planes.layout, rows)?;
        for row in 0..rows {
            let sheep = sheep.row(row);
            let mut homes = homes.row_mut(row);
            for (lane, &open) in open.lanes.iter().enumerate() {
                homes.set_lane(lane, 0, sheep.any(lane) & open);
            }
        }
        let regrowth = planes.rules().regrowth().into();
        Ok(Self { ring: Ring { rows }, start, homes, regrowth, eaten: VecDeque::new() })
    }

    /// Where the sheep from `home` stands after `turn`.
    pub(super) fn position(&self, home: Position, turn: u64) -> Position {
        self.ring.south(home, turn - self.start)
    }

    /// How many tiles south of its home every sheep stands after `turn`.
    pub(super) fn drift(&self, turn: u64) -> usize {
        self.ring.within_lap(turn - self.start)
    }

    #[inline]
    pub(super) fn remove_eaten(&mut self, home: Position, turn: u64) {
        debug_assert!(self.homes.has(home));
        self.homes.flip(home);
        while self.eaten.front().is_some_and(|&(_, eaten)| eaten + self.regrowth <= turn) {
            self.eaten.pop_front();
        }
        self.eaten.push_back((home, turn));
    }

    /// The home and the turn of death of each sheep that was eaten in the last `regrowth` turns. Older ones may be
    /// included.
    pub(super) fn recently_eaten(&self) -> impl Iterator<Item = (Position, u64)> {
        self.eaten.iter().copied()
    }

    /// The number of sheep that are not in the `excluded` columns.
    pub(super) fn count_outside(&self, excluded: &ColumnSet) -> usize {
        let mut count = 0;
        for row in 0..self.ring.rows {
            let homes = self.homes.row(row);
            for (word, excluded) in excluded.words().enumerate() {
                count += (homes.word(word, 0) & !excluded).count_ones() as usize;
            }
        }
        count
    }
}
