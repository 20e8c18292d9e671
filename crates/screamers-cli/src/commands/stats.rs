//! `screamers stats`

use command_io::all_written;
use screamers_view::{Chart, write_stats};

use crate::frame_args::FrameArgs;
use crate::output_args::TableArgs;
use crate::progress::DelayedBar;

const EXAMPLES: &str = "\
The header is turn,sheep,wolves,soil,grass,carcass. The last three count tiles, also under animals.

Examples:
  screamers stats grid.in -o census.csv                   A row for the start and for each turn
  screamers stats grid.in --plot census.svg               Also chart sheep, wolves and grass
  screamers stats grid.in --turns 1e6 --every 50_000      A row for every 50,000th turn";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    outputs: TableArgs,
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (world, frames) = self.run.load()?;
        let (mut table, plot) = self.outputs.open(self.run.world.source.files())?;
        let mut plot = plot.map(|file| (file, Chart::new()));
        let mut bar = DelayedBar::new(frames.turns, "turns").beside(&table);

        write_stats(world, frames, &mut table, plot.as_mut().map(|(_, chart)| chart), move |done| bar.set(done))?;
        let drawn = plot.map_or(Ok(()), |(file, chart)| file.finish_with(chart));
        Ok(all_written([table.finish(), drawn])?)
    }
}
