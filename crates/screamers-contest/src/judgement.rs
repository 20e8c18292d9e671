//! What the judge found.

use std::time::Duration;

use program_runner::{Outcome, own_peak_memory};

use crate::diagnose::Diagnosis;
use crate::failure::{Failure, Verdict};

/// What the judge found. `Display` writes the report for a person.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: usize,
    pub(crate) usage: Usage,
    pub(crate) rejection: Option<Rejection>,
}

/// The most time and memory that any run took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    /// The memory in bytes, or `None` on a system that does not report it.
    pub(crate) memory: Option<u64>,
    /// Whether `memory` is the judge's own size, because the program was too small to be measured.
    pub(crate) is_upper_bound: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    /// The name of the first case that failed.
    pub(crate) name: String,
    pub(crate) failure: Failure,
    pub(crate) finding: Finding,
}

/// The result of investigating a failure.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    /// The user asked for a single run, so the failure was not investigated.
    NotTried,
    /// The same input passed, after it had failed this many times.
    Flaky { failures: usize },
    /// The failure recurred, and has been shrunk.
    Diagnosed(Diagnosis),
}

impl Judgement {
    pub(crate) fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict { abbreviation: "AC", words: "accepted" }, Failure::verdict)
    }

    /// Returns the failure, or `None` if the program was accepted.
    pub fn failure(&self) -> Option<&Failure> {
        self.rejection.as_ref().map(|rejection| &rejection.failure)
    }
}

impl Usage {
    pub(crate) fn include(&mut self, outcome: &Outcome) {
        self.time = self.time.max(outcome.time);
        self.memory = self.memory.max(outcome.peak_memory);
    }

    /// Raises the memory to the judge's own size, and marks it as an upper bound. The system counts a child's peak from
    /// its parent's size, so a lower figure comes only from sampling, which may have missed the peak.
    pub(crate) fn raise_to_own_size(&mut self) {
        let bound = own_peak_memory();
        self.is_upper_bound = bound > self.memory;
        self.memory = self.memory.max(bound);
    }
}
