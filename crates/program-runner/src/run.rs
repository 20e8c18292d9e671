//! One run of a program.

use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::capture::{Capture, Stream};
use crate::clock;
use crate::limits::Limits;
use crate::platform::Process;

/// How often the `cancel` flag and the program's memory are checked. Output and an exit are noticed at once.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// How a run ended. An exceeded limit counts even if the program then exited with status 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with status 0 within the limits.
    Success,
    /// It exited with another status, or a signal ended it.
    Failure(ExitStatus),
    /// It had not exited at the time limit.
    TimedOut,
    /// It exceeded the limit on stdout.
    FloodedStdout,
    /// It exceeded the limit on stderr.
    FloodedStderr,
    /// It exceeded the limit on memory.
    OverMemory,
}

/// What a program did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its stdout, up to the limit.
    pub stdout: Vec<u8>,
    /// The last [`STDERR_KEPT`](crate::STDERR_KEPT) bytes of its stderr.
    pub stderr: Vec<u8>,
    /// How long it ran.
    pub time: Duration,
    /// The most bytes that any one of its processes held in RAM. This is `None` on Windows, and on Linux for a
    /// program that ended too soon to be measured and stayed smaller than the caller.
    pub peak_memory: Option<u64>,
}

/// Why a run has no outcome. None of these is a verdict on the program.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The program is missing or not executable, or the system refused another process.
    #[error("cannot start {program}")]
    Start {
        /// The program as it was given.
        program: String,
        /// The system's reason.
        source: io::Error,
    },
    /// The input could not be stored.
    #[error("cannot write the program's input to the temporary folder")]
    Input(#[source] io::Error),
    /// Waiting for the program's output or exit failed.
    #[error("cannot watch the program")]
    Watch(#[from] io::Error),
    /// The `cancel` flag was set.
    #[error("interrupted")]
    Cancelled,
}

/// Runs `command`, with its arguments, environment and folder, on `input`. Many threads may do so at once.
///
/// The run is over when the program itself exits, exceeds a limit or is cancelled. Every process that it started is
/// then killed, so a child that keeps the pipes open causes no delay.
///
/// A process that leaves the program's process group is killed only on Linux and Windows. On Linux the caller must not
/// afterwards start other children in process groups of their own, because they would be mistaken for such processes.
pub fn run(mut command: Command, input: &[u8], limits: Limits, cancel: &AtomicBool) -> Result<Outcome, RunError> {
    let check_cancel = || if cancel.load(Ordering::Relaxed) { Err(RunError::Cancelled) } else { Ok(()) };
    check_cancel()?;
    command.stdin(stdin(input).map_err(RunError::Input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.get_program().display().to_string();
    let (mut process, start) =
        Process::start(command, limits.stack).map_err(|source| RunError::Start { program, source })?;

    let mut capture = Capture::new(limits);
    let is_over_limit = |memory: Option<u64>| limits.memory.zip(memory).is_some_and(|(limit, memory)| memory > limit);
    let mut peak_memory = None;
    let mut last_measured = start;
    let exited = loop {
        let left = limits.time.saturating_sub(clock::now() - start);
        let exited = process.watch(left.min(POLL_INTERVAL), &mut capture)?;
        check_cancel()?;
        if exited.is_none() && clock::now() - last_measured >= POLL_INTERVAL {
            peak_memory = peak_memory.max(process.peak_memory());
            last_measured = clock::now();
        }
        if exited.is_some() || left.is_zero() || capture.flooded.is_some() || is_over_limit(peak_memory) {
            break exited;
        }
    };
    let time = exited.unwrap_or_else(clock::now) - start;
    let (status, final_peak) = process.finish(&mut capture)?;
    let peak_memory = peak_memory.max(final_peak);

    let ending = match capture.flooded {
        Some(Stream::Stdout) => Ending::FloodedStdout,
        Some(Stream::Stderr) => Ending::FloodedStderr,
        None if is_over_limit(peak_memory) => Ending::OverMemory,
        None if exited.is_none() || time > limits.time => Ending::TimedOut,
        None if status.success() => Ending::Success,
        None => Ending::Failure(status),
    };
    let (stdout, stderr) = capture.finish();
    Ok(Outcome { ending, stdout, stderr, time, peak_memory })
}

/// Stores the input in a temporary file. Unlike with a pipe, the program need not read it all, and may seek in it.
fn stdin(input: &[u8]) -> io::Result<Stdio> {
    if input.is_empty() {
        return Ok(Stdio::null());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file.into())
}
