//! Which sheep of the flock the traps starve, and when.
//!
//! A trap's *shadow* is the part of the flock that it starves. In the world that is a gap south of the trap, which
//! grows by a tile a turn. Among the homes, which stand still, it grows northwards instead, until it meets the next
//! shadow:
//!
//! ```text
//!     home    starves in turn
//!     row 0         22          and so on northwards, round the edge, as far as row 6
//!     row 1         21
//!     row 2         20          a trap since turn 20 is filed here
//!     row 3         10
//!     row 4          9
//!     row 5          8          a trap since turn 8 is filed here
//!     row 6         23
//! ```

use std::iter;
use std::ops::Range;

use super::flock::Flock;
use super::ring::Ring;
use super::traps::{Trap, Traps};
use crate::Position;
use crate::engine::simd::lane::Lane;
use crate::engine::storage::field::Field;
use crate::engine::storage::memory::Memory;

pub(super) struct Shadow {
    ring: Ring,
    /// Its southern end, which is the home of the trap's first victim.
    first_home: Position,
    /// The turn in which the first victim starves.
    since: u64,
    /// The number of homes that it covers in the end, from 1 to `rows`.
    length: u64,
}

impl Shadow {
    pub(super) fn column(&self) -> usize {
        self.first_home.column
    }

    /// The turns up to `last` in which it grows.
    pub(super) fn turns(&self, last: u64) -> Range<u64> {
        self.since..(self.since + self.length).min(last.saturating_add(1))
    }

    /// The home that it reaches in `turn`. If a sheep has that home, it starves in that turn.
    pub(super) fn home(&self, turn: u64) -> Position {
        self.ring.north(self.first_home, turn - self.since)
    }
}

/// The shadows of all traps, column by column.
pub(super) fn all(traps: &Traps, ring: Ring) -> impl Iterator<Item = Shadow> {
    let cast = move |Trap { home, since }, length: u32| Shadow {
        ring,
        first_home: ring.position(home),
        since,
        length: length.into(),
    };
    let mut traps = traps.iter().peekable();
    // The northernmost trap of the current column, and the home of the last trap that was taken from that column.
    let mut column: Option<(Trap, u32)> = None;
    iter::from_fn(move || {
        let (northernmost, previous) = column.take().or_else(|| traps.next().map(|trap| (trap, trap.home)))?;
        let homes = ring.numbers_of(ring.position(previous).column);
        let Some(trap) = traps.next_if(|trap| homes.contains(&trap.home)) else {
            // The northernmost trap comes last, because its shadow wraps round the edge to the southernmost.
            return Some(cast(northernmost, northernmost.home + ring.rows as u32 - previous));
        };
        column = Some((northernmost, trap.home));
        Some(cast(trap, trap.home - previous))
    })
}

/// Fills `living` with the homes of the sheep that have not starved by `turn`.
pub(super) fn find_living(flock: &Flock, traps: &Traps, turn: u64, living: &mut Field<Memory>) {
    // The field is first used to mark each home at which a shadow begins or ends.
    let marks = living;
    marks.words.fill(0);
    for shadow in all(traps, flock.ring) {
        let Some(last) = shadow.turns(turn).next_back() else { continue };
        let (top, bottom) = (shadow.home(last), shadow.first_home);
        marks.flip(top);
        if bottom.row + 1 < flock.ring.rows {
            marks.flip(Position { row: bottom.row + 1, ..bottom });
        }
        if top.row > bottom.row {
            marks.flip(Position { row: 0, ..bottom });
        }
    }
    // A home is in a shadow if there is an odd number of marks on it and to its north.
    let mut shadowed = vec![Lane::EMPTY; marks.row(0).lanes()];
    for row in 0..flock.ring.rows {
        let (homes, mut marks) = (flock.homes.row(row), marks.row_mut(row));
        for (lane, shadowed) in shadowed.iter_mut().enumerate() {
            *shadowed = *shadowed ^ marks.lane(lane, 0);
            marks.set_lane(lane, 0, homes.lane(lane, 0) & !*shadowed);
        }
    }
}
