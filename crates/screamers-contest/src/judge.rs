//! Tries the cases in order, and then confirms, shrinks and diagnoses the first failure.

use program_runner::{Ending, RunError};

use crate::case::Case;
use crate::compare::Comparison;
use crate::diagnose::diagnose;
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement, Rejection, Usage};
use crate::program::{Solution, Stage};
use crate::shrink::shrink;
use crate::suite::{Suite, neutral_name};

/// How often a failure must recur to count as reliable. A program that fails half the time gets that far once in a
/// thousand judgements.
const RERUNS: usize = 10;

/// Which cases to try, and how strictly.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// The cases to try.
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

    /// Runs a solution on these named cases until one fails. It neither shrinks nor diagnoses that failure.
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

    /// Replaces `failure` with the smallest one that recurs reliably, and diagnoses it.
    fn look_into(&self, failure: &mut Failure, solution: &mut Solution) -> Result<Finding, RunError> {
        if let Some(flaky) = rerun(failure, solution)? {
            return Ok(flaky);
        }
        let first = failure.clone();
        *failure = shrink(first.clone(), self.suite.seed, solution)?;
        // The smallest failure may be one that the program only just fails, such as by the time limit, so it can be
        // flaky where the first was not.
        if rerun(failure, solution)?.is_some() {
            *failure = first.clone();
            if let Some(flaky) = rerun(failure, solution)? {
                return Ok(flaky);
            }
        }
        Ok(Finding::Diagnosed(diagnose(failure, &first, self.suite, solution)?))
    }
}

/// Runs a failure's case up to [`RERUNS`] times, and returns [`Finding::Flaky`] as soon as the program passes it.
fn rerun(failure: &mut Failure, solution: &mut Solution) -> Result<Option<Finding>, RunError> {
    for failures in 1..=RERUNS {
        let Some(again) = failure.retry(&failure.case, solution, Stage::Confirming)? else {
            return Ok(Some(Finding::Flaky { failures }));
        };
        if again.verdict() != failure.verdict() {
            // The later verdict is the more telling: a first run may time out only because the program started slowly.
            *failure = again;
        } else if again.outcome.ending == Ending::TimedOut {
            // Two timeouts are enough, because each further run would take the whole time limit.
            break;
        }
    }
    Ok(None)
}
