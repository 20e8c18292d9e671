//! Tries the cases in order, and then confirms, shrinks and diagnoses the first failure.

use program_runner::{Ending, RunError, own_peak_memory};

use crate::case::Case;
use crate::compare::Comparison;
use crate::diagnose::diagnose;
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement};
use crate::program::{Solution, Stage};
use crate::shrink::shrink;
use crate::suite::{Suite, neutral_name};

/// How often a failure must recur to count as reliable. A program that fails at random on half of its runs is taken for
/// reliable only once in a thousand judgements.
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
        if let Some(failure) = &mut judgement.failure {
            judgement.finding = self.look_into(failure, solution)?;
        }
        Ok(judgement)
    }

    /// Runs a solution on these named cases until one fails. It neither shrinks nor diagnoses that failure.
    pub fn try_cases(
        &self,
        cases: impl IntoIterator<Item = (String, Case)>,
        solution: &mut Solution,
    ) -> Result<Judgement, RunError> {
        let mut judgement = Judgement::default();
        let usage = &mut judgement.usage;
        for (name, case) in cases {
            let outcome = solution(&case.to_string(), Stage::Trying)?;
            judgement.cases += 1;
            judgement.last_case = name;
            usage.time = usage.time.max(outcome.time);
            usage.memory = usage.memory.max(outcome.peak_memory);
            judgement.failure = Failure::of(&case, outcome, self.comparison);
            if judgement.failure.is_some() {
                break;
            }
        }
        // A new process starts as a copy of the judge, so the system never reports a peak below the judge's own size.
        // A lower figure comes from sampling the running program, which may have missed its peak.
        let bound = own_peak_memory();
        usage.is_upper_bound = bound > usage.memory;
        usage.memory = usage.memory.max(bound);
        Ok(judgement)
    }

    /// Replaces `failure` with the smallest one that recurs reliably, and diagnoses it.
    fn look_into(&self, failure: &mut Failure, solution: &mut Solution) -> Result<Finding, RunError> {
        if let Some(flaky) = rerun(failure, solution)? {
            return Ok(flaky);
        }
        let first = failure.clone();
        *failure = shrink(first.clone(), self.suite.seed, solution)?;
        // Shrinking can end at a case that fails only sometimes, such as one that takes about the time limit. The
        // report then shows the first failure instead.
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
            // The later verdict replaces the first, because a program may time out once from a slow start.
            *failure = again;
        } else if again.outcome.ending == Ending::TimedOut {
            // Two timeouts are enough, because each further run would take the whole time limit.
            break;
        }
    }
    Ok(None)
}
