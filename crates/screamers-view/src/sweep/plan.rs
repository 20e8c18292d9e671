//! Which runs a sweep has, and in what order.

use itertools::{Itertools, iproduct};
use screamers_core::{Rules, SizeError, World};

use super::parameters::{Parameters, fit, given, shares_or_defaults};
use super::run::Combination;
use crate::fate::FATE_FIELDS;
use crate::stats::STATS_COLUMNS;
use crate::words::counted;

/// A sweep whose [`Parameters`] are valid, so that a run can fail only for lack of memory.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub(super) parameters: Parameters,
    runs: u64,
    skipped: u64,
}

/// Why a sweep cannot be run or drawn.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SweepError(String);

pub(super) fn refuse<T>(cause: impl Into<String>) -> Result<T, SweepError> {
    Err(SweepError(cause.into()))
}

impl Sweep {
    /// Checks that the values can be combined, and counts the runs.
    pub fn new(parameters: Parameters) -> Result<Self, SweepError> {
        let settings = parameters.settings();
        if let Some((name, _)) = settings.iter().find(|(_, values)| values.is_empty()) {
            return refuse(format!("a sweep needs at least one value of {name}"));
        }
        // Each height is combined with each width, so it is enough to check the smallest and the largest world.
        let extremes = |sides: &[usize]| sides.iter().copied().minmax().into_option().unwrap_or_default();
        let (rows, columns) = (extremes(&parameters.rows), extremes(&parameters.columns));
        check_size(rows.0, columns.0)?;
        check_size(rows.1, columns.1)?;
        if parameters.first_seed.checked_add(parameters.seeds.get() - 1).is_none() {
            return refuse(format!("the seeds would count past {}", u64::MAX));
        }
        let too_many = || SweepError(format!("a sweep can have at most {} runs", u64::MAX));
        let all = settings.iter().try_fold(1, |all: u64, (_, values)| all.checked_mul(values.len() as u64));
        let all = all.ok_or_else(too_many)?;
        let skipped = parameters.overfull(all);
        match (all - skipped).checked_mul(parameters.seeds.get()).ok_or_else(too_many)? {
            0 => refuse("there is nothing to run: in every combination the sheep and wolves add up to over 100%"),
            runs => Ok(Self { parameters, runs, skipped }),
        }
    }

    /// Returns the number of runs, each of which gives a row.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// Returns notes for the user about combinations that are skipped, or in which every sheep must starve. `grass` is
    /// the caller's name for the option that sets the starting grass.
    pub fn notes(&self, grass: &str) -> Vec<String> {
        let mut notes = Vec::new();
        if self.skipped > 0 {
            notes.push(format!("skipped {} whose shares add up to over 100%", counted(self.skipped, "combination")));
        }
        if self.parameters.dooms_sheep() {
            notes.push(format!(
                "where regrowth takes as long as a sheep's starvation or longer, every sheep on bare soil starves \
                 before any grass has grown; start with some by {grass}"
            ));
        }
        notes
    }

    /// Returns the column names, one for each cell of a [`Row`](crate::Row).
    pub fn columns(&self) -> Vec<&'static str> {
        let mut names = self.parameters.settings().map(|(name, _)| name).to_vec();
        // The starting grass is the only setting whose column comes after the results.
        let grass = names.pop();
        names.extend(["seed", "start_sheep", "start_wolves"]);
        names.extend(if self.parameters.turns.is_some() { &STATS_COLUMNS[..] } else { &FATE_FIELDS });
        names.extend(grass);
        names
    }

    /// Returns the index of a column, which must be among [`columns`](Self::columns).
    pub(super) fn column(&self, name: &str) -> usize {
        self.columns().iter().position(|&column| column == name).expect("the table has this column")
    }

    /// Returns the combinations that are not skipped, in order.
    pub(super) fn combinations(&self) -> impl Iterator<Item = Combination> {
        let Parameters { rows, columns, sheep, wolves, regrowth, sheep_starvation, wolf_starvation, grass, .. } =
            &self.parameters;
        let rules = iproduct!(regrowth, sheep_starvation, wolf_starvation)
            .filter_map(|(&regrowth, &sheep, &wolf)| Rules::new(regrowth, sheep, wolf).ok());
        let all = iproduct!(rows, columns, given(sheep), given(wolves), rules, grass);
        all.filter_map(|(&rows, &columns, given_sheep, given_wolves, rules, grass)| {
            let (sheep, wolves) = shares_or_defaults(given_sheep, given_wolves);
            // A user can give the share -0, which `abs` turns into 0 for the table.
            let sheep = given_sheep.unwrap_or_else(|| tidy(sheep, rows * columns)).abs();
            let wolves = given_wolves.unwrap_or_else(|| tidy(wolves, rows * columns)).abs();
            fit(sheep, wolves).then_some(Combination { rows, columns, sheep, wolves, grass: grass.abs(), rules })
        })
    }
}

fn check_size(rows: usize, columns: usize) -> Result<(), SweepError> {
    let error = match (rows.max(columns), rows.saturating_mul(columns)) {
        (_, 0) => SizeError::Empty,
        (side, _) if side > World::MAX_SIDE => SizeError::SideTooLong,
        (_, tiles) if tiles > World::MAX_TILES => SizeError::TooManyTiles,
        _ => return Ok(()),
    };
    refuse(format!("cannot sweep {rows} rows by {columns} columns: {error}"))
}

/// Rounds a default share for the table, unless that changes the number of animals. Without this, 99% of sheep would
/// leave the wolves a share of 0.010000000000000009.
fn tidy(share: f64, tiles: usize) -> f64 {
    let rounded = (share * 1e15).round() / 1e15;
    let animals = |share: f64| (share * tiles as f64).round();
    if animals(rounded) == animals(share) { rounded } else { share }
}
