//! `screamers stats`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use command_io::Output;
use screamers_view::{Chart, write_stats};

use crate::frame_args::FrameArgs;
use crate::progress;

const EXAMPLES: &str = "\
The header is turn,sheep,wolves,soil,grass,carcass. The last three count tiles, also under animals.

Examples:
  screamers stats grid.in > census.csv                    A row for the start and for each turn
  screamers stats grid.in --plot census.svg               The same, and a chart
  screamers stats grid.in --turns 1000000 --every 50000   Jump from row to row";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Also draw sheep, wolves and grass as a chart
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let plot = self.plot.as_deref().map(create_svg).transpose()?;
        let (world, frames) = self.run.load()?;
        let mut plot = plot.map(|file| (file, Chart::new(world.turn(), frames.turns)));
        let mut table = Output::stdout();
        // On a terminal the rows show the progress, and a bar would get between them.
        let mut bar = (!io::stdout().is_terminal()).then(|| progress::follow(frames.turns));
        let progress = move |done| bar.iter_mut().for_each(|bar| bar(done));

        write_stats(world, frames, &mut table, plot.as_mut().map(|(_, chart)| chart), progress)?;
        // First, so that a closed pipe cannot lose it.
        if let Some((mut file, chart)) = plot {
            write!(file, "{chart}")?;
            file.finish()?;
        }
        Ok(table.finish()?)
    }
}

fn create_svg(path: &Path) -> anyhow::Result<Output> {
    // A device has no extension. Another format's, or the world's own, is a slip.
    let is_svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg && path != "-", "cannot draw the chart in {}: name a file that ends in .svg", path.display());
    Ok(Output::create(Some(path))?)
}
