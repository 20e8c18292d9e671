//! `screamers render`

use std::num::NonZeroU8;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use command_io::count_in;
use grid_image::{Format, FrameRate};
use screamers_view::{Animation, DEFAULT_FPS, MOST_GIF_FRAMES, Painter};

use crate::frame_args::FrameArgs;
use crate::progress::{self, DelayedBar};

/// The length that a GIF with too many frames is advised to have.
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
    #[arg(long, value_name = "N", default_value = DEFAULT_FPS)]
    fps: FrameRate,
    /// A tile's side in pixels, 1 to 255; animals are drawn from 8 up [default: fits in 1024 pixels]
    #[arg(long, value_name = "PIXELS", value_parser = count_in::<NonZeroU8>(1..=255))]
    tile_size: Option<NonZeroU8>,
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let format = Format::of(&self.output)?;
        let (mut world, frames) = self.run.load()?;
        let painter = Painter::new(&world, frames.turns, self.tile_size)
            .context("--tile-size is too large for this world (leave it out to scale the world to fit)")?;
        let mut file = self.run.world.source.files().create("-o", Some(&self.output))?;
        match format {
            Format::Png => {
                progress::advance(&mut world, frames.turns)?;
                painter.write_png(&world, &mut file)?;
            }
            Format::Gif => {
                ensure!(
                    frames.last() < MOST_GIF_FRAMES,
                    "{} frames are too many for a GIF (the limit is {MOST_GIF_FRAMES}): thin them, for example with --every {}",
                    u128::from(frames.last()) + 1,
                    frames.turns.div_ceil(ADVISED_FRAMES)
                );
                let mut bar = DelayedBar::new(frames.turns, "turns");
                let mut gif = Animation::new(&mut file, painter, self.fps)?;
                frames.visit(&mut world, move |done| bar.set(done), |world| gif.add(world))?;
                gif.finish()?;
            }
        }
        Ok(file.finish()?)
    }
}
