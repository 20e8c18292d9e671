//! Which runs a sweep has, and in what order.

use screamers_core::Rules;

use super::parameters::{Parameters, Setting, SweepError, fit, shares_or_defaults};
use super::run::{Combination, columns};
use crate::words::counted;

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
        let all = Setting::ALL.iter().try_fold(1, |all: u64, &setting| all.checked_mul(parameters.count(setting)));
        let all = all.ok_or(SweepError::TooManyRuns)?;
        let pairs = parameters.count(Setting::Sheep) * parameters.count(Setting::Wolves);
        let skipped = all / pairs * parameters.overfull_pairs();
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

    /// What the user should be told about combinations that are skipped or doomed. `grass` is how they ask for grass.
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

    /// The names of a [`Row`](crate::Row)'s cells.
    pub fn columns(&self) -> Vec<&'static str> {
        columns(self.parameters.turns)
    }

    /// The combinations that are not skipped, in order.
    pub(super) fn combinations(&self) -> impl Iterator<Item = Combination> {
        let counts = Setting::ALL.map(|setting| self.parameters.count(setting));
        // A combination's number has a digit for each setting, which is the index of that setting's value.
        (0..counts.iter().product()).filter_map(move |mut number: u64| {
            let mut digits = [0; Setting::ALL.len()];
            for (digit, count) in digits.iter_mut().zip(counts).rev() {
                *digit = (number % count) as usize;
                number /= count;
            }
            self.combination(|setting| digits[setting as usize])
        })
    }

    /// The combination of the values that `index` picks, unless it is skipped.
    fn combination(&self, index: impl Fn(Setting) -> usize) -> Option<Combination> {
        let lists = &self.parameters;
        let rows = lists.rows[index(Setting::Rows)];
        let columns = lists.columns[index(Setting::Columns)];
        let given_sheep = lists.sheep.as_ref().map(|shares| shares[index(Setting::Sheep)]);
        let given_wolves = lists.wolves.as_ref().map(|shares| shares[index(Setting::Wolves)]);
        let (sheep, wolves) = shares_or_defaults(given_sheep, given_wolves);
        // `abs` keeps -0 out of the table.
        let sheep = given_sheep.unwrap_or_else(|| tidy(sheep, rows * columns)).abs();
        let wolves = given_wolves.unwrap_or_else(|| tidy(wolves, rows * columns)).abs();
        let grass = lists.grass[index(Setting::Grass)].abs();
        let rules = Rules::new(
            lists.regrowth[index(Setting::Regrowth)],
            lists.sheep_starvation[index(Setting::SheepStarvation)],
            lists.wolf_starvation[index(Setting::WolfStarvation)],
        );
        fit(sheep, wolves).then_some(Combination { rows, columns, sheep, wolves, grass, rules: rules.ok()? })
    }
}

/// Rounds a default share for the table, if it then gives as many animals: 99% leave 0.010000000000000009, not 0.01.
fn tidy(share: f64, tiles: usize) -> f64 {
    let rounded = (share * 1e15).round() / 1e15;
    let animals = |share: f64| (share * tiles as f64).round();
    if animals(rounded) == animals(share) { rounded } else { share }
}
