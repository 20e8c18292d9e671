//! Finding the cycle of each column in the pen once the wolves are gone, and jumping along it.
//!
//! Without wolves a column depends on no other, so one that comes back to an earlier state repeats for ever. Each has its
//! own period: the world's may be astronomic.

use super::columns::Columns;
use super::pen::Pen;
use super::run::Run;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::storage::planes::Planes;

/// Each period found, in turns, with the pen's columns that have it.
#[derive(Default)]
pub(super) struct Cycles(Vec<(u64, Columns)>);

impl Cycles {
    /// Plays a block of turns, no further than `limit`, notes the columns that are back, and returns the turn reached.
    ///
    /// Sheep are back on their own tiles after each lap. In a full column they stand on each other's, and it is back as
    /// soon as its grass is, so the first turns are compared too.
    pub(super) fn seek(&mut self, pen: &mut Pen, world: &Planes, limit: u64, deaths: &mut LastDeaths) -> u64 {
        let (lap, first_turns) = (world.rows() as u64, u64::from(world.layout.rules.regrowth()) + 1);
        let stride = if pen.age() < first_turns { 1 } else { lap - pen.age() % lap };
        pen.play_block(stride.min(limit - pen.turn()), deaths);
        if pen.age() <= first_turns || pen.age().is_multiple_of(lap) {
            let mut back = Columns::none(&pen.planes().layout).others();
            self.remove_settled(&mut back);
            pen.keep_unchanged(world, &mut back);
            if back.count() > 0 {
                self.0.push((pen.age(), back));
            }
        }
        pen.turn()
    }

    pub(super) fn settled(&self) -> usize {
        self.0.iter().map(|(_, columns)| columns.count()).sum()
    }

    pub(super) fn remove_settled(&self, columns: &mut Columns) {
        self.0.iter().for_each(|(_, settled)| columns.remove_all(settled));
    }

    /// Unpacks every column as it is at `end`, for which it only needs to play what is left over from whole periods.
    pub(super) fn jump(&self, pen: &mut Pen, world: &mut Planes, end: u64, run: &mut Run) {
        let now = pen.turn();
        let mut stops: Vec<_> = self.0.iter().map(|(period, columns)| (now + (end - now) % period, columns)).collect();
        while let Some(nearest) = (0..stops.len()).min_by_key(|&index| stops[index].0) {
            let (turn, columns) = stops.swap_remove(nearest);
            while pen.turn() < turn {
                pen.play_block(turn - pen.turn(), &mut run.deaths);
                let _ = run.report();
            }
            pen.unpack(world, Some(columns));
        }
    }

    /// The fewest laps that are whole periods of every column, unless that is past `u64`.
    pub(super) fn period_laps(&self, lap: u64) -> Option<u64> {
        self.0.iter().try_fold(1u64, |all, &(turns, _)| {
            let laps = turns / gcd(turns, lap);
            all.checked_mul(laps / gcd(all, laps))
        })
    }
}

fn gcd(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { gcd(second, first % second) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::engine::storage::layout::Layout;

    #[test]
    fn a_period_past_the_largest_number_is_none() {
        let none = Columns::none(&Layout::new(1, Rules::CONTEST));
        let up_to = |laps: u64| Cycles((1..=laps).map(|laps| (laps * 7, none.clone())).collect()).period_laps(7);
        assert_eq!([up_to(46), up_to(47)], [Some(9_419_588_158_802_421_600), None]);
    }
}
