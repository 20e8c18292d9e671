//! Where and when the sheep of open columns starve.
//!
//! Such a sheep goes hungry only on carcasses, so it starves on the tile that ends `sheep_starvation` of them in a row.
//! That tile is a *trap*. It is a carcass already, so a death there changes no ground and needs no attention at the time.
//!
//! A carcass that a wolf leaves can complete a trap, but a sheep that has passed that tile has eaten on it and gets
//! through. So each trap has a turn *since* which it kills. Here sheep starve in 3 turns, and a wolf leaves the carcass
//! in row 1 in turn 5:
//!
//! ```text
//!     after turn   4  5  6  7  8  9
//!     row 0        .  b  .  .  .  .
//!     row 1        a  *  b  *  *  *     a ate here in turn 4
//!     row 2        *  a  *  b  *  *
//!     row 3        *  *  a  *  x  *     the trap, since turn 8: b starves on it, and so does every later sheep
//!     row 4        .  .  .  a  .  .
//! ```
//!
//! A trap is filed under the [home](super::flock) from which a sheep would reach it in the turn `since`: that of b. The
//! sheep whose home is n tiles north of that arrives n turns later, and starves then. So a sheep's trap is the first that
//! is filed at or south of its home, and its death is one look-up. That holds because no trap is filed which such a first
//! sheep could not reach alive.

use std::collections::BTreeMap;
use std::iter;

use super::columns::Columns;
use super::ring::Ring;
use crate::engine::simd::lane::{LANE_WORDS, Lane, set_bits};
use crate::engine::storage::field::Field;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// Tiles and homes go by their numbers in the [`Ring`].
pub(super) struct Traps {
    ring: Ring,
    starvation: u64,
    /// The turn at which the coast started.
    start: u64,
    /// The traps that kill since `start`, sorted. They can be many, so they are kept small.
    old: Vec<u32>,
    /// The traps of the wolves' making, with the turn since which each kills.
    new: BTreeMap<u32, u64>,
    /// The turn in which a carcass was made, for as long as some sheep's hunger may depend on that.
    recent_carcasses: BTreeMap<u32, u64>,
    columns: Columns,
}

/// A trap as it is filed.
#[derive(Clone, Copy)]
pub(super) struct Trap {
    pub(super) home: u32,
    pub(super) since: u64,
}

impl Traps {
    /// The traps that the world's carcasses make in the open columns, `sheep_starvation` turns before `start`.
    ///
    /// Only the first trap of a run of carcasses counts: a sheep that is past it now has left the run or died by `start`.
    /// For the same reason a column of nothing but carcasses needs none.
    pub(super) fn find(planes: &Planes, open: &Columns, start: u64) -> Result<Self, SizeError> {
        let ring = Ring { rows: planes.rows() };
        let starvation = u64::from(planes.rules().sheep_starvation());
        let carcasses = planes.fields().carcass;
        let mut old = Vec::new();
        let mut columns = Columns::none(planes.columns());
        // A column at a time would thrash the cache, and a row at a time would leave one long sort.
        for (lane, &open) in open.lanes.iter().enumerate() {
            let sorted = old.len();
            let mut north = carcasses.row(ring.rows - 1).lane(lane, 0);
            for row in 0..ring.rows {
                let here = carcasses.row(row).lane(lane, 0);
                let runs = long_runs(&carcasses, lane, row, here & !north & open, starvation);
                north = here;
                if runs.is_empty() {
                    continue;
                }
                columns.lanes[lane] = columns.lanes[lane] | runs;
                for (word, runs) in (LANE_WORDS * lane..).zip(runs.0) {
                    old.try_reserve(runs.count_ones() as usize).map_err(SizeError::refused)?;
                    let firsts = set_bits(runs).map(|bit| Position::new(row, word * 64 + bit));
                    old.extend(firsts.map(|first| ring.number(ring.south(first, starvation - 1))));
                }
            }
            old[sorted..].sort_unstable();
        }
        old.shrink_to_fit();
        Ok(Self { ring, starvation, start, old, new: BTreeMap::new(), recent_carcasses: BTreeMap::new(), columns })
    }

    /// The columns that have a trap, and so will lose every sheep.
    pub(super) fn columns(&self) -> &Columns {
        &self.columns
    }

    /// All traps, sorted by their homes.
    pub(super) fn iter(&self) -> impl Iterator<Item = Trap> {
        let mut old = self.old.iter().map(|&home| Trap { home, since: self.start }).peekable();
        let mut new = self.new.iter().map(|(&home, &since)| Trap { home, since }).peekable();
        iter::from_fn(move || {
            old.next_if(|old| new.peek().is_none_or(|new| old.home < new.home)).or_else(|| new.next())
        })
    }

    /// Whether a sheep from `home`, unless it is eaten first, starves in `turn` or earlier.
    #[inline]
    pub(super) fn starves_by(&self, home: Position, turn: u64) -> bool {
        self.columns.contains(home.column) && self.starvation_turn(home).is_some_and(|death| death <= turn)
    }

    fn starvation_turn(&self, home: Position) -> Option<u64> {
        let column = self.ring.numbers_of(home.column);
        let home = self.ring.number(home);
        let first_old = |from| {
            let next = self.old.get(self.old.partition_point(|&trap| trap < from));
            next.filter(|&&trap| trap < column.end).map(|&home| Trap { home, since: self.start })
        };
        let first_new = |from| self.new.range(from..column.end).next().map(|(&home, &since)| Trap { home, since });
        // The search goes on round the southern edge.
        let old = first_old(home).or_else(|| first_old(column.start));
        let new = first_new(home).or_else(|| first_new(column.start));
        old.into_iter().chain(new).map(|trap| trap.since + self.ring.distance(home, trap.home)).min()
    }

    /// Each carcass that some sheep may have passed too early to go hungry on it, with the turn in which it was made.
    pub(super) fn recent_carcasses(&self) -> impl Iterator<Item = (Position, u64)> {
        self.recent_carcasses.iter().map(|(&tile, &made)| (self.ring.position(tile), made))
    }

    pub(super) fn forget_old_carcasses(&mut self, turn: u64) {
        self.recent_carcasses.retain(|_, made| *made + self.starvation > turn);
    }

    /// A wolf leaves a carcass in `turn`.
    pub(super) fn add_carcass(&mut self, carcasses: &mut Field<&mut [u64]>, position: Position, turn: u64) {
        if carcasses.has(position) {
            return;
        }
        carcasses.flip(position);
        // If the next tile is no carcass, each sheep that passed too early has eaten there as well.
        if carcasses.has(self.ring.south(position, 1)) {
            self.recent_carcasses.insert(self.ring.number(position), turn);
        }
        let others = self.starvation - 1;
        let mut to_north = 0;
        while to_north < others && carcasses.has(self.ring.north(position, to_north + 1)) {
            to_north += 1;
        }
        let mut to_south = 0;
        while to_south < others && carcasses.has(self.ring.south(position, to_south + 1)) {
            to_south += 1;
        }
        // Each stretch of `starvation` carcasses that has the new one in it ends in a trap.
        for tiles in others - to_north..to_south + 1 {
            let trap = self.ring.south(position, tiles);
            let since = first_arrival(turn, tiles).max(self.first_arrival_over_recent_carcasses(trap));
            self.file(trap, since);
        }
    }

    /// The first turn of the coast in which a sheep on `trap` has met all its carcasses after they were made.
    fn first_arrival_over_recent_carcasses(&self, trap: Position) -> u64 {
        let arrivals = (0..self.starvation).filter_map(|tiles| {
            let made = self.recent_carcasses.get(&self.ring.number(self.ring.north(trap, tiles)))?;
            Some(first_arrival(*made, tiles))
        });
        arrivals.fold(self.start, u64::max)
    }

    /// Files a trap, unless another starves its first sheep first, and so all later ones too.
    ///
    /// The new trap cannot do that to one that is filed: the carcass just made would have to be a part of that one.
    fn file(&mut self, trap: Position, since: u64) {
        let home = self.ring.north(trap, since - self.start);
        if !self.starves_by(home, since) {
            self.new.insert(self.ring.number(home), since);
            self.columns.insert(trap.column);
        }
    }
}

/// The turn in which a sheep that steps on a carcass just after it was `made` is so many tiles south of it.
fn first_arrival(made: u64, tiles: u64) -> u64 {
    made + 1 + tiles
}

/// Those of the carcasses `firsts` in a lane of `row` that begin `length` carcasses in a row.
#[inline(always)]
fn long_runs(carcasses: &Field<&[u64]>, lane: usize, mut row: usize, mut firsts: Lane, length: u64) -> Lane {
    for _ in 1..length {
        if firsts.is_empty() {
            break;
        }
        row = if row + 1 == carcasses.rows { 0 } else { row + 1 };
        firsts = firsts & carcasses.row(row).lane(lane, 0);
    }
    firsts
}
