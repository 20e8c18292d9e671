//! Name a mistake only if it accounts for everything that the program does.

use program_runner::RunError;

use super::model::Model;
use super::{Case, Diagnosis, Failure, Judge, Mistake, Solution, Stage, known, suite};

/// However few random cases were asked for, a name rests on this many.
const LEAST_RANDOM_CASES: usize = 50;

pub(super) fn diagnose(judge: &Judge, failures: [&Failure; 2], solution: &mut Solution) -> Result<Diagnosis, RunError> {
    let mut suspects = Model::mistaken();
    for failure in failures {
        suspects.retain(|model| judge.prints(&failure.outcome, &model.output(&failure.case)));
    }
    // Going on after one suspect is left finds the programs that have a second fault.
    for case in evidence(judge) {
        if suspects.is_empty() {
            break;
        }
        let outcome = solution(&case.to_string(), Stage::Diagnosing)?;
        suspects.retain(|model| judge.prints(&outcome, &model.output(&case)));
    }
    // The fixed cases tell every two models apart, so no more than one is left.
    Ok(match suspects.first().and_then(|model| model.mistake) {
        Some(mistake) => Diagnosis::Named(mistake),
        None if reads_columns_first(judge, failures, solution)? => Diagnosis::Named(Mistake::ColumnsFirst),
        None => Diagnosis::Unlisted,
    })
}

/// No model predicts the crash or the garbage of a program that reads whole lines with the sides swapped.
/// It shows by being right whenever the header is swapped for it.
fn reads_columns_first(judge: &Judge, failures: [&Failure; 2], solution: &mut Solution) -> Result<bool, RunError> {
    if failures.iter().any(|failure| failure.case.rows() == failure.case.columns()) {
        return Ok(false);
    }
    for case in failures.map(|failure| failure.case.clone()).into_iter().chain(evidence(judge)) {
        if !judge.prints(&solution(&case.with_columns_first(), Stage::Diagnosing)?, &case.answer()) {
            return Ok(false);
        }
    }
    // A program that takes either order, and failed for another reason, has come this far too.
    let [oblong_sample, ..] = known::samples();
    Ok(judge.try_case(&oblong_sample, solution, Stage::Diagnosing)?.is_some())
}

fn evidence(judge: &Judge) -> impl Iterator<Item = Case> {
    suite::cases(judge.seed, judge.random_cases.max(LEAST_RANDOM_CASES)).map(|(_, case)| case)
}
