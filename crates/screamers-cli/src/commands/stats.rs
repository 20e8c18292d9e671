//! `screamers stats`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use command_io::{Output, all_written, text_path};
use screamers_view::{Chart, write_stats};

use crate::frame_args::FrameArgs;
use crate::progress;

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
        let mut table = files.create(if self.output.is_some() { "-o" } else { "the table" }, self.output.as_deref())?;
        let plot = files.create_if_given("--plot", self.plot.as_deref())?;
        let mut plot = plot.map(|file| (file, Chart::new(world.turn(), frames.turns)));
        // On a terminal the rows show the progress, and a bar would get between them.
        let mut bar = (!table.is_stdout() || !io::stdout().is_terminal()).then(|| progress::follow(frames.turns));
        let progress = move |done| bar.iter_mut().for_each(|bar| bar(done));

        write_stats(world, frames, &mut table, plot.as_mut().map(|(_, chart)| chart), progress)?;
        let drawn = plot.map_or(Ok(()), |(file, chart)| file.finish_with(chart));
        Ok(all_written([table.finish(), drawn])?)
    }
}

pub(super) fn check_plot(plot: Option<&Path>, table: Option<&Path>) -> anyhow::Result<()> {
    let Some(path) = plot else { return Ok(()) };
    ensure!(
        !(Output::means_stdout(Some(path)) && Output::means_stdout(table)),
        "the table and --plot cannot both go to stdout: name a file that ends in .svg, or give -o"
    );
    // A device has no extension. Another format's is a slip.
    let is_svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "cannot draw the chart in {}: name a file that ends in .svg", path.display());
    Ok(())
}
