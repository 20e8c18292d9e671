//! What the judge found.

use std::time::Duration;

use crate::diagnose::Diagnosis;
use crate::failure::Failure;

/// What the judge found. `Display` writes the report for a person.
#[derive(Clone, Debug, Default)]
pub struct Judgement {
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: usize,
    pub(crate) usage: Usage,
    /// The name of the last case that was tried.
    pub(crate) last_case: String,
    /// The failure, or `None` if the program was accepted.
    pub failure: Option<Failure>,
    pub(crate) finding: Finding,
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

/// The result of investigating a failure.
#[derive(Clone, Debug, Default)]
pub(crate) enum Finding {
    /// Nothing failed, or the user asked for a single run.
    #[default]
    NotTried,
    /// The same input passed, after it had failed this many times.
    Flaky { failures: usize },
    /// The failure recurred, and has been shrunk.
    Diagnosed(Diagnosis),
}

impl Judgement {
    pub(crate) fn verdict(&self) -> (&'static str, &'static str) {
        self.failure.as_ref().map_or(("AC", "accepted"), Failure::verdict)
    }
}
