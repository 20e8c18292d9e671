//! Why a program fails.
//!
//! `form` finds out how the program reads a case, and `printout` finds the grid among what it prints. `trials` runs it
//! with both allowed for, so that only its `interpretation` of the rules is left. `fit` compares that with the `model` of
//! each set of mistakes. If no set fits, `suspects` looks for mistakes that fit in part, `threshold` for where the
//! program goes wrong, and `step` for when.

mod bug;
mod fit;
mod form;
mod interpretation;
mod measure;
mod model;
mod printout;
mod step;
mod suspects;
mod threshold;
mod trials;

use program_runner::RunError;

pub(crate) use self::bug::{Bug, Kind};
pub(crate) use self::measure::Measure;
use self::step::Step;
pub(crate) use self::threshold::Threshold;
use self::trials::Trials;
use crate::failure::Failure;
use crate::program::Solution;
use crate::suite::Suite;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    /// The fewest that account for every case. If some case is unexplained, the mistakes among them are only suspects.
    pub(crate) bugs: Vec<Bug>,
    pub(crate) unexplained: Option<Unexplained>,
}

/// What is known of a program that no set of mistakes fits.
#[derive(Clone, Debug)]
pub(crate) struct Unexplained {
    /// How many cases were run.
    pub(crate) cases: usize,
    /// On how many of them the program did what its known bugs predict.
    pub(crate) predicted: usize,
    /// Whether it printed one and the same thing on all of them.
    pub(crate) ignores_input: bool,
    pub(crate) threshold: Option<Threshold>,
    pub(crate) step: Option<Step>,
}

/// `shown` is the failure that the report shows, and `original` the one that it was shrunk from.
pub(crate) fn diagnose(
    shown: &Failure,
    original: &Failure,
    suite: Suite,
    solution: &mut Solution,
) -> Result<Diagnosis, RunError> {
    let form = form::detect(solution)?;
    let mut trials = Trials::new(suite, &form, shown, original, solution);
    // A program may play every turn as predicted and still print the ground over some of its animals.
    for allows_ground_over_animal in [false, true] {
        trials.allows_ground_over_animal = allows_ground_over_animal;
        if let Some(interpretation) = fit::smallest(&mut trials)? {
            return Ok(Diagnosis { bugs: trials.bugs(interpretation, &shown.case), unexplained: None });
        }
    }
    trials.allows_ground_over_animal = false;

    trials.survey()?;
    let closest = suspects::closest(&trials, &shown.case);
    let threshold = threshold::find(&mut trials, closest)?;
    let results = trials.results(closest);
    // No step of a turn is to blame for a misread input, or for an array that runs out.
    let runs_out = threshold.is_some_and(|threshold| threshold.is_far() && !threshold.measure.is_shape());
    let unexplained = Unexplained {
        cases: results.len(),
        predicted: results.iter().filter(|result| result.agrees).count(),
        ignores_input: trials.ignores_input(),
        threshold,
        step: step::first_wrong(shown).filter(|_| form.faults.is_empty() && !runs_out),
    };
    Ok(Diagnosis { bugs: trials.bugs(closest, &shown.case), unexplained: Some(unexplained) })
}
