//! Finding the cycle of each column in the pen once the wolves are gone, and jumping along it.
//!
//! Without wolves a column depends on no other, so one that comes back to an earlier state repeats for ever. Each has its
//! own period: the world's may be astronomic.
//!
//! A column can be back only when its sheep stand on each other's tiles: every 3 turns if it is `S..` over and over, but
//! only after each lap if it repeats no pattern. And a column that is on its cycle is back by the `regrowth + 1`th such
//! time, because the timer of a tile has no more values than that. So an *attempt* copies the pen into the world and
//! compares the two at just those times. Columns that are not back had not reached their cycle, and get a later attempt.

use super::columns::Columns;
use super::costs::Costs;
use super::pen::Pen;
use super::run::{Run, Stop};
use super::spacing::{self, SamePattern};
use crate::engine::storage::planes::Planes;

/// The times that the first attempt waits for the sheep to be back. No period is longer under the contest's rules.
const FIRST_ROUNDS: u64 = 4;

/// What is known of each penned column's period. Columns are numbered as in the pen.
pub(super) struct Cycles {
    known: Vec<Cycle>,
    unsettled: Columns,
    attempt: Option<Attempt>,
}

struct Cycle {
    /// In turns.
    period: u64,
    columns: Columns,
}

struct Attempt {
    /// The turn at which the world's copy of the unsettled columns stands.
    start: u64,
    end: u64,
    /// How often it waits for the longest pattern to be back.
    rounds: u64,
    /// The columns that may still come back.
    waiting: Vec<SamePattern>,
}

impl Cycles {
    pub(super) fn unknown(columns: usize) -> Self {
        Self { known: Vec::new(), unsettled: Columns::all(columns), attempt: None }
    }

    pub(super) fn unsettled(&self) -> &Columns {
        &self.unsettled
    }

    /// Plays a block of turns, and notes the columns that are back.
    pub(super) fn seek(&mut self, pen: &mut Pen, world: &mut Planes, run: &mut Run, costs: Costs) -> Result<(), Stop> {
        let most_rounds = u64::from(world.rules().regrowth()) + 1;
        let mut attempt = match self.attempt.take() {
            Some(attempt) if pen.turn() < attempt.end => attempt,
            // Most periods are short, and most attempts fail because sheep still die. So attempts start short, and grow.
            failed => {
                let rounds = failed.map_or(FIRST_ROUNDS, |failed| 2 * failed.rounds).min(most_rounds);
                Attempt::begin(pen, world, &self.unsettled, rounds, costs)
            }
        };
        pen.play_block(attempt.next_comparison(pen.turn()).min(run.total()), &mut run.deaths)?;

        let age = pen.turn() - attempt.start;
        for group in attempt.waiting.iter_mut().filter(|group| age.is_multiple_of(group.length)) {
            let back = pen.unchanged(world, group.columns.clone());
            group.columns.remove_all(&back);
            self.note(age, back);
        }
        attempt.waiting.retain(|group| !group.columns.is_empty() && age < most_rounds * group.length);
        self.attempt = Some(attempt);
        Ok(())
    }

    fn note(&mut self, period: u64, columns: Columns) {
        if columns.is_empty() {
            return;
        }
        self.unsettled.remove_all(&columns);
        match self.known.iter_mut().find(|cycle| cycle.period == period) {
            Some(cycle) => cycle.columns.insert_all(&columns),
            None => self.known.push(Cycle { period, columns }),
        }
    }

    /// Unpacks every column as it is at the end of the run, by playing only what is left over from whole periods.
    ///
    /// The pen itself stays a true state throughout, so a run that is cancelled can land on it.
    pub(super) fn finish(&self, pen: &mut Pen, world: &mut Planes, run: &mut Run) -> Result<(), Stop> {
        debug_assert!(self.unsettled.is_empty());
        let now = pen.turn();
        let left = run.left();
        let stop = |cycle: &Cycle| now + left % cycle.period;
        let mut cycles: Vec<_> = self.known.iter().collect();
        while let Some(nearest) = (0..cycles.len()).min_by_key(|&index| stop(cycles[index])) {
            let cycle = cycles.swap_remove(nearest);
            while pen.turn() < stop(cycle) {
                pen.play_block(stop(cycle), &mut run.deaths)?;
                run.report(pen.turn())?;
            }
            pen.unpack(world, &cycle.columns);
        }
        Ok(())
    }

    /// The fewest laps that are whole periods of every column, unless that is past `u64`.
    pub(super) fn period_laps(&self, lap: u64) -> Option<u64> {
        self.known.iter().try_fold(1u64, |all, cycle| {
            let laps = cycle.period / gcd(cycle.period, lap);
            all.checked_mul(laps / gcd(all, laps))
        })
    }
}

impl Attempt {
    fn begin(pen: &Pen, world: &mut Planes, unsettled: &Columns, rounds: u64, costs: Costs) -> Self {
        if pen.age() > 0 {
            pen.unpack(world, unsettled);
        }
        let waiting = spacing::by_pattern(pen.planes(), unsettled.clone());
        let longest = waiting.last().expect("some column is unsettled").length;
        let turns = (rounds * longest).max(costs.turns_worth_a_jump(pen.planes()));
        Self { start: pen.turn(), end: pen.turn() + turns, rounds, waiting }
    }

    /// The first turn after `now` in which some column may be back, or else the end of the attempt.
    fn next_comparison(&self, now: u64) -> u64 {
        let next = |group: &SamePattern| self.start + (now + 1 - self.start).next_multiple_of(group.length);
        self.waiting.iter().map(next).fold(self.end, u64::min)
    }
}

fn gcd(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { gcd(second, first % second) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_past_the_largest_number_is_none() {
        let up_to = |laps: u64| {
            let mut cycles = Cycles::unknown(1);
            (1..=laps).for_each(|laps| cycles.note(laps * 7, Columns::all(1)));
            cycles.period_laps(7)
        };
        assert_eq!([up_to(46), up_to(47)], [Some(9_419_588_158_802_421_600), None]);
    }
}
