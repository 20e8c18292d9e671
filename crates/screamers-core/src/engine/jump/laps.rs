//! Running one column without wolves, at the cost of one step for each row and lap.
//!
//! The kernel moves all sheep by one tile. Here the two loops are swapped: a *step* walks one sheep down the whole
//! column, and the next step walks the sheep that was north of it. Each tile still meets the same sheep in the same
//! order, so the only difference is that the rows are in different turns. The table gives the turn of each row in each
//! step:
//!
//! ```text
//!               the sheep that arrives    row 0   row 1   row 2
//!                   in turn 1 on
//!     lap 0            row 2                                1        the rows enter from the south
//!                      row 1                        1       2
//!                      row 0                1       2       3
//!     lap 1            row 2                2       3       4
//!                      row 1                3       4       5
//!                      row 0                4       5       6
//! ```
//!
//! The column as it is after one turn lies on a diagonal of that table, so it is read and written one tile in each
//! step. A step is cheap because the ground is kept as [`Chains`].

use super::chains::{ChainId, Chains, try_collect};
use super::column::Column;
use super::crowded::Ending;
use crate::{Rules, SizeError};

/// The first value of [`Laps::patience`]. It is the longest period that a column can have under the contest's rules.
const FIRST_PATIENCE: u64 = 4;

/// A callback for a sheep that starves, with the turn and the row.
pub(super) type OnDeath<'a> = &'a mut dyn FnMut(u64, usize) -> Result<(), SizeError>;

pub(super) struct Laps {
    starvation: usize,
    ground: Chains,
    /// The turns that each sheep has left without a meal as it begins its next lap, or 0 where there is no sheep. The
    /// index is the sheep's *first row*, on which it arrives in turn 1.
    lives: Vec<u8>,
    /// The laps that have been walked.
    lap: u64,
    /// The *goal* is the turn whose state is written into the column. This counts the turns from the first turn of the
    /// next lap to the goal, and is negative once that lap begins after the goal. In that lap, each sheep reaches the
    /// goal this many rows south of its first row. It is `None` if only the period is wanted.
    to_goal: Option<i128>,
    checkpoint: Option<Checkpoint>,
    /// The longest period that is looked for. If so many laps do not lead back to the checkpoint, a new checkpoint is
    /// taken and this number is doubled.
    patience: u64,
    period: Option<u64>,
    new_carcasses: usize,
}

/// The state after an earlier lap.
struct Checkpoint {
    lap: u64,
    timers: Vec<u8>,
    lives: Vec<u8>,
}

impl Laps {
    /// Prepares to advance `column` by `turns`, which must not be 0. Without `turns`, it is only walked until it
    /// repeats.
    pub(super) fn new(column: &Column, rules: Rules, turns: Option<u64>) -> Result<Self, SizeError> {
        let rows = column.rows();
        Ok(Self {
            starvation: rules.sheep_starvation().into(),
            ground: Chains::new(rows, rules.regrowth(), rules.sheep_starvation())?,
            lives: try_collect((0..rows).map(|row| column.life(row.checked_sub(1).unwrap_or(rows - 1))))?,
            lap: 0,
            to_goal: turns.map(|turns| i128::from(turns) - 1),
            checkpoint: None,
            patience: FIRST_PATIENCE,
            period: None,
            new_carcasses: 0,
        })
    }

    /// Returns `None` while there are laps left to walk. With a goal, the column may be done before it repeats, and
    /// then only [`Ending::columns`] has a meaning.
    pub(super) fn ending(&self) -> Option<Ending> {
        let is_done = self.to_goal.map_or(self.period.is_some(), |turns| turns + self.lives.len() as i128 <= 0);
        is_done.then(|| {
            let sheep = self.lives.iter().filter(|&&life| life > 0).count();
            Ending { columns: 1, sheep, new_carcasses: self.new_carcasses, period_laps: self.period }
        })
    }

    /// Walks every sheep once. The first lap reads `column`, and the last two write the goal into it.
    ///
    /// With a goal, `on_death` may be told of turns after it.
    pub(super) fn walk_lap(&mut self, column: &mut Column, on_death: OnDeath) -> Result<(), SizeError> {
        let rows = self.lives.len();
        let changes = self.ground.changes();
        let goal = self.to_goal.filter(|&turns| turns < rows as i128).map(|turns| turns as isize);
        if self.lap > 0 && goal.is_none() {
            // Most laps neither read nor write, and this copy of the loop is compiled without those tests.
            for first_row in (0..rows).rev() {
                self.step(first_row, 0, on_death)?;
            }
        } else {
            // The last lap leaves out the sheep that would step onto row 0 only after the goal.
            for first_row in (goal.map_or(0, |turns| turns.min(0).unsigned_abs())..rows).rev() {
                let top = if self.lap == 0 { first_row } else { 0 };
                if self.lap == 0
                    && let Some(timer) = column.timer(first_row)
                {
                    self.ground.add_row(first_row, timer)?;
                }
                let life = self.lives[first_row];
                let meal = self.step(first_row, top, on_death)?;
                if let Some(row) = goal.and_then(|turns| first_row.checked_add_signed(turns)).filter(|&row| row < rows)
                {
                    let last_meal = meal.and_then(|chain| self.ground.last_row_up_to(chain, row));
                    let life = self.row_of_death(top, life, last_meal).saturating_sub(row) as u8;
                    column.set(row, self.ground.timer(row), life);
                }
            }
        }
        self.lap += 1;
        self.to_goal = self.to_goal.map(|turns| turns - rows as i128);
        if self.lap == 1 || self.ground.changes() != changes {
            self.checkpoint = None;
        } else if self.period.is_none() {
            self.look_for_period()?;
        }
        Ok(())
    }

    /// Walks the sheep with that `first_row`, if there is one, from the row `top` to the southern edge. Returns the
    /// chain that it eats.
    #[inline(always)]
    fn step(&mut self, first_row: usize, top: usize, on_death: OnDeath) -> Result<Option<ChainId>, SizeError> {
        self.ground.grow();
        let life @ 1.. = self.lives[first_row] else { return Ok(None) };
        let (chain, last_meal) = self.ground.graze(self.row_of_death(top, life, None)).unzip();
        let (row, rows) = (self.row_of_death(top, life, last_meal), self.lives.len());
        self.lives[first_row] = row.saturating_sub(rows - 1) as u8;
        if row < rows {
            self.new_carcasses += usize::from(self.ground.leave_carcass(row)?);
            on_death(self.lap * rows as u64 + (row + 1) as u64 - first_row as u64, row)?;
        }
        Ok(chain)
    }

    /// The row on which a sheep starves if it steps onto `top` with `life` turns left, and eats nothing after the row
    /// `last_meal`. A row past the southern edge is in its next lap.
    #[inline(always)]
    fn row_of_death(&self, top: usize, life: u8, last_meal: Option<usize>) -> usize {
        last_meal.map_or((top + usize::from(life)).saturating_sub(1), |row| row + self.starvation)
    }

    /// Compares the state with a checkpoint, as in Brent's method of finding a cycle. Once it repeats, whole periods
    /// are taken off the way to the goal.
    fn look_for_period(&mut self) -> Result<(), SizeError> {
        if let Some(Checkpoint { lap, timers, lives }) = &self.checkpoint {
            let laps = self.lap - lap;
            if *lives == self.lives && self.ground.timers().eq(timers.iter().copied()) {
                self.period = Some(laps);
                if let Some(turns @ 1..) = &mut self.to_goal {
                    *turns %= i128::from(laps) * lives.len() as i128;
                }
                return Ok(());
            }
            if laps < self.patience {
                return Ok(());
            }
            self.patience *= 2;
        }
        let (timers, lives) = (try_collect(self.ground.timers())?, try_collect(self.lives.iter().copied())?);
        self.checkpoint = Some(Checkpoint { lap: self.lap, timers, lives });
        Ok(())
    }
}
