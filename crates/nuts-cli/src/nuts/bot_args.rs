//! The options of every command that referees games.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use nuts_arena::{Bot, Terms};
use nuts_core::{Board, Game, Position};
use program_runner::parse_time_limit;

#[derive(clap::Args)]
pub(crate) struct BotArgs {
    /// A player: muncher, nearest, route, random, or a command line that gets the position file as its last argument
    #[arg(long = "bot", value_name = "SPEC", required = true)]
    bots: Vec<Bot>,
    /// The time that a command may take for a move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_time_limit, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Let commands write to stderr, which otherwise puts them out
    #[arg(long)]
    allow_stderr: bool,
}

impl BotArgs {
    pub(crate) fn load(self) -> anyhow::Result<(Vec<Bot>, Terms)> {
        let (given, most) = (self.bots.len(), Position::MAX_SQUIRRELS);
        ensure!(given <= most, "--bot is given {given} times, and the most is {most}");
        Ok((self.bots, Terms { time_limit: self.time_limit, allow_stderr: self.allow_stderr }))
    }
}

/// The board of a protocol file, if a game can start on it.
pub(crate) fn read_board(path: &Path) -> anyhow::Result<Board> {
    let board = nuts_cli::read_position(Some(path))?.board().clone();
    Game::new(board.clone(), 1).with_context(|| format!("{}: every squirrel starts on the centre", path.display()))?;
    Ok(board)
}
