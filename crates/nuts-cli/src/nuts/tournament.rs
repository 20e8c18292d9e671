//! `nuts tournament`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;

use anyhow::ensure;
use command_io::{INTERRUPTED, Output, defer_interrupt, note, progress_bar};
use nuts_arena::{NamedBoard, Tournament};

use crate::bot_args::{BotArgs, read_board};
use crate::generate::Shape;

const EXAMPLES: &str = "\
Examples:
  nuts tournament --bot ./bot --bot nearest                    Solo and together on 10 generated boards
  nuts tournament --bot ./bot --bot route --boards 100 --family maze --csv games.csv
  nuts tournament boards/*.txt --mode together --seeds 10 --bot muncher --bot nearest --bot nearest";

/// Compare bots over many boards, solo and together
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Protocol files [default: generated boards]
    #[arg(value_name = "BOARD", conflicts_with_all = ["boards", "side", "family", "nuts"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    bots: BotArgs,
    /// Which games to play [default: both, or solo for one bot]
    #[arg(long)]
    mode: Option<Mode>,
    /// Play each board with this many seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    seeds: u16,
    /// The first seed, of the games and of generated boards
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The number of games to play at a time [default: one for each core]
    #[arg(short, long, visible_alias = "workers", value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Save a row for each game; - prints them instead of the standings
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The number of boards to generate
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    #[arg(help_heading = "Generated boards")]
    boards: u16,
    #[command(flatten, next_help_heading = "Generated boards")]
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Mode {
    Solo,
    Together,
    Both,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let boards = self.load_boards()?;
        let (bots, terms) = self.bots.load()?;
        let mode = self.mode.unwrap_or(if bots.len() == 1 { Mode::Solo } else { Mode::Both });
        let (solo, together) = (mode != Mode::Together, mode != Mode::Solo);
        ensure!(bots.len() > 1 || !together, "playing together takes at least two bots: add a --bot");
        let rounds_per_board = self.seeds.into();
        let tournament = Tournament { bots, boards, rounds_per_board, seed: self.seed, solo, together, terms };
        let jobs = self.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let csv = self.csv.as_deref().map(|path| Output::create(Some(path))).transpose()?;
        let csv_to_stdout = csv.as_ref().is_some_and(Output::is_stdout);

        let bar = progress_bar(tournament.games() as u64, "games");
        bar.tick();
        let results = tournament.play(jobs, defer_interrupt(), move || bar.inc(1))?;
        let interrupted = results.games() < tournament.games();
        if interrupted {
            note(format_args!("interrupted after {} of {} games", results.games(), tournament.games()));
        }
        if results.games() > 0 {
            // Each is tried even if the other fails, since the games took time.
            let saved = csv.map_or(Ok(()), |mut csv| results.write_csv(&mut csv).and_then(|()| csv.finish()));
            let shown = if csv_to_stdout { Ok(()) } else { Output::save(None, results.to_string()) };
            saved.and(shown)?;
        }
        Ok(if interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    fn load_boards(&self) -> anyhow::Result<Vec<NamedBoard>> {
        if !self.files.is_empty() {
            let read = |path: &PathBuf| Ok(NamedBoard { name: path.display().to_string(), board: read_board(path)? });
            return self.files.iter().map(read).collect();
        }
        let seeds = (0..self.boards).map(|number| self.seed.wrapping_add(number.into()));
        seeds.map(|seed| Ok(NamedBoard { name: format!("gen-{seed}"), board: self.shape.generate(seed)? })).collect()
    }
}
