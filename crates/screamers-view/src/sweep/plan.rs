//! Which runs a sweep has, and in what order.

use itertools::iproduct;
use screamers_core::Rules;
use strum::VariantArray;

use super::parameters::{Parameters, Setting, SweepError, fit, shares_or_defaults};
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

impl Sweep {
    /// Checks every value, and counts the runs.
    pub fn new(parameters: Parameters) -> Result<Self, SweepError> {
        parameters.check()?;
        let all = Setting::VARIANTS.iter().try_fold(1, |all: u64, &setting| all.checked_mul(parameters.count(setting)));
        let all = all.ok_or(SweepError::TooManyRuns)?;
        let pairs = parameters.count(Setting::SheepShare) * parameters.count(Setting::WolvesShare);
        let skipped = all / pairs * parameters.overfull_pairs();
        match (all - skipped).checked_mul(parameters.seeds.get()) {
            Some(0) => Err(SweepError::Overfull),
            Some(runs) => Ok(Self { parameters, runs, skipped }),
            None => Err(SweepError::TooManyRuns),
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
        let mut names: Vec<&str> = Setting::VARIANTS.iter().map(Into::into).collect();
        let grass = names.pop();
        names.extend(["seed", "start_sheep", "start_wolves"]);
        names.extend(if self.parameters.turns.is_some() { &STATS_COLUMNS[..] } else { &FATE_FIELDS });
        names.extend(grass);
        names
    }

    /// Returns the index of the column with this name.
    pub(super) fn column(&self, name: &str) -> Option<usize> {
        self.columns().iter().position(|&column| column == name)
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
            // `abs` keeps -0 out of the table.
            let sheep = given_sheep.unwrap_or_else(|| tidy(sheep, rows * columns)).abs();
            let wolves = given_wolves.unwrap_or_else(|| tidy(wolves, rows * columns)).abs();
            fit(sheep, wolves).then_some(Combination { rows, columns, sheep, wolves, grass: grass.abs(), rules })
        })
    }
}

/// Yields each of the shares, or a single `None` if they are left to the default.
fn given(shares: &Option<Vec<f64>>) -> impl Iterator<Item = Option<f64>> + Clone {
    shares.iter().flatten().copied().map(Some).chain(shares.is_none().then_some(None))
}

/// Rounds a default share for the table, unless that changes the number of animals. Without this, 99% of sheep would
/// leave the wolves a share of 0.010000000000000009.
fn tidy(share: f64, tiles: usize) -> f64 {
    let rounded = (share * 1e15).round() / 1e15;
    let animals = |share: f64| (share * tiles as f64).round();
    if animals(rounded) == animals(share) { rounded } else { share }
}
