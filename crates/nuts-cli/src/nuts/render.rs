//! `nuts render`.

use std::num::{NonZeroU8, NonZeroU64};
use std::path::PathBuf;

use anyhow::Context;
use command_io::{Files, Input, count_in, note, progress_bar};
use grid_image::{Format, FrameRate};
use nuts_arena::{Painter, Record};

/// Unless `--every` is given, a GIF shows no more moves than this.
const MAX_MOVES: u64 = 1000;

const EXAMPLES: &str = "\
Examples:
  nuts play board.txt --bot muncher --bot nearest --record game.json
  nuts render game.json -o routes.png          Every route
  nuts render game.json -o game.gif --fps 2    Every move, slowly";

/// Draw a recorded game as a GIF, or its routes as a PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A game saved by `nuts play --record` or `nuts tournament --out` [default: stdin]
    record: Option<PathBuf>,
    /// FILE.gif for the moves, or FILE.png for the routes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A GIF's frames a second, 0.01 to 50
    #[arg(long, value_name = "N", default_value = "5")]
    fps: FrameRate,
    /// Give a GIF a frame for one move in N [default: 1, or more in a game of over 1000 moves]
    #[arg(long, value_name = "N", value_parser = count_in::<NonZeroU64>(1..=u64::MAX))]
    every: Option<NonZeroU64>,
    /// A square's side in pixels, 1 to 255 [default: the board fits in 1024 pixels]
    #[arg(long, value_name = "PIXELS", value_parser = count_in::<NonZeroU8>(1..=255))]
    tile_size: Option<NonZeroU8>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let format = Format::of(&self.output)?;
        let Input { name, bytes } = Input::open(self.record.as_deref())?;
        let mut file = Files::new().input(self.record.as_deref()).create("the picture", Some(&self.output))?;
        let record = Record::read(bytes).context(name)?;
        let painter = Painter::new(&record, self.tile_size).context("--tile-size is too large for this board")?;
        match format {
            Format::Png => painter.write_png(&mut file)?,
            Format::Gif => {
                let moves = record.game().moves();
                let every = self.every.or(NonZeroU64::new(moves.div_ceil(MAX_MOVES))).unwrap_or(NonZeroU64::MIN);
                if self.every.is_none() && moves > MAX_MOVES {
                    note(format_args!("using --every {every} for {moves} moves"));
                }
                let bar = progress_bar(moves, "moves");
                painter.write_gif(&mut file, every, self.fps, |done| bar.set_position(done))?;
            }
        }
        Ok(file.finish()?)
    }
}
