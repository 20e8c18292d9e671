//! A bot's answer to one position.

use std::time::Duration;

use nuts_core::Square;

/// How much of the end of stderr a log keeps for a move.
const STDERR_LOGGED: usize = 1 << 16;

/// What a bot made of one move.
///
/// It holds no position, because every meal copies the board while a position is alive.
#[derive(Debug)]
pub struct Reply {
    pub(crate) time: Duration,
    /// The square, legal or not, or why there is none.
    pub(super) answer: Result<Square, String>,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

impl Reply {
    /// Its stdout and the end of its stderr.
    pub(super) fn logged(&self) -> [&[u8]; 2] {
        [&self.stdout, &self.stderr[self.stderr.len().saturating_sub(STDERR_LOGGED)..]]
    }
}
