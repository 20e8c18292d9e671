//! `nuts tournament`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use command_io::{
    Files, Input, Output, all_written, count_in, defer_interrupt, note, one_line, progress_bar, thread_count, warn,
};
use nuts_arena::{Archive, Bot, Results, Standings, Tournament, to_json};

use crate::tournament_args::TournamentArgs;

/// The limit on `--jobs`, unless the machine has more cores. Jobs may outnumber the cores because bots may sleep, but
/// far more would run out of processes or open files.
const MAX_JOBS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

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
    /// Play only the games that are missing from the folder of --out, including those of added boards
    #[arg(long, requires = "out")]
    resume: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Self { tournament, run } = self;
        let mut inputs = tournament.files.clone();
        let tournament = tournament.load()?;
        inputs.extend(tournament.bots.iter().flat_map(Bot::files));
        run.check_outputs(&inputs)?;
        // The folder is created first, because the CSV file may be inside it.
        let mut results = Results::new(&tournament);
        let archive = run.open_archive(&tournament, &mut results)?;
        let mut files = Files::new().inputs(inputs);
        let csv = files.create_if_given("--csv", run.csv.as_deref())?;
        let shows_standings = !csv.as_ref().is_some_and(Output::is_stdout);
        let stdout = shows_standings.then(|| files.create("the standings", None)).transpose()?;

        if !results.is_complete() {
            run.warn_of_changed_bots(&results, "so it gets no verdict once the new build has played");
        }
        let cores = thread_count(None);
        let jobs = run.jobs.unwrap_or(cores).min(cores.max(MAX_JOBS));
        let bar = progress_bar(tournament.games() as u64, "games").with_position(results.games() as u64);
        bar.tick();
        let played = results.play(jobs, archive.as_ref(), defer_interrupt(), move || bar.inc(1));
        if !results.is_complete() && (played.is_ok() || results.games() > 0) {
            let how = if played.is_ok() { "interrupted" } else { "stopped" };
            let advice = if archive.is_some() { "; add --resume to play the rest" } else { "" };
            note(format_args!("{how} after {} of {} games{advice}", results.games(), tournament.games()));
        }
        let reported = if results.games() > 0 { run.report(&results, csv, stdout) } else { Ok(()) };
        // The warning is printed after the report, so that a long report cannot push it off the screen.
        run.warn_of_changed_bots(&results, "so these are the results of the earlier build");
        if let (Err(_), Err(also)) = (&played, &reported) {
            note(also);
        }
        played.and(reported.map_err(Into::into))
    }
}

impl RunArgs {
    fn check_outputs(&self, inputs: &[PathBuf]) -> anyhow::Result<()> {
        let prints_csv = self.csv.is_some() && Output::means_stdout(self.csv.as_deref());
        ensure!(!(self.json && prints_csv), "--json and --csv cannot both go to stdout");
        let Some(folder) = &self.out else { return Ok(()) };
        ensure!(!Output::means_stdout(Some(folder)), "--out takes a folder, which cannot go to stdout");
        if let Some(file) = inputs.iter().chain(&self.csv).find(|file| Archive::would_replace(folder, file)) {
            bail!("--out would replace {}; name another folder", Input::name_of(Some(file)));
        }
        Ok(())
    }

    /// Opens the folder of `--out`, if there is one, and adds the games that it already has to `results`.
    fn open_archive(&self, tournament: &Tournament, results: &mut Results) -> anyhow::Result<Option<Archive>> {
        if let Some(folder) = self.out.as_deref().filter(|_| self.resume) {
            if Archive::exists(folder) {
                return Ok(Some(Archive::resume(folder, results, |warning| warn(one_line(&warning)))?));
            }
            note(format_args!("{} holds no tournament to resume, so one begins", one_line(&folder.to_string_lossy())));
        }
        tournament.bots.iter().try_for_each(Bot::check)?;
        self.out.as_deref().map(|folder| Archive::create(folder, results)).transpose()
    }

    /// Warns of each bot that has changed. The `effect` is for one whose games so far all come from an earlier build.
    fn warn_of_changed_bots(&self, results: &Results, effect: &str) {
        let advice = if self.out.is_some() { "; to play every game afresh, name a new folder with --out" } else { "" };
        results.changes(effect).for_each(|change| warn(one_line(&(change + advice))));
    }

    /// Writes the CSV and the standings. Each is written even if the other fails, because the games may have taken
    /// long.
    fn report(&self, results: &Results, csv: Option<Output>, stdout: Option<Output>) -> io::Result<()> {
        let saved = csv.map_or(Ok(()), |csv| save_csv(results, csv));
        let shown = stdout.map_or(Ok(()), |stdout| {
            let standings = Standings::new(results);
            stdout.finish_with(if self.json { to_json(&standings)? + "\n" } else { standings.to_string() })
        });
        all_written([saved, shown])
    }
}

fn save_csv(results: &Results, mut csv: Output) -> io::Result<()> {
    csv.write_all(&results.to_csv()?)?;
    if results.is_complete() { csv.finish() } else { csv.finish_partial() }
}
