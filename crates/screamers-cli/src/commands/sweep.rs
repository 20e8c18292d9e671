//! `screamers sweep`

use std::io::Write;
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use anyhow::Context;
use command_io::{Files, Output, all_written, count_in, defer_interrupt, note, parse_count};
use screamers_view::{Parameters, Plot, Sweep};

use crate::output_args::TableArgs;
use crate::progress::DelayedBar;
use crate::sweep_values::{Values, durations, shares, sides};
use crate::thread_args::ThreadArgs;

const SETTINGS: &str = "Settings (each a number, a list such as 1,2,5, or FROM:TO[:STEP] with both ends included)";
const EXAMPLES: &str = "\
A row has the settings, seed, start_sheep and start_wolves. Then come the fields of `screamers fate --json`, or with \
--turns the columns of `screamers stats`, and last grass_share. The chart is a line if one setting varies, or a heat map if two do.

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
    /// The first seed; the others count up from it, so for fresh worlds raise it by at least --seeds
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = parse_count)]
    seed: u64,
    /// Turns to run [default: to the world's fate]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    turns: Option<u64>,
    #[command(flatten)]
    outputs: TableArgs,
    /// What to draw: a column of results, or survival, the share of sheep that survive [default: survival]
    #[arg(long, value_name = "NAME", requires = "plot")]
    measure: Option<String>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The world's height
    #[arg(long, value_name = "VALUES", default_value = "20", value_parser = sides, help_heading = SETTINGS)]
    rows: Values<usize>,
    /// The world's width
    #[arg(long, value_name = "VALUES", default_value = "20", value_parser = sides, help_heading = SETTINGS)]
    columns: Values<usize>,
    /// The share of tiles with a sheep, as 0.2 or 20%; a range needs its step [default: 15%, or what the wolves leave]
    #[arg(long, value_name = "VALUES", value_parser = shares, help_heading = SETTINGS)]
    sheep: Option<Values<f64>>,
    /// The share of tiles with a wolf [default: 2%, or what the sheep leave]
    #[arg(long, value_name = "VALUES", value_parser = shares, help_heading = SETTINGS)]
    wolves: Option<Values<f64>>,
    /// The share of the tiles without an animal that start with grass
    #[arg(long, value_name = "VALUES", default_value = "0", value_parser = shares, help_heading = SETTINGS)]
    grass: Values<f64>,
    /// Turns that soil takes to become grass, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "3", value_parser = durations, help_heading = SETTINGS)]
    regrowth: Values<u8>,
    /// Turns that a sheep takes to starve, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "5", value_parser = durations, help_heading = SETTINGS)]
    sheep_starvation: Values<u8>,
    /// Turns that a wolf takes to starve, 1 to 255
    #[arg(long, value_name = "VALUES", default_value = "10", value_parser = durations, help_heading = SETTINGS)]
    wolf_starvation: Values<u8>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let sweep = Sweep::new(Parameters {
            rows: self.rows,
            columns: self.columns,
            sheep: self.sheep,
            wolves: self.wolves,
            regrowth: self.regrowth,
            sheep_starvation: self.sheep_starvation,
            wolf_starvation: self.wolf_starvation,
            grass: self.grass,
            first_seed: self.seed,
            seeds: self.seeds,
            turns: self.turns,
        })?;
        let mut plot = self.outputs.plot.as_ref().map(|_| Plot::new(&sweep, self.measure.as_deref())).transpose()?;
        let (mut table, plot_file) = self.outputs.open(Files::new())?;
        sweep.notes("--grass").into_iter().for_each(note);
        let threads = self.threads.start()?;
        // Ctrl-C is deferred only if there are files to finish. Rows on stdout are complete already, and a write that
        // blocks on a full pipe must not delay the interrupt.
        let interrupted = (!table.is_stdout() || plot.is_some()).then(defer_interrupt);
        let mut bar = DelayedBar::new(sweep.runs(), "runs").beside(&table);

        writeln!(table, "{}", sweep.columns().join(","))?;
        let mut done = 0;
        let mut written = Ok(());
        let ending = sweep.run(threads, |rows| {
            if let Some(plot) = &mut plot {
                rows.iter().for_each(|row| plot.record(row));
            }
            done += rows.len() as u64;
            bar.set(done);
            if written.is_ok() {
                // Flushing after each batch means that a reader only ever sees whole rows.
                written = rows.iter().try_for_each(|row| writeln!(table, "{row}")).and_then(|()| table.flush());
            }
            let must_stop = written.is_err() || interrupted.is_some_and(|flag| flag.load(Ordering::SeqCst));
            if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        drop(bar);
        if written.is_ok() && (1..sweep.runs()).contains(&done) {
            note(format_args!("stopped after {done} of {} runs; the finished rows are kept", sweep.runs()));
        }
        let finish = |output: Output| match done {
            0 => Ok(()),
            _ if done < sweep.runs() => output.finish_partial(),
            _ => output.finish(),
        };
        let saved = written.and_then(|()| finish(table));
        let chart = plot_file.zip(plot).filter(|_| done > 0);
        let drawn = chart.map_or(Ok(()), |(mut file, plot)| write!(file, "{plot}").and_then(|()| finish(file)));
        all_written([saved, drawn])?;
        ending.with_context(|| format!("cannot finish run {}", done + 1))
    }
}
