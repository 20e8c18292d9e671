//! `nuts play`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use command_io::{INTERRUPTED, Output, defer_interrupt, progress_bar};
use nuts_arena::{Log, PlayError, Referee};

use crate::bot_args::{BotArgs, read_board};

const EXAMPLES: &str = "\
Examples:
  nuts play board.txt --bot 'python3 bot.py'                 The solo game
  nuts play board.txt --bot ./bot --bot muncher --json
  nuts play board.txt --bot ./bot --allow-stderr --log log   Keep what it reads and prints
  nuts play board.txt --bot ./bot --bot route --record game.json";

/// Referee one game, solo or between several bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A protocol file, or - for stdin; its squirrels are replaced by one for each bot, on the centre
    board: PathBuf,
    #[command(flatten)]
    bots: BotArgs,
    /// Gives each built-in bot a seed of its own
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Keep each move's position, stdout and stderr in this folder, in place of an earlier log
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Save the game for `nuts render`; - prints it instead of the result
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let (bots, terms) = self.bots.load()?;
        let board = read_board(&self.board)?;
        let file = self.record.as_deref().map(|path| Output::create(Some(path))).transpose()?;
        let records_to_stdout = file.as_ref().is_some_and(Output::is_stdout);
        ensure!(!(self.json && records_to_stdout), "--json and --record cannot both go to stdout");
        let mut log = self.log.as_deref().map(Log::create).transpose()?;

        let cancel = defer_interrupt();
        let nuts = board.nuts().len();
        let bar = progress_bar(nuts as u64, "nuts");
        let played = Referee::new(board, &bots, terms, self.seed)?.play(cancel, |game, replies| {
            bar.set_position((nuts - game.board().nuts().len()) as u64);
            log.as_mut().map_or(Ok(()), |log| log.keep(game.moves(), replies))
        });
        drop(bar);
        let record = match played {
            Err(PlayError::Cancelled) => return Ok(INTERRUPTED.into()),
            played => played?,
        };

        // Each is tried even if the other fails, since the game may not be repeatable.
        let saved = file.map_or(Ok(()), |mut file| record.write(&mut file).and_then(|()| file.finish()));
        let summary = record.summary();
        let result = if self.json { summary.to_json()? + "\n" } else { summary.to_string() };
        let shown = if records_to_stdout { Ok(()) } else { Output::save(None, result) };
        saved.and(shown)?;
        Ok(ExitCode::SUCCESS)
    }
}
