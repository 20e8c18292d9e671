//! The crowded columns once the wolves are gone. No column then affects another, so each is run by itself, in
//! [`laps`](super::laps), and threads can share them.
//!
//! They are run on a copy. A run that is cancelled drops the copy, and so still has every column at the same turn.

use super::column::{Column, Format, Group, Twins};
use super::column_set::ColumnSet;
use super::laps::Laps;
use super::run::{Run, Stop};
use crate::engine::play::death_log::DeathLog;
use crate::engine::play::{blocks, threads};
use crate::engine::storage::planes::Planes;
use crate::{Cause, Position, Rules, SizeError};

/// The work is done in rounds, because the observer must be called on the caller's thread. In a round, each thread gets
/// columns with about this many tiles in all.
const ROUND_TILES: usize = 1 << 16;
/// The most laps that a column gets in one round. One that is taller than [`ROUND_TILES`] gets fewer.
const ROUND_LAPS: usize = 16;

pub(crate) struct CrowdedColumns(Vec<Group>);

/// What is left of the crowded columns once they repeat.
pub(super) struct Ending {
    pub(super) sheep: usize,
    pub(super) new_carcasses: usize,
    /// The least common multiple of their periods, or `None` if that does not fit.
    pub(super) period_laps: Option<u64>,
}

impl CrowdedColumns {
    pub(crate) fn read(planes: &Planes, columns: &ColumnSet) -> Result<Self, SizeError> {
        let words = || columns.words().enumerate().filter(|&(_, chosen)| chosen != 0);
        let mut groups = Vec::with_capacity(words().count());
        for (word, chosen) in words() {
            groups.push(Group::read(planes, 64 * word, chosen)?);
        }
        Ok(Self(groups))
    }

    /// The number of columns that have to be run.
    pub(super) fn distinct(&self) -> usize {
        self.0.iter().map(Group::distinct).sum()
    }

    /// Writes the columns into the world as they are at the end of the run. After an error the world is unchanged.
    pub(crate) fn advance(mut self, planes: &mut Planes, run: &mut Run) -> Result<(), Stop> {
        self.walk(planes, run, Some(run.left()))?;
        self.0.iter().for_each(|group| group.write(planes));
        Ok(())
    }

    /// Runs the columns until they repeat, and records their deaths.
    pub(super) fn settle(mut self, planes: &Planes, run: &mut Run) -> Result<Ending, Stop> {
        self.walk(planes, run, None)
    }

    fn walk(&mut self, planes: &Planes, run: &mut Run, turns: Option<u64>) -> Result<Ending, Stop> {
        let (format, rules, now) = (Format::of(planes), planes.rules(), run.done());
        let is_large = self.distinct() * planes.rows() >= blocks::MIN_PARALLEL_TILES;
        let threads = if is_large { threads::available() } else { 1 };
        let round_columns = threads * (ROUND_TILES / planes.rows()).clamp(1, 64);

        let mut unsettled: usize =
            self.0.iter_mut().flat_map(|group| group.columns(format)).map(|(_, twins)| twins.count()).sum();
        let mut waiting = self.0.iter_mut().flat_map(|group| group.columns(format));
        let mut tasks = Vec::new();
        let mut all = Ending { sheep: 0, new_carcasses: 0, period_laps: Some(1) };
        loop {
            run.note_settled(planes.columns() - unsettled);
            run.report(now)?;
            if unsettled == 0 {
                return Ok(all);
            }
            for (column, twins) in waiting.by_ref().take(round_columns - tasks.len()) {
                tasks.push(Task { column, twins, deaths: run.deaths.fork(), laps: None, ending: None });
            }
            threads::try_for_each(threads, &mut tasks, &|task| task.walk(rules, now, turns))?;
            for task in tasks.extract_if(.., |task| task.ending.is_some()) {
                all.add(task.ending.expect("only tasks that have ended are extracted"), task.twins.count());
                unsettled -= task.twins.count();
                run.deaths.merge(task.deaths)?;
            }
        }
    }
}

/// One distinct column that is being run.
struct Task<'a> {
    column: Column<'a>,
    twins: Twins,
    deaths: DeathLog,
    /// This is several times the size of the column, so it exists only from the first lap to the last.
    laps: Option<Box<Laps>>,
    ending: Option<Ending>,
}

impl Task<'_> {
    /// Walks the laps of one round, in a column that was read at the turn `now`.
    fn walk(&mut self, rules: Rules, now: u64, turns: Option<u64>) -> Result<(), SizeError> {
        let Self { column, twins, deaths, .. } = self;
        let mut laps = self.laps.take().unwrap_or_else(|| Box::new(Laps::new(column, rules, turns)));
        let mut on_death = |turn, row| {
            twins
                .columns()
                .try_for_each(|column| deaths.record(now + turn, Position { row, column }, Cause::SheepStarved))
        };
        for _ in 0..(ROUND_LAPS * ROUND_TILES / column.rows()).clamp(1, ROUND_LAPS) {
            laps.walk_lap(column, &mut on_death)?;
            if laps.is_done() {
                self.ending = Some(Ending {
                    sheep: laps.sheep(),
                    new_carcasses: laps.new_carcasses(),
                    period_laps: laps.period(),
                });
                return Ok(());
            }
        }
        self.laps = Some(laps);
        Ok(())
    }
}

impl Ending {
    /// Adds so many columns that each have the ending `column`.
    fn add(&mut self, column: Self, count: usize) {
        self.sheep += count * column.sheep;
        self.new_carcasses += count * column.new_carcasses;
        self.period_laps =
            self.period_laps.zip(column.period_laps).and_then(|(all, own)| all.checked_mul(own / gcd(all, own)));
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
        let with_period = |laps| Ending { sheep: 0, new_carcasses: 0, period_laps: Some(laps) };
        let up_to = |longest: u64| {
            let mut all = with_period(1);
            (1..=longest).for_each(|laps| all.add(with_period(laps), 1));
            all.period_laps
        };
        assert_eq!([up_to(46), up_to(47)], [Some(9_419_588_158_802_421_600), None]);
    }
}
