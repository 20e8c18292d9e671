//! The limits that the user sets on outside bots.

use std::time::Duration;

/// The terms on which outside bots play. A bot that breaks one goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The wall-clock time allowed for a move, from the program's start to its exit.
    pub time_limit: Duration,
    /// Whether a bot may write to stderr, which the contest forbade.
    pub allow_stderr: bool,
}

impl Terms {
    /// The time limit that applies unless the user gives another.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

    /// Returns the time limit in seconds. `as_secs_f64` rounds twice, and so can print a limit with stray digits at its
    /// end. This rounds once, and prints as the user wrote it.
    pub(crate) fn seconds(&self) -> f64 {
        self.time_limit.as_nanos() as f64 / 1e9
    }
}
