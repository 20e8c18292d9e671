//! The crowded columns once the wolves are gone. No column then affects another, so each is run by itself, in
//! [`laps`](super::laps), and threads can share them.
//!
//! They are run on a copy. A run that is cancelled drops the copy, and so still has every column at the same turn.

use super::column::Group;
use super::column_set::ColumnSet;
use super::laps::Laps;
use super::run::{Run, Stop};
use crate::engine::play::death_log::DeathLog;
use crate::engine::play::{blocks, threads};
use crate::engine::simd::lane::set_bits;
use crate::engine::storage::planes::Planes;
use crate::{Cause, Position, Rules, SizeError};

/// The observer must be called on the caller's thread, so the work is done in *rounds*, with a call after each. In a
/// round, each thread takes about this many steps, rounded up to whole laps.
const ROUND_STEPS: usize = 1 << 18;

/// Writes the `crowded` columns into the world as they are at the end of the run. After an error the world is
/// unchanged.
pub(crate) fn advance(planes: &mut Planes, crowded: &ColumnSet, run: &mut Run) -> Result<(), Stop> {
    let (groups, _) = walk(planes, crowded, run, Some(run.left()))?;
    groups.iter().for_each(|group| group.write(planes));
    Ok(())
}

/// Runs the `crowded` columns until they repeat, and records their deaths.
pub(super) fn settle(planes: &Planes, crowded: &ColumnSet, run: &mut Run) -> Result<Ending, Stop> {
    Ok(walk(planes, crowded, run, None)?.1)
}

/// Returns how many of the `crowded` columns would have to be run, given that equal columns of a group are run as one.
pub(super) fn count_distinct(planes: &Planes, crowded: &ColumnSet) -> Result<usize, SizeError> {
    crowded.groups().map(|(first, columns)| Ok(Group::read(planes, first, columns)?.twins.len())).sum()
}

/// Advances copies of the columns by `turns`, and returns the copies. Without `turns`, it only finds their ending.
fn walk(planes: &Planes, crowded: &ColumnSet, run: &mut Run, turns: Option<u64>) -> Result<(Vec<Group>, Ending), Stop> {
    let is_large = crowded.count() * planes.rows() >= blocks::MIN_PARALLEL_TILES;
    let threads = if is_large { threads::available() } else { 1 };
    let (open, now) = (planes.columns() - crowded.count(), run.done());
    let mut queue = crowded.groups();
    let (mut tasks, mut groups) = (Vec::<Task>::new(), Vec::new());
    let mut all = Ending::EMPTY;
    loop {
        run.note_settled(open + all.columns + tasks.iter().map(|task| task.ending.columns).sum::<usize>());
        run.report(now)?;
        for (first, columns) in queue.by_ref().take(threads - tasks.len()) {
            let group = Group::read(planes, first, columns)?;
            tasks.push(Task { group, settled: 0, laps: None, deaths: run.deaths.fork(), ending: Ending::EMPTY });
        }
        if tasks.is_empty() {
            return Ok((groups, all));
        }
        threads::try_for_each(threads, &mut tasks, &|task| task.walk_round(planes.rows(), planes.rules(), now, turns))?;
        for task in tasks.extract_if(.., |task| task.settled == task.group.twins.len()) {
            all.add(task.ending, 1);
            run.deaths.merge(task.deaths)?;
            if turns.is_some() {
                groups.try_reserve(1).map_err(SizeError::refused)?;
                groups.push(task.group);
            }
        }
    }
}

/// One thread's work on the crowded columns of a group.
struct Task {
    group: Group,
    /// How many of the group's stored columns have walked all their laps.
    settled: usize,
    /// The state of the next stored column, from its first lap to its last.
    laps: Option<Laps>,
    deaths: DeathLog,
    ending: Ending,
}

impl Task {
    /// Walks the laps of one round, in a group that was read at the turn `now`.
    fn walk_round(&mut self, rows: usize, rules: Rules, now: u64, turns: Option<u64>) -> Result<(), SizeError> {
        let first = self.group.first;
        for _ in 0..ROUND_STEPS.div_ceil(rows) {
            let Some(&twins) = self.group.twins.get(self.settled) else { break };
            let mut column = self.group.column(self.settled);
            let laps = match &mut self.laps {
                Some(laps) => laps,
                None => self.laps.insert(Laps::new(&column, rules, turns)?),
            };
            laps.walk_lap(&mut column, &mut |turn, row| {
                let mut positions = set_bits(twins).map(|bit| Position::new(row, first + bit));
                positions.try_for_each(|position| self.deaths.record(now + turn, position, Cause::SheepStarved))
            })?;
            if let Some(ending) = laps.ending() {
                self.ending.add(ending, twins.count_ones() as usize);
                self.settled += 1;
                self.laps = None;
            }
        }
        Ok(())
    }
}

/// What is left of some columns once they repeat.
pub(super) struct Ending {
    pub(super) columns: usize,
    pub(super) sheep: usize,
    pub(super) new_carcasses: usize,
    /// The least common multiple of their periods, or `None` if that does not fit.
    pub(super) period_laps: Option<u64>,
}

impl Ending {
    const EMPTY: Self = Self { columns: 0, sheep: 0, new_carcasses: 0, period_laps: Some(1) };

    /// Adds `count` copies of the columns that `other` describes.
    fn add(&mut self, other: Self, count: usize) {
        self.columns += count * other.columns;
        self.sheep += count * other.sheep;
        self.new_carcasses += count * other.new_carcasses;
        self.period_laps =
            self.period_laps.zip(other.period_laps).and_then(|(all, own)| all.checked_mul(own / gcd(all, own)));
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
        let up_to = |longest: u64| {
            let mut all = Ending::EMPTY;
            (1..=longest).for_each(|laps| all.add(Ending { period_laps: Some(laps), ..Ending::EMPTY }, 1));
            all.period_laps
        };
        assert_eq!([up_to(46), up_to(47)], [Some(9_419_588_158_802_421_600), None]);
    }
}
