//! One turn on a run of rows: moves the animals and hands each lane to the kernel.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::counter::Counter;
use super::kernel::{self, Durations, Events, Ground};
use super::lane::Lane;
use super::planes::Planes;
use crate::Rules;

/// Consecutive rows of what never leaves its row. Sheep are passed in as they arrive.
pub(super) struct Land<'a, L, const SOIL: usize, const WOLF: usize> {
    pub(super) ground: &'a mut [Ground<L, SOIL>],
    pub(super) wolves: &'a mut [Counter<L, WOLF>],
    pub(super) hunted: &'a mut [bool],
}

/// Sees each lane's index in the land, its ground before the turn, and what happened on it.
pub(super) trait Witness<L, const SOIL: usize> {
    fn see(&mut self, lane: usize, before: &Ground<L, SOIL>, events: Events<L>);
}

/// No witness: the compiler drops all that only one would need.
impl<L, const SOIL: usize> Witness<L, SOIL> for () {
    #[inline(always)]
    fn see(&mut self, _: usize, _: &Ground<L, SOIL>, _: Events<L>) {}
}

/// What every turn of a world needs, prepared for one instruction set.
pub(super) struct Turn<S: Simd, L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    simd: S,
    rules: Durations<L::Loaded<S>, SOIL, SHEEP, WOLF>,
    width: usize,
    /// The last column's bit in a row's last lane, as a number and as a mask.
    edge: usize,
    edge_mask: L::Loaded<S>,
}

impl<S: Simd, L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Turn<S, L, SOIL, SHEEP, WOLF> {
    #[inline(always)]
    pub(super) fn new(simd: S, rules: Rules, columns: usize) -> Self {
        let rules = Durations {
            regrowth: Counter::<L, SOIL>::splat(simd, rules.regrowth()),
            sheep_starvation: Counter::<L, SHEEP>::splat(simd, rules.sheep_starvation()),
            wolf_starvation: Counter::<L, WOLF>::splat(simd, rules.wolf_starvation()),
        };
        let edge = (columns - 1) % L::TILES;
        let mut edge_mask = L::default();
        edge_mask.set_bit(edge, true);
        Self { simd, rules, width: columns.div_ceil(L::TILES), edge, edge_mask: edge_mask.load(simd) }
    }

    /// Plays the turn on `rows` of the land. `sheep` starts with those that arrive on the first of them.
    #[inline(always)]
    pub(super) fn play(
        &self,
        land: &mut Land<L, SOIL, WOLF>,
        rows: Range<usize>,
        may_be_hunted: bool,
        sheep: &mut [Counter<L, SHEEP>],
        witness: &mut impl Witness<L, SOIL>,
    ) {
        let mut row = rows.start;
        while row < rows.end {
            let sheep = &mut sheep[(row - rows.start) * self.width..];
            let hunted = if may_be_hunted { land.hunted[row..rows.end].iter().position(|&is| is) } else { None };
            let end = hunted.map_or(rows.end, |ahead| row + ahead);
            if end > row {
                self.graze(land, row..end, sheep, witness);
                row = end;
            } else if const { L::TILES == 64 } && self.width == 1 {
                let last = land.hunted[..rows.end].iter().rposition(|&is| is).unwrap_or(row);
                self.hunt_narrow(land, row..last + 1, sheep, witness);
                row = last + 1;
            } else {
                self.hunt(land, row, sheep, witness);
                row += 1;
            }
        }
    }

    /// Rows without wolves. Nothing moves sideways, so they are one long run of lanes.
    #[inline(always)]
    fn graze(
        &self,
        land: &mut Land<L, SOIL, WOLF>,
        rows: Range<usize>,
        sheep: &mut [Counter<L, SHEEP>],
        witness: &mut impl Witness<L, SOIL>,
    ) {
        let lanes = rows.start * self.width..rows.end * self.width;
        for ((ground, sheep), lane) in land.ground[lanes.clone()].iter_mut().zip(sheep).zip(lanes) {
            self.play_lane(lane, ground, sheep, &mut Counter::<L, WOLF>::splat(self.simd, 0), witness);
        }
    }

    #[inline(always)]
    fn hunt(
        &self,
        land: &mut Land<L, SOIL, WOLF>,
        row: usize,
        sheep: &mut [Counter<L, SHEEP>],
        witness: &mut impl Witness<L, SOIL>,
    ) {
        let lanes = row * self.width..(row + 1) * self.width;
        let mut west = self.wrap_around(&mut land.wolves[lanes.end - 1]);
        let mut survivors = L::splat(self.simd, false);
        let row_of_land = land.ground[lanes.clone()].iter_mut().zip(&mut land.wolves[lanes.clone()]);
        for (((ground, stored), sheep), lane) in row_of_land.zip(sheep).zip(lanes) {
            let here = stored.load(self.simd);
            let mut wolves = Self::step_east(here, west);
            west = here;
            self.play_lane(lane, ground, sheep, &mut wolves, witness);
            stored.store(wolves);
            survivors = survivors | wolves.any();
        }
        land.hunted[row] = L::store(survivors) != L::default();
    }

    /// Rows of one word each, as in the contest. Asking each whether it has wolves would cost more than the hunt.
    #[inline(always)]
    fn hunt_narrow(
        &self,
        land: &mut Land<L, SOIL, WOLF>,
        rows: Range<usize>,
        sheep: &mut [Counter<L, SHEEP>],
        witness: &mut impl Witness<L, SOIL>,
    ) {
        let rows_of_land = land.ground[rows.clone()].iter_mut().zip(&mut land.wolves[rows.clone()]);
        for ((((ground, stored), hunted), sheep), row) in
            rows_of_land.zip(&mut land.hunted[rows.clone()]).zip(sheep).zip(rows)
        {
            let west = self.wrap_around(stored);
            let mut wolves = Self::step_east(stored.load(self.simd), west);
            self.play_lane(row, ground, sheep, &mut wolves, witness);
            stored.store(wolves);
            *hunted = L::store(wolves.any()) != L::default();
        }
    }

    #[inline(always)]
    fn step_east(
        mut wolves: Counter<L::Loaded<S>, WOLF>,
        west: Counter<L::Loaded<S>, WOLF>,
    ) -> Counter<L::Loaded<S>, WOLF> {
        for digit in 0..WOLF {
            wolves.0[digit] = L::step_east(wolves.0[digit], west.0[digit]);
        }
        wolves
    }

    /// Takes the wolf off a row's last column, and returns it as the lane west of the first.
    #[inline(always)]
    fn wrap_around(&self, last_lane: &mut Counter<L, WOLF>) -> Counter<L::Loaded<S>, WOLF> {
        let mut staying = last_lane.load(self.simd);
        let mut leaving = staying;
        for digit in 0..WOLF {
            leaving.0[digit] = L::splat(self.simd, last_lane.0[digit].bit(self.edge % L::TILES));
        }
        staying.clear_where(self.edge_mask);
        last_lane.store(staying);
        leaving
    }

    #[inline(always)]
    fn play_lane(
        &self,
        lane: usize,
        stored_ground: &mut Ground<L, SOIL>,
        stored_sheep: &mut Counter<L, SHEEP>,
        wolves: &mut Counter<L::Loaded<S>, WOLF>,
        witness: &mut impl Witness<L, SOIL>,
    ) {
        let simd = self.simd;
        let mut ground = Ground { soil: stored_ground.soil.load(simd), carcass: stored_ground.carcass.load(simd) };
        let mut sheep = stored_sheep.load(simd);
        let events = kernel::play(&mut ground, &mut sheep, wolves, &self.rules);
        let events = Events {
            sheep_eaten: L::store(events.sheep_eaten),
            grass_eaten: L::store(events.grass_eaten),
            wolf_starved: L::store(events.wolf_starved),
            sheep_starved: L::store(events.sheep_starved),
            grass_grew: L::store(events.grass_grew),
        };
        witness.see(lane, stored_ground, events);
        stored_ground.soil.store(ground.soil);
        stored_ground.carcass = L::store(ground.carcass);
        stored_sheep.store(sheep);
    }
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    pub(crate) fn tick(&mut self) {
        self.tick_witnessed(&mut ());
    }

    pub(super) fn tick_witnessed(&mut self, witness: &mut impl Witness<L, SOIL>) {
        let rows = self.rows();
        self.drift = if self.drift + 1 == rows { 0 } else { self.drift + 1 };
        let mut land = Land { ground: &mut self.ground, wolves: &mut self.wolves, hunted: &mut self.hunted };
        let (southern, wrapped) = self.sheep.split_at_mut((rows - self.drift) * self.width);
        let parts = [(0..self.drift, wrapped), (self.drift..rows, southern)];
        let (rules, columns) = (self.rules, self.columns);
        dispatch!(self.level, simd => {
            let turn = Turn::<_, L, SOIL, SHEEP, WOLF>::new(simd, rules, columns);
            for (rows, sheep) in parts {
                turn.play(&mut land, rows, true, sheep, witness);
            }
        });
    }
}
