//! The wolves of a jump, followed one by one.
//!
//! A wolf takes at most `wolf_starvation` steps after the start and after each meal, and every meal removes a sheep. So
//! the whole hunt takes at most that many steps for each animal in the world, however long the last wolf lives.

use super::open::OpenColumns;
use super::pen::Pen;
use crate::engine::play::death_log::DeathLog;
use crate::engine::simd::lane::{LANE_WORDS, set_bits};
use crate::engine::storage::census;
use crate::engine::storage::field::Field;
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

    #[inline(always)]
    fn step_east(&mut self, columns: u32) {
        self.column = if self.column + 1 == columns { 0 } else { self.column + 1 };
        self.life -= 1;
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

    /// Follows the wolves until they are dead or the turn `end` is over, and returns the turn reached.
    pub(super) fn hunt(&mut self, prey: &mut Prey, end: u64) -> Result<u64, SizeError> {
        while prey.open.turn() < end && !self.is_empty() {
            self.hunt_one_turn(prey)?;
        }
        let turn = prey.open.turn();
        if let Some(pen) = &mut prey.pen {
            pen.play_to(turn, prey.deaths)?;
        }
        prey.open.forget_old_carcasses();
        Ok(turn)
    }

    #[inline(always)]
    fn hunt_one_turn(&mut self, prey: &mut Prey) -> Result<(), SizeError> {
        prey.open.step_south();
        // This loop does the job of `retain_mut`, which the compiler does not inline and which takes twice as long.
        let mut living = 0;
        for index in 0..self.0.len() {
            let mut wolf = self.0[index];
            wolf.step_east(prey.columns);
            // On most steps nothing happens.
            if wolf.life == 0 || prey.may_be_at(wolf.position()) {
                wolf.life = prey.meet(wolf.position(), wolf.life)?;
            }
            self.0[living] = wolf;
            living += usize::from(wolf.life > 0);
        }
        self.0.truncate(living);
        Ok(())
    }
}

/// All that a wolf can meet or change: the sheep and the ground of the open columns and of the pen.
pub(super) struct Prey<'a> {
    open: &'a mut OpenColumns,
    pen: Option<&'a mut Pen>,
    /// The world's carcasses, which are up to date only in the open columns.
    carcasses: Field<&'a mut [u64]>,
    deaths: &'a mut DeathLog,
    columns: u32,
    wolf_starvation: u32,
}

impl<'a> Prey<'a> {
    pub(super) fn new(
        open: &'a mut OpenColumns,
        pen: Option<&'a mut Pen>,
        world: &'a mut Planes,
        deaths: &'a mut DeathLog,
    ) -> Self {
        let columns = world.columns() as u32;
        let wolf_starvation = world.rules().wolf_starvation().into();
        Self { open, pen, carcasses: world.fields_mut().carcass, deaths, columns, wolf_starvation }
    }

    /// A quick test that is false only if no sheep arrives on the tile in this turn.
    #[inline(always)]
    fn may_be_at(&self, position: Position) -> bool {
        self.open.may_have_sheep(position) || self.pen.as_ref().is_some_and(|pen| pen.holds(position.column))
    }

    /// Lets a wolf that has just arrived eat or starve, as in steps 2 and 4 of a turn. Returns its new `life`.
    #[inline(never)]
    fn meet(&mut self, position: Position, life: u32) -> Result<u32, SizeError> {
        let turn = self.open.turn();
        let mut pen = self.pen.as_deref_mut().filter(|pen| pen.holds(position.column));
        let has_eaten = match &mut pen {
            Some(pen) => pen.take_sheep(position, turn, self.deaths)?,
            None => self.open.take_sheep(position),
        };
        if !has_eaten && life > 0 {
            return Ok(life);
        }
        match pen {
            Some(pen) => pen.leave_carcass(position),
            None => self.open.leave_carcass(&mut self.carcasses, position),
        }
        self.deaths.record(turn, position, if has_eaten { Cause::SheepEaten } else { Cause::WolfStarved })?;
        Ok(if has_eaten { self.wolf_starvation } else { 0 })
    }
}
