//! `screamers sweep`

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::Context;
use command_io::{Files, INTERRUPTED, Output, all_written, count_in, defer_interrupt, note, parse_count, text_path};
use screamers_view::{Parameters, Plot, Row, Sweep};

use crate::outputs::{check_plot, open_main};
use crate::progress::DelayedBar;
use crate::sweep_values::Values;
use crate::thread_args::ThreadArgs;

const SETTINGS: &str = "Settings (each a number, a list such as 1,2,5, or FROM:TO[:STEP] with both ends included)";
const EXAMPLES: &str = "\
A row has the settings, seed, start_sheep and start_wolves. Then come the fields of `screamers fate --json`, or with \
--turns the columns of `screamers stats`, and last grass_share.

Examples:
  screamers sweep --sheep 5%:50%:5% --seeds 20 -o runs.csv --plot line.svg
  screamers sweep --sheep 0:100%:5% --wolves 0:10%:1% --seeds 20 --plot map.svg
  screamers sweep --regrowth 1:10 --grass 50% --turns 200 --plot grass.svg --measure grass";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Runs of each combination
    #[arg(long, value_name = "N", default_value = "1", value_parser = count_in::<NonZeroU64>(1..=u64::MAX))]
    seeds: NonZeroU64,
    /// The first seed; the others count up from it
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = parse_count)]
    seed: u64,
    /// Turns to run [default: to the world's fate]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    turns: Option<u64>,
    /// Write the table to FILE instead of stdout
    #[arg(short, long, value_name = "FILE", value_parser = text_path("--plot"))]
    output: Option<PathBuf>,
    /// Also draw a line if one setting varies, or a heat map if two do
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// What to draw: a column of results, or survival, the share of sheep that survive [default: survival]
    #[arg(long, value_name = "NAME", requires = "plot")]
    measure: Option<String>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The world's height
    #[arg(long, value_name = "VALUES", default_value = "20", help_heading = SETTINGS)]
    rows: Values<usize>,
    /// The world's width
    #[arg(long, value_name = "VALUES", default_value = "20", help_heading = SETTINGS)]
    columns: Values<usize>,
    /// The share of tiles with a sheep, as 0.2 or 20%; a range needs its step [default: 15%, or what the wolves leave]
    #[arg(long, value_name = "VALUES", help_heading = SETTINGS)]
    sheep: Option<Values<f64>>,
    /// The share of tiles with a wolf [default: 2%, or what the sheep leave]
    #[arg(long, value_name = "VALUES", help_heading = SETTINGS)]
    wolves: Option<Values<f64>>,
    /// The share of the tiles without an animal that start with grass
    #[arg(long, value_name = "VALUES", default_value = "0", help_heading = SETTINGS)]
    grass: Values<f64>,
    /// Turns that soil takes to become grass, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "3", help_heading = SETTINGS)]
    regrowth: Values<u8>,
    /// Turns that a sheep takes to starve, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "5", help_heading = SETTINGS)]
    sheep_starvation: Values<u8>,
    /// Turns that a wolf takes to starve, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "10", help_heading = SETTINGS)]
    wolf_starvation: Values<u8>,
}

/// Why a sweep ended early.
enum Stop {
    Interrupted,
    CannotWrite(io::Error),
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let sweep = Sweep::new(self.parameters())?;
        check_plot(self.plot.as_deref(), self.output.as_deref())?;
        let mut plot = self.plot.as_ref().map(|_| Plot::new(&sweep, self.measure.as_deref())).transpose()?;
        let mut files = Files::new();
        let mut table = open_main(&mut files, self.output.as_deref(), "the table")?;
        let plot_file = files.create_if_given("--plot", self.plot.as_deref())?;
        sweep.notes("--grass").into_iter().for_each(note);
        let threads = self.threads.start()?;
        // Rows on stdout are safe as they are, and a write that waits for its reader should not hold up Ctrl-C.
        let interrupted = (!table.is_stdout() || plot.is_some()).then(defer_interrupt);
        let mut bar = DelayedBar::new(sweep.runs(), "runs").beside(&table);

        writeln!(table, "{}", sweep.columns().join(","))?;
        let mut done = 0;
        let ending = sweep.run(threads, |rows| {
            if let Some(plot) = &mut plot {
                rows.iter().for_each(|row| plot.record(row));
            }
            done += rows.len() as u64;
            bar.set(done);
            if let Err(error) = write_rows(&mut table, rows) {
                return ControlFlow::Break(Stop::CannotWrite(error));
            }
            match interrupted {
                Some(flag) if flag.load(Ordering::SeqCst) => ControlFlow::Break(Stop::Interrupted),
                _ => ControlFlow::Continue(()),
            }
        });
        drop(bar);
        let finish = |output| finish_after(done, sweep.runs(), output);
        let draw = || match plot_file.zip(plot) {
            Some((mut file, plot)) if done > 0 => write!(file, "{plot}").and_then(|()| finish(file)),
            _ => Ok(()),
        };
        if let Ok(ControlFlow::Break(Stop::CannotWrite(error))) = ending {
            // A reader who has left stdout is no error.
            all_written([Err(error), draw()])?;
            return Ok(ExitCode::SUCCESS);
        }
        if (1..sweep.runs()).contains(&done) {
            note(format_args!("stopped after {done} of {} runs; the finished rows are kept", sweep.runs()));
        }
        all_written([finish(table), draw()])?;
        let ending = ending.with_context(|| format!("cannot finish run {}", done + 1))?;
        Ok(if ending.is_break() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    fn parameters(&self) -> Parameters {
        Parameters {
            rows: self.rows.0.clone(),
            columns: self.columns.0.clone(),
            sheep: self.sheep.clone().map(|shares| shares.0),
            wolves: self.wolves.clone().map(|shares| shares.0),
            regrowth: self.regrowth.0.clone(),
            sheep_starvation: self.sheep_starvation.0.clone(),
            wolf_starvation: self.wolf_starvation.0.clone(),
            grass: self.grass.0.clone(),
            first_seed: self.seed,
            seeds: self.seeds,
            turns: self.turns,
        }
    }
}

/// Finishes an output that holds `done` of all `runs`. With none there is nothing to keep.
fn finish_after(done: u64, runs: u64, output: Output) -> io::Result<()> {
    match done {
        0 => Ok(()),
        _ if done < runs => output.finish_partial(),
        _ => output.finish(),
    }
}

/// Hands whole rows to their reader at once.
fn write_rows(table: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    rows.iter().try_for_each(|row| writeln!(table, "{row}"))?;
    table.flush()
}
