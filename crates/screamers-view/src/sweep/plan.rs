//! Which runs a sweep has, and in what order.

use std::num::NonZeroU64;

use screamers_core::{Rules, RulesError, SizeError, World};

use super::run::{Combination, SETTINGS};
use crate::{FATE_FIELDS, STATS_COLUMNS, shares_or_defaults};

/// Shares that add up to 1 on paper may miss it by this much as floats, and the generator still takes them.
const ROUNDING: f64 = 1e-12;

/// What a sweep is asked to try. The first list changes slowest, and the seed fastest.
#[derive(Clone, Debug)]
pub struct Parameters {
    /// Heights.
    pub rows: Vec<usize>,
    /// Widths.
    pub columns: Vec<usize>,
    /// Shares of sheep, or `None` for the default of [`shares_or_defaults`].
    pub sheep: Option<Vec<f64>>,
    /// Shares of wolves, likewise.
    pub wolves: Option<Vec<f64>>,
    /// Values of [`Rules::regrowth`].
    pub regrowth: Vec<u8>,
    /// Values of [`Rules::sheep_starvation`].
    pub sheep_starvation: Vec<u8>,
    /// Values of [`Rules::wolf_starvation`].
    pub wolf_starvation: Vec<u8>,
    /// The seed of each combination's first run.
    pub first_seed: u64,
    /// The runs of each combination.
    pub seeds: NonZeroU64,
    /// The length of a run, or `None` to run to the world's fate.
    pub turns: Option<u64>,
}

/// A sweep that cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SweepError {
    /// A list is empty.
    #[error("a sweep needs at least one value of {0}")]
    Empty(&'static str),
    /// A size is out of range.
    #[error("cannot sweep {0} rows by {1} columns: {2}")]
    Size(usize, usize, SizeError),
    /// A share is out of range.
    #[error("a share is from 0 to 1, not {0}")]
    Share(f64),
    /// A duration is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Every combination would be skipped.
    #[error("there is nothing to run: the shares of sheep and wolves add up to over 100% in every combination")]
    Overfull,
    /// The seeds would wrap.
    #[error("the seeds would count past {}", u64::MAX)]
    Seeds,
    /// The runs cannot be counted.
    #[error("a sweep can have at most {} runs", u64::MAX)]
    TooManyRuns,
}

/// Checked [`Parameters`]. From here on only a lack of memory can fail a run.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub(super) parameters: Parameters,
    runs: u64,
    skipped: u64,
}

impl Sweep {
    /// Checks every value, and counts the runs.
    pub fn new(parameters: Parameters) -> Result<Self, SweepError> {
        parameters.check()?;
        let lengths = parameters.lengths();
        let all = lengths.iter().try_fold(1, |all: u64, &length| all.checked_mul(length as u64));
        let all = all.ok_or(SweepError::TooManyRuns)?;
        let [_, _, sheep, wolves, ..] = lengths.map(|length| length as u64);
        let skipped = all / (sheep * wolves) * parameters.overfull_pairs();
        match (all - skipped).checked_mul(parameters.seeds.get()) {
            Some(0) => Err(SweepError::Overfull),
            Some(runs) => Ok(Self { parameters, runs, skipped }),
            None => Err(SweepError::TooManyRuns),
        }
    }

    /// How many rows there will be.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// What the user should be told, if combinations are skipped.
    pub fn note(&self) -> Option<String> {
        let (skipped, plural) = (self.skipped, if self.skipped == 1 { "" } else { "s" });
        (skipped > 0).then(|| format!("skipped {skipped} combination{plural} whose shares add up to over 100%"))
    }

    /// The names of a [`Row`](super::Row)'s cells.
    pub fn columns(&self) -> Vec<&'static str> {
        let results = if self.parameters.turns.is_some() { &STATS_COLUMNS[..] } else { &FATE_FIELDS };
        [&SETTINGS[..], &["seed", "start_sheep", "start_wolves"], results].concat()
    }

    /// The combinations that are not skipped, in order.
    pub(super) fn combinations(&self) -> impl Iterator<Item = Combination> {
        let lengths = self.parameters.lengths().map(|length| length as u64);
        (0..lengths.iter().product()).filter_map(move |mut number: u64| {
            let mut places = [0; SETTINGS.len()];
            for (place, length) in places.iter_mut().zip(lengths).rev() {
                (*place, number) = ((number % length) as usize, number / length);
            }
            self.parameters.combination(places)
        })
    }
}

impl Parameters {
    /// The rows and the columns unless the user gives them, as for `screamers gen`.
    pub const DEFAULT_SIDE: usize = 20;
    /// The most values that a front should put in one list. It is enough for every height.
    pub const MOST_VALUES: usize = World::MAX_SIDE;

    /// The values of each of the [`SETTINGS`]. A share that is left to its default has none.
    pub(super) fn values(&self) -> [Vec<f64>; SETTINGS.len()] {
        let [rows, columns] = [&self.rows, &self.columns].map(|sides| sides.iter().map(|&side| side as f64).collect());
        let [sheep, wolves] = [&self.sheep, &self.wolves].map(|shares| shares.clone().unwrap_or_default());
        let [regrowth, sheep_starvation, wolf_starvation] =
            self.durations().map(|turns| turns.iter().copied().map(f64::from).collect());
        [rows, columns, sheep, wolves, regrowth, sheep_starvation, wolf_starvation]
    }

    fn durations(&self) -> [&[u8]; 3] {
        [&self.regrowth, &self.sheep_starvation, &self.wolf_starvation]
    }

    fn lengths(&self) -> [usize; SETTINGS.len()] {
        let [sheep, wolves] = [&self.sheep, &self.wolves].map(|shares| shares.as_ref().map_or(1, Vec::len));
        let [regrowth, sheep_starvation, wolf_starvation] = self.durations().map(<[u8]>::len);
        [self.rows.len(), self.columns.len(), sheep, wolves, regrowth, sheep_starvation, wolf_starvation]
    }

    fn check(&self) -> Result<(), SweepError> {
        if let Some((name, _)) = SETTINGS.into_iter().zip(self.lengths()).find(|&(_, length)| length == 0) {
            return Err(SweepError::Empty(name));
        }
        // Every value meets every other, so the extremes speak for all.
        for extreme in [usize::min, usize::max] {
            let [rows, columns] = [&self.rows, &self.columns].map(|all| all.iter().copied().fold(all[0], extreme));
            check_size(rows, columns).map_err(|error| SweepError::Size(rows, columns, error))?;
        }
        let [regrowth, sheep, wolf] = self.durations().map(|turns| turns.iter().copied().fold(u8::MAX, u8::min));
        Rules::new(regrowth, sheep, wolf)?;
        let mut shares = self.sheep.iter().chain(&self.wolves).flatten();
        if let Some(&share) = shares.find(|&&share| !(share >= 0.0 && fit(share, 0.0))) {
            return Err(SweepError::Share(share));
        }
        self.first_seed.checked_add(self.seeds.get() - 1).map(drop).ok_or(SweepError::Seeds)
    }

    fn overfull_pairs(&self) -> u64 {
        let (Some(sheep), Some(mut wolves)) = (&self.sheep, self.wolves.clone()) else { return 0 };
        wolves.sort_by(f64::total_cmp);
        sheep.iter().map(|&sheep| (wolves.len() - wolves.partition_point(|&wolves| fit(sheep, wolves))) as u64).sum()
    }

    /// The combination of the values at these places in the lists, unless it is skipped.
    fn combination(&self, places: [usize; SETTINGS.len()]) -> Option<Combination> {
        let [rows, columns, sheep, wolves, regrowth, sheep_starvation, wolf_starvation] = places;
        let (rows, columns) = (self.rows[rows], self.columns[columns]);
        let given = (self.sheep.as_ref().map(|all| all[sheep]), self.wolves.as_ref().map(|all| all[wolves]));
        let defaults = shares_or_defaults(given.0, given.1);
        let share = |given: Option<f64>, default| given.unwrap_or_else(|| tidy(default, rows * columns)).abs();
        let (sheep, wolves) = (share(given.0, defaults.0), share(given.1, defaults.1));
        let rules = Rules::new(
            self.regrowth[regrowth],
            self.sheep_starvation[sheep_starvation],
            self.wolf_starvation[wolf_starvation],
        );
        fit(sheep, wolves).then_some(Combination { rows, columns, sheep, wolves, rules: rules.ok()? })
    }
}

fn check_size(rows: usize, columns: usize) -> Result<(), SizeError> {
    match (rows.max(columns), rows.saturating_mul(columns)) {
        (_, 0) => Err(SizeError::Empty),
        (side, _) if side > World::MAX_SIDE => Err(SizeError::SideTooLong),
        (_, tiles) if tiles > World::MAX_TILES => Err(SizeError::TooManyTiles),
        _ => Ok(()),
    }
}

fn fit(sheep: f64, wolves: f64) -> bool {
    sheep + wolves <= 1.0 + ROUNDING
}

/// What 99% leave is 0.010000000000000009. A row says 0.01, if that gives as many animals.
fn tidy(share: f64, tiles: usize) -> f64 {
    let (tidy, animals) = ((share * 1e15).round() / 1e15, |share: f64| (share * tiles as f64).round());
    if animals(tidy) == animals(share) { tidy } else { share }
}
