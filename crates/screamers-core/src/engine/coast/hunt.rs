//! The wolves of a coast, followed one by one.
//!
//! Each step is within `wolf_starvation` turns of the start or of a meal, and a meal costs a sheep. So all wolves
//! together take at most that many steps for each animal, however long the last one lives.

use super::{Coast, Costs, costs};
use crate::engine::play::death_log::LastDeaths;
use crate::engine::simd::lane::set_bits;
use crate::engine::storage::census;
use crate::engine::storage::planes::{Parts, Planes};
use crate::{Position, SizeError};

#[derive(Clone, Copy)]
pub(super) struct Wolf {
    row: u32,
    column: u32,
    life: u8,
}

impl Wolf {
    fn position(&self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }
}

/// Row by row, so that neighbours in the list look at neighbouring sheep.
pub(super) fn list(planes: &Planes) -> Result<Vec<Wolf>, SizeError> {
    let mut wolves = Vec::new();
    wolves.try_reserve_exact(census::count_wolves(planes)).map_err(SizeError::refused)?;
    let field = planes.fields().wolves;
    for row in (0..planes.rows()).filter(|&row| planes.wolf_rows.may_have_wolf(row)) {
        let lives = field.row(row);
        for lane in 0..planes.layout.row_lanes() {
            for (word, tiles) in (4 * lane..).zip(lives.any(lane).0) {
                for column in set_bits(tiles).map(|bit| word * 64 + bit) {
                    let life = field.get(Position { row, column });
                    wolves.push(Wolf { row: row as u32, column: column as u32, life });
                }
            }
        }
    }
    Ok(wolves)
}

/// Makes these the world's only wolves.
pub(super) fn put_back(wolves: &[Wolf], planes: &mut Planes) {
    let Parts { words, wolf_flags, .. } = planes.parts();
    let strip_words = words.wolves.len() / wolf_flags.len();
    for (strip, flag) in words.wolves.chunks_mut(strip_words).zip(wolf_flags) {
        if std::mem::take(flag) {
            strip.fill(0);
        }
    }
    for wolf in wolves {
        planes.fields_mut().wolves.set(wolf.position(), wolf.life);
        planes.wolf_rows.mark(wolf.row as usize);
    }
}

impl Coast {
    /// Follows the wolves for at least a turn, until they are dead, `end` is reached or a report is due.
    pub(super) fn hunt(&mut self, planes: &mut Planes, end: u64, costs: Costs, deaths: &mut LastDeaths) {
        let pen_work = self.pen.as_ref().map_or(0, |pen| costs::turn_work(pen.planes()));
        let turns = costs.coast_work(planes) / (self.wolves.len() as u64 * costs.wolf_step + pen_work).max(1);
        let end = end.min(self.turn + turns.max(1));
        while self.turn < end && !self.wolves.is_empty() {
            self.hunt_one_turn(planes, deaths);
        }
        if self.wolves.is_empty() {
            deaths.wolf = deaths.wolf.max(self.turn);
        }
        if let Some(pen) = &mut self.pen {
            pen.play_to(self.turn, deaths);
        }
        self.traps.forget_before(self.turn);
    }

    fn hunt_one_turn(&mut self, planes: &mut Planes, deaths: &mut LastDeaths) {
        self.turn += 1;
        self.flock.sheep.step_south();
        let (columns, mut wolves, mut living) = (planes.layout.columns as u32, std::mem::take(&mut self.wolves), 0);
        for index in 0..wolves.len() {
            let mut wolf = wolves[index];
            wolf.column = if wolf.column + 1 == columns { 0 } else { wolf.column + 1 };
            wolf.life -= 1;
            let is_in_pen = self.pen.as_ref().is_some_and(|pen| pen.holds(wolf.column as usize));
            // Most steps meet nothing.
            if ((wolf.life == 0) | self.flock.sheep.has(wolf.position()) | is_in_pen)
                && self.meet_wolf(planes, wolf.position(), wolf.life == 0, deaths)
            {
                wolf.life = planes.layout.rules.wolf_starvation();
            }
            wolves[living] = wolf;
            living += usize::from(wolf.life > 0);
        }
        wolves.truncate(living);
        self.wolves = wolves;
    }

    /// A wolf arrives. Returns whether it eats.
    #[inline(never)]
    fn meet_wolf(
        &mut self,
        planes: &mut Planes,
        position: Position,
        is_starving: bool,
        deaths: &mut LastDeaths,
    ) -> bool {
        if let Some(pen) = self.pen.as_mut().filter(|pen| pen.holds(position.column)) {
            return pen.meet_wolf(position, is_starving, self.turn, deaths);
        }
        let mut has_eaten = false;
        if self.flock.sheep.has(position) {
            self.flock.sheep.flip(position);
            // Wolves eat before sheep starve, so one that was alive on its last tile will do.
            has_eaten = !self.traps.has_starved(self.traps.ring.north(position, 1), self.turn - 1);
        }
        if has_eaten || is_starving {
            self.traps.add(&mut planes.fields_mut().carcass, position, self.turn);
        }
        has_eaten
    }
}
