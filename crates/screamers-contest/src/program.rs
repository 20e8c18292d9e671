//! A solution that runs as a process.

use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use program_runner::{Ending, Limits, Outcome, RunError};

/// Thousands of times the longest answer, so that a program that prints every turn gets a wrong answer to look at.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
/// As on a contest's judge. More would only make endless recursion take longer to crash.
const STACK: u64 = 256 << 20;

/// A program that reads a case on stdin and prints the answer.
#[derive(Clone, Debug)]
pub struct Program {
    /// Its path, or its name on `PATH`.
    pub path: OsString,
    /// Its arguments, which no shell sees.
    pub arguments: Vec<OsString>,
    /// The wall-clock time for one case.
    pub time_limit: Duration,
    /// The bytes that it may hold in RAM.
    pub memory_limit: Option<u64>,
}

impl Program {
    /// Runs it once. It may print any amount on stderr, as at a contest.
    pub fn run(&self, input: &str, cancel: &AtomicBool) -> Result<Outcome, RunError> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        let memory = self.memory_limit;
        let limits = Limits {
            time: self.time_limit,
            stdout: OUTPUT_LIMIT,
            stderr: usize::MAX,
            stack: Some(STACK.max(memory.unwrap_or(0))),
            memory,
        };
        program_runner::run(command, input.as_bytes(), limits, cancel)
    }
}

/// Whether a failure took the whole time limit or filled much memory, so that few more like it should be waited for.
pub(super) fn is_costly(outcome: &Outcome) -> bool {
    let is_large = outcome.peak_memory.is_some_and(|bytes| bytes > STACK / 2);
    outcome.ending == Ending::TimedOut || outcome.ending != Ending::Success && is_large
}
