//! The solution that is judged, and how it runs as a process.

use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use program_runner::{Ending, Limits, Outcome, RunError};

/// Thousands of times the longest answer, so that a program that prints every turn gets a wrong answer to look at.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
/// As on a contest's judge. More would only make endless recursion take longer to crash.
const USUAL_STACK: u64 = 256 << 20;
/// Each thread of a program reserves a whole stack, and the system refuses one that is larger than its memory.
const LARGEST_STACK: u64 = 1 << 30;

/// What is judged: given an input, it runs the program once. The stage is there to show progress.
pub type Solution<'a> = dyn FnMut(&str, Stage) -> Result<Outcome, RunError> + 'a;

/// What a run is for. It prints as the message of a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// Looking for a failure.
    Trying,
    /// Seeing whether the failure recurs.
    Confirming,
    /// Looking for a smaller failure.
    Shrinking,
    /// Looking for its cause.
    Diagnosing,
}

/// Runs a solution once, within `time` and the bytes of `memory`. It may print any amount on stderr, as at a contest.
pub fn run_solution(
    command: Command,
    input: &str,
    time: Duration,
    memory: Option<u64>,
    cancel: &AtomicBool,
) -> Result<Outcome, RunError> {
    let stack = Some(memory.map_or(USUAL_STACK, |limit| limit.clamp(USUAL_STACK, LARGEST_STACK)));
    let limits = Limits { time, stdout: OUTPUT_LIMIT, stderr: usize::MAX, stack, memory };
    program_runner::run(command, input.as_bytes(), limits, cancel)
}

/// Whether a failure took the whole time limit or filled much memory, so that few more like it should be waited for.
pub(super) fn is_costly(outcome: &Outcome) -> bool {
    let is_large = outcome.peak_memory.is_some_and(|bytes| bytes > USUAL_STACK / 2);
    outcome.ending == Ending::TimedOut || outcome.ending != Ending::Success && is_large
}
