//! What is asked of outside bots.

use std::time::Duration;

/// What is asked of outside bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Wall-clock time for a move, from the program's start to its exit.
    pub time_limit: Duration,
    /// Whether a bot may write to stderr, which the contest forbade.
    pub allow_stderr: bool,
}

impl Terms {
    /// The time for a move unless the user gives another.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

    /// The time limit, as the float that prints as the user wrote it.
    pub(crate) fn seconds(&self) -> f64 {
        self.time_limit.as_nanos() as f64 / 1e9
    }
}
