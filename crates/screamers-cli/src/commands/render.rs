//! `screamers render`

use std::path::PathBuf;

use anyhow::{Context, ensure};
use command_io::count_in;
use grid_image::{Format, FrameRate};
use screamers_view::{Animation, MOST_GIF_FRAMES, Picture};

use crate::frame_args::FrameArgs;
use crate::progress::{self, DelayedBar};

/// The error for a GIF with too many frames suggests an `--every` that leaves about this many.
const ADVISED_FRAMES: u64 = 200;
const EXAMPLES: &str = "\
Examples:
  screamers render grid.in -o end.png                         The last turn
  screamers render grid.in -o run.gif --fps 2                 Every turn, slowly
  screamers render big.in -o run.gif --turns 5000 --every 50  A long run in 101 frames";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// FILE.png for the last turn, or FILE.gif for the whole run
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A GIF's frames a second, 0.01 to 50
    #[arg(long, value_name = "N", default_value = "4")]
    fps: FrameRate,
    /// A tile's side in pixels, 1 to 255; animals are drawn from 8 up [default: fits in 1024 pixels]
    #[arg(long, value_name = "PIXELS", value_parser = count_in::<usize>(1..=255))]
    tile_size: Option<usize>,
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let format = Format::of(&self.output)?;
        let (mut world, frames) = self.run.load()?;
        Picture::new(&world)
            .tile_size(self.tile_size)
            .check()
            .context("--tile-size is too large for this world (leave it out to scale the world to fit)")?;
        let mut file = self.run.world.source.files().create("-o", Some(&self.output))?;
        match format {
            Format::Png => {
                progress::advance(&mut world, frames.turns)?;
                Picture::new(&world).tile_size(self.tile_size).write_png(&mut file)?;
            }
            Format::Gif => {
                ensure!(
                    frames.last() < MOST_GIF_FRAMES,
                    "{} frames are too many for a GIF (the limit is {MOST_GIF_FRAMES}): thin them, for example with --every {}",
                    u128::from(frames.last()) + 1,
                    frames.turns.div_ceil(ADVISED_FRAMES)
                );
                let mut bar = DelayedBar::new(frames.turns, "turns");
                let last_turn = world.turn().saturating_add(frames.turns);
                let mut gif =
                    Animation::new(&mut file).fps(self.fps.get()).tile_size(self.tile_size).last_turn(last_turn);
                frames.visit(&mut world, move |done| bar.set(done), |world| gif.add(world))?;
                gif.finish()?;
            }
        }
        Ok(file.finish()?)
    }
}
