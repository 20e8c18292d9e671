//! The wolves of a jump, followed one by one.
//!
//! A wolf takes at most `wolf_starvation` steps after the start and after each meal, and every meal removes a sheep. So
//! the whole hunt takes at most that many steps for each animal in the world, however long the last wolf lives.

use super::open::OpenColumns;
use super::pen::Pen;
use crate::engine::play::death_log::DeathLog;
use crate::engine::simd::lane::{LANE_WORDS, set_bits};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;
use crate::{Cause, Position, SizeError};

/// The wolves, listed row by row so that consecutive ones read nearby memory.
pub(super) struct Pack(Vec<Wolf>);

#[derive(Clone, Copy)]
struct Wolf {
    row: u32,
    column: u32,
    /// The turns that it has left without a meal. It is not a `u8`, because a struct with padding is slower to copy.
    life: u32,
}

impl Wolf {
    fn position(&self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }

    /// Eats or starves on the tile at which it has just arrived, as in steps 2 and 4 of a turn. Returns its new `life`.
    #[inline(never)]
    fn eat_or_starve(
        self,
        open: &mut OpenColumns,
        pen: Option<&mut Pen>,
        planes: &mut Planes,
        deaths: &mut DeathLog,
    ) -> Result<u32, SizeError> {
        let position = self.position();
        let mut pen = pen.filter(|pen| pen.holds(position.column));
        let has_eaten = match &mut pen {
            Some(pen) => pen.take_sheep(position, open.turn, deaths)?,
            None => open.take_sheep(position),
        };
        if !has_eaten && self.life > 0 {
            return Ok(self.life);
        }
        match pen {
            Some(pen) => pen.leave_carcass(position),
            None => open.traps.add_carcass(&mut planes.fields_mut().carcass, position, open.turn),
        }
        deaths.record(open.turn, position, if has_eaten { Cause::SheepEaten } else { Cause::WolfStarved })?;
        Ok(if has_eaten { planes.rules().wolf_starvation().into() } else { 0 })
    }
}

impl Pack {
    pub(super) fn gather(planes: &Planes) -> Result<Self, SizeError> {
        let mut wolves = Vec::new();
        wolves.try_reserve_exact(census::count_wolves(planes)).map_err(SizeError::refused)?;
        let lives = planes.fields().wolves;
        for row in (0..planes.rows()).filter(|&row| planes.may_have_wolf(row)) {
            let row_lives = lives.row(row);
            for lane in 0..planes.layout.row_lanes() {
                for (word, tiles) in (LANE_WORDS * lane..).zip(row_lives.any(lane).0) {
                    for column in set_bits(tiles).map(|bit| word * 64 + bit) {
                        let life = lives.get(Position { row, column }).into();
                        wolves.push(Wolf { row: row as u32, column: column as u32, life });
                    }
                }
            }
        }
        Ok(Self(wolves))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Replaces the world's wolves with these.
    pub(super) fn put_back(&self, planes: &mut Planes) {
        planes.clear_wolves();
        for wolf in &self.0 {
            let position = wolf.position();
            planes.wolves_mut(position.row..position.row + 1).set(position, wolf.life as u8);
        }
    }

    /// Follows the wolves until they are dead or the turn `end` is over. Of `planes`, only the carcasses are changed.
    pub(super) fn hunt(
        &mut self,
        open: &mut OpenColumns,
        mut pen: Option<&mut Pen>,
        planes: &mut Planes,
        deaths: &mut DeathLog,
        end: u64,
    ) -> Result<(), SizeError> {
        let columns = planes.columns() as u32;
        while open.turn < end && !self.is_empty() {
            open.step_south();
            // This loop does the job of `retain_mut`, which the compiler does not inline and which takes twice as long.
            let mut living = 0;
            for index in 0..self.0.len() {
                let mut wolf = self.0[index];
                wolf.column = if wolf.column + 1 == columns { 0 } else { wolf.column + 1 };
                wolf.life -= 1;
                let is_in_pen = pen.as_ref().is_some_and(|pen| pen.holds(wolf.position().column));
                // On most steps nothing happens.
                if wolf.life == 0 || is_in_pen || open.may_have_sheep(wolf.position()) {
                    wolf.life = wolf.eat_or_starve(open, pen.as_deref_mut(), planes, deaths)?;
                }
                self.0[living] = wolf;
                living += usize::from(wolf.life > 0);
            }
            self.0.truncate(living);
        }
        open.traps.forget_old_carcasses(open.turn);
        pen.map_or(Ok(()), |pen| pen.play_to(open.turn, deaths))
    }
}
