//! `nuts tournament`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure};
use command_io::{
    Files, Output, all_written, count_in, defer_interrupt, note, one_line, progress_bar, thread_count, warn,
};
use nuts_arena::{Archive, Bot, Results, Standings, Tournament};

use crate::bot_args::files_of;
use crate::tournament_args::TournamentArgs;

/// Bots may sleep, so jobs may outnumber the cores. Many more would run out of processes or open files.
const MOST_JOBS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

const EXAMPLES: &str = "\
Examples:
  nuts tournament --bot ./bot --bot nearest
  nuts tournament --bot new=./bot --bot old=./bot-1 --boards 200 --out results
  nuts tournament --bot ./bot --bot route --bot muncher --seats 2 --json
  nuts tournament boards/*.txt --seeds 10 --bot ./bot --csv games.csv";

/// Compare bots over many boards, solo and together
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    tournament: TournamentArgs,
    #[command(flatten, next_help_heading = "Running and saving")]
    run: RunArgs,
}

#[derive(clap::Args)]
struct RunArgs {
    /// The number of games to play at a time [default: one for each core]
    #[arg(short, long, visible_alias = "workers", value_name = "N")]
    #[arg(value_parser = count_in::<NonZeroUsize>(1..=usize::MAX as u64))]
    jobs: Option<NonZeroUsize>,
    /// Print the standings as JSON
    #[arg(long)]
    json: bool,
    /// Save a row for each game; - prints them instead of the standings
    #[arg(long, value_name = "FILE", value_parser = command_io::text_path("nuts render"))]
    csv: Option<PathBuf>,
    /// Keep each game in this folder as it ends, and its log if a bot went out
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play only the games that are missing from the folder of --out, also those of added boards
    #[arg(long, requires = "out")]
    resume: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let Self { tournament, run } = self;
        let mut inputs = tournament.files.clone();
        let tournament = tournament.load()?;
        inputs.extend(files_of(&tournament.bots));
        run.check_places(&inputs)?;
        // The folder comes first, as the CSV may be meant for it.
        let (archive, mut results) = run.begin(&tournament)?;
        let mut files = Files::new().inputs(inputs);
        let csv = files.create_if_given("--csv", run.csv.as_deref())?;
        let shows_standings = !csv.as_ref().is_some_and(Output::is_stdout);
        let stdout = shows_standings.then(|| files.create("the standings", None)).transpose()?;

        let jobs = run.jobs();
        let bar = progress_bar(tournament.games() as u64, "games").with_position(results.games() as u64);
        bar.tick();
        let played = results.play(jobs, archive.as_ref(), defer_interrupt(), move || bar.inc(1));
        if !results.is_complete() && (played.is_ok() || results.games() > 0) {
            let how = if played.is_ok() { "interrupted" } else { "stopped" };
            let advice = if archive.is_some() { "; add --resume to play the rest" } else { "" };
            note(format_args!("{how} after {} of {} games{advice}", results.games(), tournament.games()));
        }
        results.warnings().for_each(|warning| warn(one_line(&warning)));
        let reported = if results.games() > 0 { run.report(&results, csv, stdout) } else { Ok(()) };
        if let (Err(_), Err(also)) = (&played, &reported) {
            note(also);
        }
        played?;
        reported?;
        Ok(ExitCode::SUCCESS)
    }
}

impl RunArgs {
    fn check_places(&self, inputs: &[PathBuf]) -> anyhow::Result<()> {
        let prints_csv = self.csv.is_some() && Output::means_stdout(self.csv.as_deref());
        ensure!(!(self.json && prints_csv), "--json and --csv cannot both go to stdout");
        let Some(folder) = &self.out else { return Ok(()) };
        ensure!(!Output::means_stdout(Some(folder)), "--out takes a folder, which cannot go to stdout");
        if let Some(file) = inputs.iter().chain(&self.csv).find(|file| Archive::would_replace(folder, file)) {
            bail!("--out would replace {}; name another folder", file.display());
        }
        Ok(())
    }

    /// The folder of `--out`, and the games that it already has.
    fn begin<'a>(&self, tournament: &'a Tournament) -> anyhow::Result<(Option<Archive>, Results<'a>)> {
        let name = |folder: &Path| one_line(&folder.to_string_lossy());
        match self.out.as_deref().filter(|_| self.resume) {
            Some(folder) if Archive::exists(folder) => {
                let (archive, results) = Archive::resume(folder, tournament, |warning| warn(one_line(&warning)))?;
                return Ok((Some(archive), results));
            }
            Some(folder) => note(format_args!("{} holds no tournament to resume, so one begins", name(folder))),
            None => {}
        }
        tournament.bots.iter().try_for_each(Bot::check)?;
        let archive = self.out.as_deref().map(|folder| Archive::create(folder, tournament)).transpose()?;
        Ok((archive, Results::new(tournament)))
    }

    fn jobs(&self) -> NonZeroUsize {
        let cores = thread_count(None);
        self.jobs.unwrap_or(cores).min(cores.max(MOST_JOBS))
    }

    /// Each output is tried even if the other fails, since the games took time.
    fn report(&self, results: &Results, csv: Option<Output>, stdout: Option<Output>) -> io::Result<()> {
        let saved = csv.map_or(Ok(()), |csv| save_csv(results, csv));
        let shown = stdout.map_or(Ok(()), |stdout| {
            let standings = Standings::new(results);
            stdout.finish_with(if self.json { standings.to_json()? + "\n" } else { standings.to_string() })
        });
        all_written([saved, shown])
    }
}

fn save_csv(results: &Results, mut csv: Output) -> io::Result<()> {
    if results.is_complete() || csv.is_stdout() {
        return csv.finish_with(results.to_csv()?);
    }
    csv.write_all(results.to_csv()?.as_bytes())?;
    csv.finish_partial()
}
