//! A run that the program fails, and its verdict.

use program_runner::{Ending, Outcome, RunError};

use crate::case::Case;
use crate::compare::Comparison;
use crate::program::{Solution, Stage};

/// The usual verdicts of an online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA.
    WrongAnswer,
    /// TLE.
    TimeLimitExceeded,
    /// MLE.
    MemoryLimitExceeded,
    /// RE.
    RuntimeError,
    /// OLE.
    OutputLimitExceeded,
}

impl Verdict {
    /// Such as `WA`.
    pub(crate) fn abbreviation(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimitExceeded => "OLE",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::MemoryLimitExceeded => "memory limit exceeded",
            Self::RuntimeError => "runtime error",
            Self::OutputLimitExceeded => "output limit exceeded",
        }
    }
}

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
    /// `None` if the run passes the case.
    pub(crate) fn of(case: &Case, outcome: Outcome, comparison: Comparison) -> Option<Self> {
        let passed = outcome.ending == Ending::Success && comparison.matches(&outcome.stdout, &case.answer());
        (!passed).then(|| Self { case: case.clone(), outcome, comparison, is_first_turn: false })
    }

    /// Runs the program on `case`, and judges that run as strictly as this one.
    pub(crate) fn retry(&self, case: &Case, solution: &mut Solution, stage: Stage) -> Result<Option<Self>, RunError> {
        Ok(Self::of(case, solution(&case.to_string(), stage)?, self.comparison))
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match self.outcome.ending {
            Ending::Success => Verdict::WrongAnswer,
            Ending::Failure(_) => Verdict::RuntimeError,
            Ending::TimedOut => Verdict::TimeLimitExceeded,
            Ending::OverMemory => Verdict::MemoryLimitExceeded,
            Ending::FloodedStdout | Ending::FloodedStderr => Verdict::OutputLimitExceeded,
        }
    }
}
