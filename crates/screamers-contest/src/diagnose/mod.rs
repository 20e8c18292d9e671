//! Finds out why a program fails.
//!
//! The judge first separates the faults from the mistakes. `form` finds out how the program reads a case, and
//! `printout` finds the grid among whatever it prints. `trials` then runs the program on inputs written its own way, so
//! that any remaining difference comes from its `interpretation` of the rules.
//!
//! `fit` compares the program's grids with what the `model` predicts for each set of up to four mistakes. The diagnosis
//! is the smallest set that predicts the failing case, every fixed case and at least 50 random ones.
//!
//! If no set fits, the report gives clues. `suspects` looks for mistakes that fit in part, `threshold` for a size or
//! shape below which the program is right, and `step` for the step of a turn that its first wrong grid points to.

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
pub(crate) use self::step::Step;
pub(crate) use self::threshold::Threshold;
use self::trials::Trials;
use crate::failure::Failure;
use crate::program::Solution;
use crate::suite::Suite;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    /// The fewest bugs that account for every case. If `unexplained` is set, the mistakes among them are only suspects.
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

/// Diagnoses a program. `shown` is the failure that the report shows, and `original` the one that it was shrunk from.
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
    // A program that fails only on large cases has probably overrun an array. No step is blamed for that, nor for a
    // program that reads, transposes or counts wrongly.
    let overruns = threshold.is_some_and(|threshold| threshold.is_far() && !threshold.measure.is_shape());
    let unexplained = Unexplained {
        cases: trials.run().count(),
        predicted: trials.run().filter(|case| trials.agreed(case, closest)).count(),
        ignores_input: trials.ignores_input(),
        threshold,
        step: step::first_wrong(shown).filter(|_| form.faults.is_empty() && !overruns),
    };
    Ok(Diagnosis { bugs: trials.bugs(closest, &shown.case), unexplained: Some(unexplained) })
}
