//! A bot's answer to one position.

use std::time::Duration;

use nuts_core::Square;

/// A log keeps this many bytes from the end of each move's stderr.
const STDERR_LOGGED: usize = 1 << 16;

/// A bot's answer for one move, with its output and the time that it took.
///
/// The position is deliberately not kept here. It shares its board with the game, which would then have to copy the
/// board whenever a nut is eaten.
#[derive(Debug)]
pub struct Reply {
    pub(crate) time: Duration,
    /// The square that the bot answered, legal or not, or the reason why there is none.
    pub(super) answer: Result<Square, String>,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

impl Reply {
    /// Returns what a log keeps: all of stdout, and the end of stderr.
    pub(super) fn logged(&self) -> [&[u8]; 2] {
        [&self.stdout, &self.stderr[self.stderr.len().saturating_sub(STDERR_LOGGED)..]]
    }
}
