//! The options of every command that referees games.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use command_io::{note, one_line};
use nuts_arena::{Bot, Terms};
use nuts_core::{Board, Game, Position};
use program_runner::parse_time_limit;

#[derive(clap::Args)]
pub(crate) struct BotArgs {
    /// A player: muncher, nearest, route, random, or a command line that gets the position file as its last argument. NAME= before it gives it a name
    #[arg(long = "bot", value_name = "[NAME=]SPEC", required = true)]
    bots: Vec<Bot>,
    /// The time that a bot's command may take for a move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_time_limit, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Let bots write to stderr, which otherwise puts them out of the game
    #[arg(long)]
    allow_stderr: bool,
}

impl BotArgs {
    pub(crate) fn load(self) -> anyhow::Result<(Vec<Bot>, Terms)> {
        let most = Position::MAX_SQUIRRELS;
        ensure!(self.bots.len() <= most, "--bot is given {} times, but the most is {most}", self.bots.len());
        for (seat, bot) in self.bots.iter().enumerate() {
            let name = one_line(bot.name());
            let earlier = &self.bots[..seat];
            let is_taken = earlier.iter().any(|other| other.name() == bot.name() && other.spec() != bot.spec());
            ensure!(!is_taken, "two different bots are called {name}: give each a name of its own");
            if let Some(word) = bot.shell_operator().filter(|_| !earlier.contains(bot)) {
                note(format_args!(
                    "no shell runs a bot, so {word} in {name} is only an argument; to use a shell, put the command in a script"
                ));
            }
        }
        Ok((self.bots, Terms { time_limit: self.time_limit, allow_stderr: self.allow_stderr }))
    }
}

/// Reads the board of a position file, and checks that a game can start on it.
pub(crate) fn read_board(path: &Path) -> anyhow::Result<Board> {
    let board = nuts_cli::read_position(Some(path))?.board().clone();
    let name = one_line(&path.to_string_lossy());
    Game::new(board.clone(), 1).with_context(|| format!("{name}: every squirrel starts on the centre"))?;
    Ok(board)
}
