//! The errors that stop a game.

use std::io;

use nuts_core::{GenerateError, SetupError};
use program_runner::RunError;

use crate::bot::StartError;

/// Why a game has no result. A bot that crashes or breaks a rule causes none of these, but only goes out.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// The squirrels cannot be put on the board.
    #[error("cannot put the squirrels on the centre of the board")]
    Setup(#[from] SetupError),
    /// A bot's program is missing or cannot be executed.
    #[error(transparent)]
    Start(#[from] StartError),
    /// A board cannot be generated.
    #[error(transparent)]
    Board(#[from] GenerateError),
    /// Waiting for a bot or reading its output failed.
    #[error(transparent)]
    Run(RunError),
    /// A file could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The `cancel` flag was raised.
    #[error("interrupted")]
    Cancelled,
}
