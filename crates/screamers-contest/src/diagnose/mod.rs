//! Why a program fails.
//!
//! `form` finds out how it reads a case, and `printout` finds the grid among what it prints. `trials` runs it with both
//! allowed for, so that only its idea of the rules is left. `fit` compares that with the `model` of each set of
//! mistakes. If none fits, `suspects` looks for those that fit in part, `threshold` for where it goes wrong,
//! and `step` for when.

mod fit;
mod form;
mod measure;
mod model;
mod printout;
mod reading;
mod step;
mod suspects;
mod threshold;
mod trials;

use program_runner::RunError;

pub(crate) use self::measure::Measure;
use self::reading::Reading;
use self::step::Step;
pub(crate) use self::threshold::Threshold;
use self::trials::Trials;
use crate::fault::Fault;
use crate::{Failure, Judge, Mistake, Solution};

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    /// The fewest that, with the faults, account for every case. Empty if any case is unexplained.
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) unexplained: Option<Unexplained>,
}

/// What is known of a program that no set of mistakes fits.
#[derive(Clone, Debug)]
pub(crate) struct Unexplained {
    /// Mistakes that account for a part of its failures.
    pub(crate) suspects: Vec<Mistake>,
    /// How many cases were run, and on how many it did as the suspects and the faults predict.
    pub(crate) cases: usize,
    pub(crate) predicted: usize,
    /// Whether it printed one and the same thing on all of them.
    pub(crate) ignores_input: bool,
    pub(crate) threshold: Option<Threshold>,
    pub(crate) step: Option<Step>,
}

/// The first of `failures` is the one that is reported.
pub(crate) fn diagnose(judge: &Judge, failures: [&Failure; 2], solution: &mut Solution) -> Result<Diagnosis, RunError> {
    let form = form::detect(solution)?;
    let mut trials = Trials::new(judge, form, failures, solution);
    let all_of = |reading: Reading| form.mistake().into_iter().chain(reading.mistakes()).collect::<Vec<_>>();
    if let Some(reading) = fit::smallest(&mut trials)? {
        return Ok(Diagnosis { mistakes: all_of(reading), faults: trials.faults, unexplained: None });
    }

    trials.survey()?;
    let closest = suspects::closest(&trials);
    let threshold = threshold::find(&mut trials, closest)?;
    let (results, suspects) = (trials.results(closest), all_of(closest));
    // Otherwise the reported failure may be the work of the form, or of whatever runs out at the threshold.
    let is_about_rules = form.is_plain() && threshold.is_none_or(|it| it.measure.is_shape() || !it.is_far());
    let unexplained = Unexplained {
        suspects,
        cases: results.len(),
        predicted: results.iter().filter(|(_, agrees)| *agrees).count(),
        ignores_input: trials.ignores_input(),
        threshold,
        step: step::first_wrong(failures[0]).filter(|_| is_about_rules),
    };
    Ok(Diagnosis { mistakes: Vec::new(), faults: trials.faults, unexplained: Some(unexplained) })
}
