//! `nuts play`.

use std::fs;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use command_io::{Files, Input, Output, all_written, defer_interrupt, note, progress_bar};
use nuts_arena::{Bot, Log, Referee, to_json};
use program_runner::RunError;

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
    /// A position file, or - for stdin; its squirrels are replaced by one for each bot, on the centre
    board: PathBuf,
    #[command(flatten)]
    bots: BotArgs,
    /// The seed of the built-in bots
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = command_io::parse_count)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Keep each move's position, stdout and stderr in this folder, in place of an earlier log
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Save the game for `nuts render`; - prints it instead of the result
    #[arg(long, value_name = "FILE", value_parser = command_io::text_path("nuts render"))]
    record: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (bots, terms) = self.bots.load()?;
        let board = read_board(&self.board)?;
        bots.iter().try_for_each(Bot::check)?;
        let inputs: Vec<_> = bots.iter().flat_map(Bot::files).chain([self.board]).collect();
        if let Some(folder) = &self.log {
            ensure!(!Output::means_stdout(Some(folder)), "--log takes a folder, which cannot go to stdout");
            if let Some(file) = inputs.iter().chain(&self.record).find(|file| Log::would_replace(folder, file)) {
                bail!("--log would replace {}; name another folder", Input::name_of(Some(file)));
            }
            // The folder is created now, because the record may be inside it. `Log::create` reports any failure.
            let _ = fs::create_dir_all(folder);
        }
        let mut files = Files::new().inputs(inputs);
        let file = files.create_if_given("--record", self.record.as_deref())?;
        let shows_result = self.json || !file.as_ref().is_some_and(Output::is_stdout);
        let stdout =
            shows_result.then(|| files.create(if self.json { "--json" } else { "the result" }, None)).transpose()?;
        let mut log = self.log.as_deref().map(Log::create).transpose()?;

        let cancel = defer_interrupt();
        let nuts = board.nut_count();
        let bar = progress_bar(nuts as u64, "nuts");
        let played = Referee::new(board, &bots, terms, self.seed)?.play(cancel, |game, replies| {
            bar.set_position((nuts - game.board().nut_count()) as u64);
            log.as_mut().map_or(Ok(()), |log| log.add_move(game, replies))
        });
        drop(bar);
        if played.is_err() && log.as_ref().is_some_and(Log::is_partial) {
            note("the earlier log is kept, and the moves so far are beside it in the files move-*.partial.*");
        }
        let record = match played {
            // A signal cancelled the game, and `command_io::run` will end the process by that signal.
            Err(error) if matches!(error.downcast_ref(), Some(RunError::Cancelled)) => return Ok(()),
            played => played?,
        };

        // Each output is written even if another fails, because the game may not be repeatable.
        let saved = file.map_or(Ok(()), |mut file| record.write(&mut file).and_then(|()| file.finish()));
        let logged = log.map_or(Ok(()), Log::finish);
        let summary = record.summary();
        let result = if self.json { to_json(&summary)? + "\n" } else { summary.to_string() };
        let shown = stdout.map_or(Ok(()), |stdout| stdout.finish_with(result));
        Ok(all_written([saved, logged, shown])?)
    }
}
