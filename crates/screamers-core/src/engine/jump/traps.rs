//! Where and when the sheep of open columns starve.
//!
//! Such a sheep goes hungry only on carcasses. So it starves on the last of `sheep_starvation` consecutive carcasses in
//! its column, and that tile is a *trap*. A trap is a carcass already, so a death there changes no ground and needs no
//! attention at the time.
//!
//! A wolf's new carcass can complete a trap. But a sheep that passed the tile before it was a carcass has eaten there,
//! and gets through. So each trap has a turn *since* which it kills. Here sheep starve in 3 turns, and a wolf leaves
//! the carcass in row 1 in turn 5. `*` is a carcass, `a` and `b` are sheep, and `x` is the death of b:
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
//! A trap's *first victim* is the sheep that would reach it in the turn `since`: here b. The trap is filed under that
//! sheep's [home](super::flock). A sheep whose home is n tiles further north arrives n turns later, and starves then.
//!
//! A trap is filed only if its first victim would live to reach it. So the nearest entry at or south of a sheep's home
//! is always the trap that starves it, and a death is one look-up.

use std::collections::BTreeMap;
use std::iter;

use super::column_set::ColumnSet;
use super::ring::Ring;
use crate::engine::simd::lane::{LANE_WORDS, Lane, set_bits};
use crate::engine::storage::field::Field;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// The traps of all open columns. Tiles and homes are stored as their numbers in the [`Ring`].
pub(super) struct Traps {
    ring: Ring,
    starvation: u64,
    /// The turn at which the jump started.
    start: u64,
    /// The homes of the traps that already kill in the turn `start`, sorted. The first victim of each stands on it in
    /// that turn, so the home is also the trap's tile. There can be millions, which is why they are not in the map.
    old: Vec<u32>,
    /// The traps that wolves have completed, by home, with the turn from which each kills.
    new: BTreeMap<u32, u64>,
    /// The turn in which a carcass was made, for as long as some sheep's hunger may depend on that.
    recent_carcasses: BTreeMap<u32, u64>,
    columns: ColumnSet,
}

/// The home of a trap's first victim, and the turn in which that sheep starves.
#[derive(Clone, Copy)]
pub(super) struct Trap {
    pub(super) home: u32,
    pub(super) since: u64,
}

impl Traps {
    /// The traps that the world's carcasses make in the open columns. Call it `sheep_starvation` turns before `start`.
    ///
    /// A longer run of carcasses has several traps, but only its northernmost is filed. A sheep that is already past
    /// that one will have left the run or died by `start`. For the same reason, nothing is filed for a column of
    /// nothing but carcasses: all its sheep are dead by `start`.
    pub(super) fn find(planes: &Planes, open: &ColumnSet, start: u64) -> Result<Self, SizeError> {
        let ring = Ring { rows: planes.rows() };
        let starvation = u64::from(planes.rules().sheep_starvation());
        let carcasses = planes.fields().carcass;
        let mut old = Vec::new();
        let mut columns = ColumnSet::none(planes.columns());
        // The world is searched a lane's width at a time. Single columns would use the cache badly, and whole rows
        // would leave all traps to be sorted at once.
        for (lane, &open) in open.lanes.iter().enumerate() {
            let sorted = old.len();
            let mut north = carcasses.row(ring.rows - 1).lane(lane, 0);
            for row in 0..ring.rows {
                let here = carcasses.row(row).lane(lane, 0);
                let starts = starts_of_traps(&carcasses, lane, row, here & !north & open, starvation);
                north = here;
                if starts.is_empty() {
                    continue;
                }
                columns.lanes[lane] = columns.lanes[lane] | starts;
                for (word, starts) in (LANE_WORDS * lane..).zip(starts.0) {
                    old.try_reserve(starts.count_ones() as usize).map_err(SizeError::refused)?;
                    let firsts = set_bits(starts).map(|bit| Position::new(row, word * 64 + bit));
                    old.extend(firsts.map(|first| ring.number(ring.south(first, starvation - 1))));
                }
            }
            old[sorted..].sort_unstable();
        }
        old.shrink_to_fit();
        Ok(Self { ring, starvation, start, old, new: BTreeMap::new(), recent_carcasses: BTreeMap::new(), columns })
    }

    /// The columns that have a trap, and so will lose every sheep.
    pub(super) fn columns(&self) -> &ColumnSet {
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
        // If there is no trap to the south, the search wraps round to the top of the column.
        let old = first_old(home).or_else(|| first_old(column.start));
        let new = first_new(home).or_else(|| first_new(column.start));
        old.into_iter().chain(new).map(|trap| trap.since + self.ring.distance(home, trap.home)).min()
    }

    /// Each carcass that is so new that a sheep's last meal may have been on its tile, with the turn in which it was
    /// made.
    pub(super) fn recent_carcasses(&self) -> impl Iterator<Item = (Position, u64)> {
        self.recent_carcasses.iter().map(|(&tile, &made)| (self.ring.position(tile), made))
    }

    pub(super) fn forget_old_carcasses(&mut self, turn: u64) {
        self.recent_carcasses.retain(|_, made| *made + self.starvation > turn);
    }

    /// Adds a carcass that a wolf leaves in `turn`, and files the traps that it completes.
    pub(super) fn add_carcass(&mut self, carcasses: &mut Field<&mut [u64]>, position: Position, turn: u64) {
        if carcasses.has(position) {
            return;
        }
        carcasses.flip(position);
        // If the next tile is not a carcass, a sheep that ate here has since eaten there too, so the turn does not
        // matter.
        if carcasses.has(self.ring.south(position, 1)) {
            self.recent_carcasses.insert(self.ring.number(position), turn);
        }
        let others_needed = self.starvation - 1;
        let mut to_north = 0;
        while to_north < others_needed && carcasses.has(self.ring.north(position, to_north + 1)) {
            to_north += 1;
        }
        let mut to_south = 0;
        while to_south < others_needed && carcasses.has(self.ring.south(position, to_south + 1)) {
            to_south += 1;
        }
        // Any `starvation` consecutive carcasses that include the new one end in a trap.
        for distance in others_needed - to_north..to_south + 1 {
            let trap = self.ring.south(position, distance);
            let since = first_arrival(turn, distance).max(self.first_arrival_over_recent_carcasses(trap));
            self.file(trap, since);
        }
    }

    /// The first turn of the jump in which a sheep on `trap` has found a carcass on each of its last `starvation`
    /// tiles.
    fn first_arrival_over_recent_carcasses(&self, trap: Position) -> u64 {
        let arrivals = (0..self.starvation).filter_map(|tiles| {
            let made = self.recent_carcasses.get(&self.ring.number(self.ring.north(trap, tiles)))?;
            Some(first_arrival(*made, tiles))
        });
        arrivals.fold(self.start, u64::max)
    }

    /// Files a new trap, unless an older one starves its first victim on the way, and so all later sheep too.
    ///
    /// No entry ever has to be removed, because a new trap cannot starve the first victim of an older one. If that
    /// sheep is still on its way, it has only the older trap's own carcasses left to cross, and the new carcass is not
    /// among them.
    fn file(&mut self, trap: Position, since: u64) {
        let home = self.ring.north(trap, since - self.start);
        if !self.starves_by(home, since) {
            self.new.insert(self.ring.number(home), since);
            self.columns.insert(trap.column);
        }
    }
}

/// A carcass that is `made` in one turn can first be crossed in the next. Returns the turn in which a sheep that does
/// so is `tiles` further south.
fn first_arrival(made: u64, tiles: u64) -> u64 {
    made + 1 + tiles
}

/// `firsts` are some carcasses in one lane of `row`. Returns those that are the northern end of `length` consecutive
/// carcasses.
#[inline(always)]
fn starts_of_traps(carcasses: &Field<&[u64]>, lane: usize, mut row: usize, mut firsts: Lane, length: u64) -> Lane {
    for _ in 1..length {
        if firsts.is_empty() {
            break;
        }
        row = if row + 1 == carcasses.rows { 0 } else { row + 1 };
        firsts = firsts & carcasses.row(row).lane(lane, 0);
    }
    firsts
}
