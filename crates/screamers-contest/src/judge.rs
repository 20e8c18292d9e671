//! Try the cases in order; confirm, shrink and diagnose the first that fails.

use program_runner::{Ending, Outcome, RunError};

use crate::diagnose::diagnose;
use crate::judgement::{Finding, Rejection, Usage};
use crate::shrink::shrink;
use crate::{Case, Failure, Judgement, Verdict, compare, suite};

/// How often a failure must recur. A program that fails by the toss of a coin does that once in a thousand times.
const RERUNS: usize = 10;

/// What is judged: given an input, it runs the program once. The stage is there to show progress.
pub type Solution<'a> = dyn FnMut(&str, Stage) -> Result<Outcome, RunError> + 'a;

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a failure.
    Trying,
    /// Seeing whether it recurs.
    Confirming,
    /// Looking for a smaller one.
    Shrinking,
    /// Looking for its cause.
    Diagnosing,
}

/// Which cases to try, and how strictly.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// The seed of the random cases.
    pub seed: u64,
    /// How many random cases follow the fixed ones.
    pub random_cases: usize,
    /// Whether trailing spaces, CRLF and a missing last newline are wrong.
    pub exact: bool,
}

impl Judge {
    /// How many cases a right program is run on.
    pub fn case_count(&self) -> usize {
        suite::count(self.random_cases)
    }

    /// Judges a solution on all the cases.
    pub fn judge(&self, solution: &mut Solution) -> Result<Judgement, RunError> {
        let cases = suite::cases(self.seed, self.random_cases).map(|(name, case)| (suite::neutral(name), case));
        let mut judgement = self.try_cases(cases, solution)?;
        if let Some(Rejection { failure, finding, .. }) = &mut judgement.rejection {
            *finding = self.look_into(failure, solution)?;
        }
        Ok(judgement)
    }

    /// Runs a solution once, on this case as it stands.
    pub fn judge_one(&self, name: String, case: Case, solution: &mut Solution) -> Result<Judgement, RunError> {
        self.try_cases([(name, case)].into_iter(), solution)
    }

    fn try_cases(
        &self,
        cases: impl Iterator<Item = (String, Case)>,
        solution: &mut Solution,
    ) -> Result<Judgement, RunError> {
        let mut judgement = Judgement { cases: 0, usage: Usage::default(), rejection: None };
        for (name, case) in cases {
            let outcome = solution(&case.to_string(), Stage::Trying)?;
            judgement.cases += 1;
            judgement.usage.include(&outcome);
            if let Some(failure) = self.check(&case, outcome) {
                judgement.rejection = Some(Rejection { name, failure, finding: Finding::NotTried });
                break;
            }
        }
        judgement.usage.close();
        Ok(judgement)
    }

    /// Replaces `failure` with the smallest that the user can count on seeing again.
    fn look_into(&self, failure: &mut Failure, solution: &mut Solution) -> Result<Finding, RunError> {
        if let Some(flaky) = self.confirm(failure, solution)? {
            return Ok(flaky);
        }
        let first = failure.clone();
        *failure = shrink(self, first.clone(), solution)?;
        // Shrinking leads to the very edge of failing, where chance may decide.
        if self.confirm(failure, solution)?.is_some() {
            *failure = first.clone();
            if let Some(flaky) = self.confirm(failure, solution)? {
                return Ok(flaky);
            }
        }
        Ok(Finding::Diagnosed(diagnose(self, [failure, &first], solution)?))
    }

    /// Runs a failure's case again, and says so if it passes.
    fn confirm(&self, failure: &mut Failure, solution: &mut Solution) -> Result<Option<Finding>, RunError> {
        for failures in 1..=RERUNS {
            let Some(again) = self.try_case(&failure.case, solution, Stage::Confirming)? else {
                return Ok(Some(Finding::Flaky { failures }));
            };
            // A slow start can hide a wrong answer.
            if again.verdict() != failure.verdict() {
                *failure = again;
            } else if again.verdict() == Verdict::TimeLimitExceeded {
                // Each further run would take the whole limit.
                break;
            }
        }
        Ok(None)
    }

    pub(crate) fn try_case(
        &self,
        case: &Case,
        solution: &mut Solution,
        stage: Stage,
    ) -> Result<Option<Failure>, RunError> {
        Ok(self.check(case, solution(&case.to_string(), stage)?))
    }

    fn check(&self, case: &Case, outcome: Outcome) -> Option<Failure> {
        let passed = outcome.ending == Ending::Success && compare::matches(&outcome.stdout, &case.answer(), self.exact);
        (!passed).then(|| Failure { case: case.clone(), outcome, is_first_turn: false, exact: self.exact })
    }
}
