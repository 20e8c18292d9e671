//! What the judge found.

use std::time::Duration;

use program_runner::{Ending, Outcome, own_peak_memory};

use crate::Case;
use crate::diagnose::Diagnosis;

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

/// What the judge found. It prints as the report for a person.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: usize,
    pub(crate) usage: Usage,
    pub(crate) rejection: Option<Rejection>,
}

/// The most that a run took on those cases.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    /// In bytes, where the system tells.
    pub(crate) memory: Option<u64>,
    /// Whether that is the judge's own size, which hides the figure of a smaller program.
    pub(crate) is_upper_bound: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    /// The name of the first case that failed.
    pub(crate) name: String,
    pub(crate) failure: Failure,
    pub(crate) finding: Finding,
}

/// What came of looking into a failure.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    /// Only one run was asked for.
    NotTried,
    /// The same input passed, after it had failed this many times.
    Flaky { failures: usize },
    /// The failure recurred, and has been shrunk.
    Diagnosed(Diagnosis),
}

/// A case on which the program failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input.
    pub case: Case,
    pub(crate) outcome: Outcome,
    /// Whether the program was seen to pass this grid with each smaller number of turns.
    pub(crate) is_first_turn: bool,
    pub(crate) exact: bool,
}

impl Judgement {
    /// The verdict on the program.
    pub fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Accepted, Failure::verdict)
    }

    /// The failure, unless the program was accepted.
    pub fn failure(&self) -> Option<&Failure> {
        self.rejection.as_ref().map(|rejection| &rejection.failure)
    }
}

impl Finding {
    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Self::Diagnosed(diagnosis) = self { Some(diagnosis) } else { None }
    }
}

impl Usage {
    pub(crate) fn include(&mut self, outcome: &Outcome) {
        self.time = self.time.max(outcome.time);
        self.memory = self.memory.max(outcome.peak_memory);
    }

    /// Once all runs are included: a figure below the judge's own size is only a sample, which may miss the peak.
    pub(crate) fn close(&mut self) {
        let bound = own_peak_memory();
        self.is_upper_bound = bound > self.memory;
        self.memory = self.memory.max(bound);
    }
}

impl Failure {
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

impl Verdict {
    /// Its usual short form, and the same in words.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimitExceeded => ("TLE", "time limit exceeded"),
            Self::MemoryLimitExceeded => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimitExceeded => ("OLE", "output limit exceeded"),
        }
    }
}
