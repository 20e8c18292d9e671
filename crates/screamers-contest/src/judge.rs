//! Try the cases in order; confirm, shrink and diagnose the first that fails.

use program_runner::{Ending, RunError};

use crate::case::Case;
use crate::compare::Comparison;
use crate::diagnose::diagnose;
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement, Rejection, Usage};
use crate::program::{Solution, Stage};
use crate::shrink::shrink;
use crate::suite::{Suite, neutral_name};

/// How often a failure must recur. A program that fails by the toss of a coin does that once in a thousand times.
const RERUNS: usize = 10;

/// Which cases to try, and how strictly.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// The cases.
    pub suite: Suite,
    /// How closely an output must match the answer.
    pub comparison: Comparison,
}

impl Judge {
    /// Judges a solution on all the cases.
    pub fn judge(&self, solution: &mut Solution) -> Result<Judgement, RunError> {
        let cases = self.suite.named_cases().map(|(name, case)| (neutral_name(name), case));
        let mut judgement = self.try_cases(cases, solution)?;
        if let Some(Rejection { failure, finding, .. }) = &mut judgement.rejection {
            *finding = self.look_into(failure, solution)?;
        }
        Ok(judgement)
    }

    /// Runs a solution on these named cases until one fails, and looks no further into that.
    pub fn try_cases(
        &self,
        cases: impl IntoIterator<Item = (String, Case)>,
        solution: &mut Solution,
    ) -> Result<Judgement, RunError> {
        let mut judgement = Judgement { cases: 0, usage: Usage::default(), rejection: None };
        for (name, case) in cases {
            let outcome = solution(&case.to_string(), Stage::Trying)?;
            judgement.cases += 1;
            judgement.usage.include(&outcome);
            if let Some(failure) = Failure::of(&case, outcome, self.comparison) {
                judgement.rejection = Some(Rejection { name, failure, finding: Finding::NotTried });
                break;
            }
        }
        judgement.usage.raise_to_own_size();
        Ok(judgement)
    }

    /// Replaces `failure` with the smallest that the user can count on seeing again.
    fn look_into(&self, failure: &mut Failure, solution: &mut Solution) -> Result<Finding, RunError> {
        if let Some(flaky) = rerun(failure, solution)? {
            return Ok(flaky);
        }
        let first = failure.clone();
        *failure = shrink(first.clone(), self.suite.seed, solution)?;
        // Shrinking leads to the very edge of failing, where chance may decide.
        if rerun(failure, solution)?.is_some() {
            *failure = first.clone();
            if let Some(flaky) = rerun(failure, solution)? {
                return Ok(flaky);
            }
        }
        Ok(Finding::Diagnosed(diagnose(failure, &first, self.suite, solution)?))
    }
}

/// Runs a failure's case again and again, and returns [`Finding::Flaky`] as soon as it passes.
fn rerun(failure: &mut Failure, solution: &mut Solution) -> Result<Option<Finding>, RunError> {
    for failures in 1..=RERUNS {
        let Some(again) = failure.retry(&failure.case, solution, Stage::Confirming)? else {
            return Ok(Some(Finding::Flaky { failures }));
        };
        if again.verdict() != failure.verdict() {
            // A slow start can hide a wrong answer.
            *failure = again;
        } else if again.outcome.ending == Ending::TimedOut {
            // Each further run would take the whole limit.
            break;
        }
    }
    Ok(None)
}
