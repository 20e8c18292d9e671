//! Why a game has no result.

use std::io;

use nuts_core::{GenerateError, SetupError};
use program_runner::RunError;

use crate::bot::StartError;

/// Why a game has no result. None of these is a verdict on a bot.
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
    /// A running bot could not be looked after.
    #[error(transparent)]
    Run(RunError),
    /// A file could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The `cancel` flag was raised.
    #[error("interrupted")]
    Cancelled,
}
