//! Writing the open columns back into the world. A jump keeps neither hunger nor timers, so it works out the hunger
//! from the carcasses, and the timers from the sheep. Here sheep starve in 5 turns, and grass grows in 3:
//!
//! ```text
//!     grass
//!     soil, timer 1      the trail of the sheep: it ate here two turns ago
//!     carcass
//!     carcass, sheep     its hunger is 2, the consecutive carcasses that it has just crossed
//! ```

use std::{array, mem};

use super::open::OpenColumns;
use super::shadows;
use crate::Position;
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Plain;
use crate::engine::simd::lane::Lane;
use crate::engine::storage::layout::CounterWidth;
use crate::engine::storage::planes::Planes;

impl OpenColumns {
    /// Writes these columns back as they are after `turn`. The crowded columns are left unchanged.
    pub(super) fn land(mut self, planes: &mut Planes, turn: u64) {
        // Until the jump has moved, the planes are still up to date.
        if turn == self.flock.start {
            return;
        }
        self.turn = turn;
        if self.traps.columns().count() == 0 {
            // Without traps the whole flock is alive, and the rest of the landing does not read `homes`.
            mem::swap(&mut self.living, &mut self.flock.homes);
        } else {
            shadows::find_living(&self.flock, &self.traps, turn, &mut self.living);
        }
        self.living.drift = self.flock.drift(turn);
        self.write_sheep(planes);
        self.feed_sheep_ahead_of_carcasses(planes);
        match planes.layout.counter_width {
            CounterWidth::Short => self.write_soil::<{ CounterWidth::Short.digits().soil }>(planes),
            CounterWidth::Medium => self.write_soil::<{ CounterWidth::Medium.digits().soil }>(planes),
            CounterWidth::Long => self.write_soil::<{ CounterWidth::Long.digits().soil }>(planes),
        }
        self.write_trails_of_the_dead(planes);
    }

    /// Writes the sheep. The hunger of each is the number of consecutive carcasses that it has just crossed.
    fn write_sheep(&self, planes: &mut Planes) {
        let rows = planes.rows();
        let starvation = planes.rules().sheep_starvation();
        let mut fields = planes.fields_mut();
        for row in 0..rows {
            let living = self.living.row(row);
            let mut lives = fields.sheep.row_mut(row);
            for (lane, &open) in self.columns.lanes.iter().enumerate() {
                let mut fasting = living.lane(lane, 0);
                for digit in 0..lives.digits {
                    let others = lives.lane(lane, digit) & !open;
                    lives.set_lane(lane, digit, others | fasting & Lane::digit_of(starvation, digit));
                }
                let mut crossed = row;
                for life in (0..starvation).rev() {
                    fasting = fasting & fields.carcass.row(crossed).lane(lane, 0);
                    if fasting.is_empty() {
                        break;
                    }
                    lives.put_lane(lane, fasting, life);
                    crossed = crossed.checked_sub(1).unwrap_or(rows - 1);
                }
            }
        }
    }

    /// Corrects the hunger of sheep that passed a tile before it became a carcass, and therefore ate there.
    fn feed_sheep_ahead_of_carcasses(&self, planes: &mut Planes) {
        let starvation = planes.rules().sheep_starvation();
        let mut lives = planes.fields_mut().sheep;
        for (carcass, made) in self.traps.recent_carcasses() {
            for hunger in self.turn - made..starvation.into() {
                let position = self.flock.ring.south(carcass, hunger);
                if self.living.has(position) {
                    lives.set(position, lives.get(position).max(starvation - hunger as u8));
                }
            }
        }
    }

    /// The number of turns at the end of the jump whose meals have not yet grown back.
    fn trail_length(&self, planes: &Planes) -> u8 {
        (self.turn - self.flock.start).min(planes.rules().regrowth().into()) as u8
    }

    /// Writes the trail of soil behind each living sheep, and counts down the timers from before the jump.
    fn write_soil<const DIGITS: usize>(&self, planes: &mut Planes) {
        let ring = self.flock.ring;
        let regrowth = planes.rules().regrowth();
        let just_eaten = Counter::<Lane, DIGITS>::splat(Plain, regrowth);
        let length = self.trail_length(planes);
        let mut fields = planes.fields_mut();
        // The rows are visited from south to north. A timer starts at each sheep, and is one less in each row behind
        // it. The first steps write nothing, and only find the trails that wrap round the edge.
        let mut trails = vec![Counter::<Lane, DIGITS>::splat(Plain, 0); self.columns.lanes.len()];
        for step in (0..ring.rows + usize::from(length).min(ring.rows)).rev() {
            let row = ring.within_lap(step as u64);
            // A trail begins on the tile of a sheep, and stops `length` tiles north of it.
            let heads = self.living.row(row);
            let tails = self.living.row(ring.south(Position::new(row, 0), length.into()).row);
            let carcasses = fields.carcass.row(row);
            let mut soil = fields.soil.row_mut(row);
            for (lane, (trail, &open)) in trails.iter_mut().zip(&self.columns.lanes).enumerate() {
                trail.count_down();
                trail.clear_where(tails.lane(lane, 0));
                trail.start_where(heads.lane(lane, 0), &just_eaten);
                if step >= ring.rows {
                    continue;
                }
                let before: [Lane; DIGITS] = array::from_fn(|digit| soil.lane(lane, digit));
                let mut older = Counter([Lane::EMPTY; DIGITS]);
                if length < regrowth {
                    older = Counter(before);
                    for _ in 0..length {
                        older.count_down();
                    }
                }
                let fertile = open & !carcasses.lane(lane, 0);
                for (digit, before) in before.into_iter().enumerate() {
                    soil.set_lane(lane, digit, before & !open | (older.0[digit] | trail.0[digit]) & fertile);
                }
            }
        }
    }

    /// Writes what is left of the trails of sheep that died less than `regrowth` turns ago.
    fn write_trails_of_the_dead(&self, planes: &mut Planes) {
        let regrowth = planes.rules().regrowth();
        // The grass that was eaten in this turn or earlier has grown back, or was eaten before the jump.
        let overgrown = self.turn - u64::from(self.trail_length(planes));
        let mut fields = planes.fields_mut();
        let mut write_trail = |home, death| {
            for meal in overgrown + 1..death {
                let position = self.flock.position(home, meal);
                if !fields.carcass.has(position) {
                    fields.soil.set(position, regrowth - (self.turn - meal) as u8);
                }
            }
        };
        self.flock.recently_eaten().for_each(|(home, death)| write_trail(home, death));
        for shadow in shadows::all(&self.traps, self.flock.ring) {
            for death in shadow.turns(self.turn).rev().take_while(|&death| death > overgrown) {
                if self.flock.homes.has(shadow.home(death)) {
                    write_trail(shadow.home(death), death);
                }
            }
        }
    }
}
