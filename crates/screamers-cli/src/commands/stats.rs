//! `screamers stats`

use std::path::PathBuf;

use command_io::{all_written, text_path};
use screamers_view::{Chart, write_stats};

use crate::frame_args::FrameArgs;
use crate::outputs::{check_plot, open_main};
use crate::progress::DelayedBar;

const EXAMPLES: &str = "\
The header is turn,sheep,wolves,soil,grass,carcass. The last three count tiles, also under animals.

Examples:
  screamers stats grid.in -o census.csv                   A row for the start and for each turn
  screamers stats grid.in --plot census.svg               The same, and a chart
  screamers stats grid.in --turns 1e6 --every 50_000      Jump from row to row";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write the table to FILE instead of stdout
    #[arg(short, long, value_name = "FILE", value_parser = text_path("--plot"))]
    output: Option<PathBuf>,
    /// Also draw sheep, wolves and grass as a chart
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        check_plot(self.plot.as_deref(), self.output.as_deref())?;
        let (world, frames) = self.run.load()?;
        let mut files = self.run.files();
        let mut table = open_main(&mut files, self.output.as_deref(), "the table")?;
        let plot = files.create_if_given("--plot", self.plot.as_deref())?;
        let mut plot = plot.map(|file| (file, Chart::new(world.turn(), frames.turns)));
        let mut bar = DelayedBar::new(frames.turns, "turns").beside(&table);

        write_stats(world, frames, &mut table, plot.as_mut().map(|(_, chart)| chart), move |done| bar.set(done))?;
        let drawn = plot.map_or(Ok(()), |(file, chart)| file.finish_with(chart));
        Ok(all_written([table.finish(), drawn])?)
    }
}
