//! The solution that is judged, and how it runs as a process.

use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use program_runner::{Ending, Limits, Outcome, RunError};

/// The limit on stdout is thousands of times the longest answer. So a program that prints every turn gets a diagnosis,
/// and not just OLE.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
/// The stack that a contest's judge gives. A larger one would only make endless recursion take longer to crash.
const USUAL_STACK: u64 = 256 << 20;
/// The stack grows with the memory limit only up to this size, because each thread of a program reserves a whole stack.
const LARGEST_STACK: u64 = 1 << 30;

/// A callback that runs the judged program once on an input. It is given the stage only to show progress.
pub type Solution<'a> = dyn FnMut(&str, Stage) -> Result<Outcome, RunError> + 'a;

/// What a run is for. `Display` writes the word that the progress bar shows.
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

/// Runs a solution once, within `time` and within `memory` bytes. As at a contest, it may print any amount on stderr.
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

/// Returns whether a run was *costly*: it timed out, or failed after filling much memory. The judge allows few of
/// those, because the user waits for each.
pub(super) fn is_costly(outcome: &Outcome) -> bool {
    let is_large = outcome.peak_memory.is_some_and(|bytes| bytes > USUAL_STACK / 2);
    outcome.ending == Ending::TimedOut || outcome.ending != Ending::Success && is_large
}
