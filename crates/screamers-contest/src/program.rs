//! A solution that runs as a process.

use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use program_runner::{Limits, Outcome, RunError};

/// Thousands of times the longest answer, so that a program that prints every turn gets a wrong answer to look at.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;

/// A program that reads a case on stdin and prints the answer.
#[derive(Clone, Debug)]
pub struct Program {
    /// Its path, or its name on `PATH`.
    pub path: OsString,
    /// Its arguments, which no shell sees.
    pub arguments: Vec<OsString>,
    /// The wall-clock time for one case.
    pub time_limit: Duration,
}

impl Program {
    /// Runs it once. It may print any amount on stderr, as at a contest.
    pub fn run(&self, input: &str, cancel: &AtomicBool) -> Result<Outcome, RunError> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        let limits =
            Limits { time: self.time_limit, stdout: OUTPUT_LIMIT, stderr: usize::MAX, stack: None, memory: None };
        program_runner::run(command, input.as_bytes(), limits, cancel)
    }
}
