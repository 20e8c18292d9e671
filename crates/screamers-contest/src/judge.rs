//! Try the cases in order; shrink and diagnose the first that fails.

use program_runner::{Ending, Outcome, RunError};

use super::{Case, Mistake, compare, diagnose, shrink, suite};

/// What is judged: given an input, it runs the program once. The stage is there to show progress.
pub type Solution<'a> = dyn FnMut(&str, Stage) -> Result<Outcome, RunError> + 'a;

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a failure.
    Trying,
    /// Looking for a smaller one.
    Shrinking,
    /// Comparing the program with the common mistakes.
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

/// The usual verdicts of an online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA.
    WrongAnswer,
    /// TLE.
    TimeLimitExceeded,
    /// RE.
    RuntimeError,
    /// OLE.
    OutputLimitExceeded,
}

/// What the judge found. It prints as the report for a person.
#[derive(Clone, Debug)]
pub enum Judgement {
    /// Every case passed.
    Accepted {
        /// How many there were.
        cases: usize,
    },
    /// One did not.
    Rejected {
        /// The name of the first case that failed.
        name: String,
        /// The smallest failure found.
        failure: Failure,
        /// The mistake behind it.
        diagnosis: Diagnosis,
    },
}

/// A case on which the program failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input.
    pub case: Case,
    /// What the program did with it.
    pub outcome: Outcome,
    /// Whether the program was seen to pass this grid with each smaller number of turns.
    pub is_first_turn: bool,
    pub(super) exact: bool,
}

/// Which of the common mistakes a program makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// It agrees with this mistake, and with no other, on every case tried.
    Named(Mistake),
    /// It agrees with none.
    Unlisted,
    /// Only one case was run, which cannot tell.
    NotTried,
}

impl Judge {
    /// How many cases a right program is run on.
    pub fn case_count(&self) -> usize {
        suite::count(self.random_cases)
    }

    /// Judges a solution on all the cases.
    pub fn judge(&self, solution: &mut Solution) -> Result<Judgement, RunError> {
        for (name, case) in suite::cases(self.seed, self.random_cases) {
            let Some(first) = self.try_case(&case, solution, Stage::Trying)? else { continue };
            let failure = shrink::shrink(self, first.clone(), solution)?;
            let diagnosis = diagnose::diagnose(self, [&first, &failure], solution)?;
            return Ok(Judgement::Rejected { name, failure, diagnosis });
        }
        Ok(Judgement::Accepted { cases: self.case_count() })
    }

    /// Runs a solution once, on this case as it stands.
    pub fn judge_one(&self, name: String, case: &Case, solution: &mut Solution) -> Result<Judgement, RunError> {
        Ok(match self.try_case(case, solution, Stage::Trying)? {
            Some(failure) => Judgement::Rejected { name, failure, diagnosis: Diagnosis::NotTried },
            None => Judgement::Accepted { cases: 1 },
        })
    }

    pub(super) fn try_case(
        &self,
        case: &Case,
        solution: &mut Solution,
        stage: Stage,
    ) -> Result<Option<Failure>, RunError> {
        let outcome = solution(&case.to_string(), stage)?;
        let passed = self.prints(&outcome, &case.answer());
        Ok((!passed).then(|| Failure { case: case.clone(), outcome, is_first_turn: false, exact: self.exact }))
    }

    /// Whether a run ended well and printed `output`.
    pub(super) fn prints(&self, outcome: &Outcome, output: &str) -> bool {
        outcome.ending == Ending::Success && compare::matches(&outcome.stdout, output, self.exact)
    }
}

impl Judgement {
    /// The verdict on the program.
    pub fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Accepted, Failure::verdict)
    }

    /// The failure, unless the program was accepted.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Accepted { .. } => None,
            Self::Rejected { failure, .. } => Some(failure),
        }
    }

    /// The mistake, if one was named.
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Rejected { diagnosis: Diagnosis::Named(mistake), .. } => Some(*mistake),
            _ => None,
        }
    }
}

impl Failure {
    pub(super) fn verdict(&self) -> Verdict {
        match self.outcome.ending {
            Ending::Success => Verdict::WrongAnswer,
            Ending::Failure(_) | Ending::OverMemory => Verdict::RuntimeError,
            Ending::TimedOut => Verdict::TimeLimitExceeded,
            Ending::FloodedStdout | Ending::FloodedStderr => Verdict::OutputLimitExceeded,
        }
    }
}

impl Verdict {
    /// Its usual short form, and the same in words.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimitExceeded => ("TLE", "time limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimitExceeded => ("OLE", "output limit exceeded"),
        }
    }
}
