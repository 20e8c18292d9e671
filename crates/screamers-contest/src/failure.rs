//! A run that the program fails, and its verdict.

use program_runner::{Ending, Outcome, RunError};

use crate::case::Case;
use crate::compare::Comparison;
use crate::program::{Solution, Stage};

/// A case on which the program failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input.
    pub case: Case,
    pub(crate) outcome: Outcome,
    pub(crate) comparison: Comparison,
    /// Whether the program was seen to pass this grid with each smaller number of turns.
    pub(crate) is_first_turn: bool,
}

impl Failure {
    /// Returns the failure of a run on `case`, or `None` if the run passes.
    pub(crate) fn of(case: &Case, outcome: Outcome, comparison: Comparison) -> Option<Self> {
        let passed = outcome.ending == Ending::Success && comparison.matches(&outcome.stdout, &case.answer());
        (!passed).then(|| Self { case: case.clone(), outcome, comparison, is_first_turn: false })
    }

    /// Runs the program on `case`, and judges that run with the same comparison as this failure.
    pub(crate) fn retry(&self, case: &Case, solution: &mut Solution, stage: Stage) -> Result<Option<Self>, RunError> {
        Ok(Self::of(case, solution(&case.to_string(), stage)?, self.comparison))
    }

    /// Returns the verdict as an online judge abbreviates it, and in words.
    pub(crate) fn verdict(&self) -> (&'static str, &'static str) {
        match self.outcome.ending {
            Ending::Success => ("WA", "wrong answer"),
            Ending::Failure(_) => ("RE", "runtime error"),
            Ending::TimedOut => ("TLE", "time limit exceeded"),
            Ending::OverMemory => ("MLE", "memory limit exceeded"),
            Ending::FloodedStdout | Ending::FloodedStderr => ("OLE", "output limit exceeded"),
        }
    }
}
