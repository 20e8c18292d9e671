//! A world as a PNG, a run as a GIF, and part of a world on a screen.

mod art;
mod blend;
mod caption;
mod viewport;

use std::io::{self, Write};
use std::num::NonZeroU8;

use grid_image::{Canvas, FrameRate, Gif, Rgb, SizeError, Square};
use screamers_core::{Position, World};

use self::art::{COLOURS, Kind, SMALLEST_DRAWING, Tiles};
use self::blend::Blender;
pub use self::viewport::Viewport;
use super::Frames;

/// Unless a tile size is given, a world's longer side takes at most this many pixels.
const LONGEST_SIDE: usize = 1024;
/// A thin world that is scaled down is stretched to this many pixels across.
const THINNEST_SIDE: usize = 16;
const MOST_FRAMES: u64 = 100_000;

/// A GIF that nobody could watch to its end.
#[derive(Debug, thiserror::Error)]
#[error(
    "{} frames are too many for a GIF (the limit is {MOST_FRAMES}): thin them, for example with --every {}",
    u128::from(.0.last()) + 1,
    .0.turns.div_ceil(200)
)]
pub struct TooManyFrames(Frames);

/// Refuses an absurdly long GIF.
pub fn check_gif_length(frames: Frames) -> Result<(), TooManyFrames> {
    if frames.last() < MOST_FRAMES { Ok(()) } else { Err(TooManyFrames(frames)) }
}

/// The layout of the pictures of one run.
#[derive(Debug)]
pub struct Painter {
    canvas: Canvas,
    palette: Vec<Rgb>,
    style: Style,
    /// The grid's width and height in pixels.
    grid: (usize, usize),
    last_turn: u64,
}

#[derive(Debug)]
enum Style {
    Drawings { side: usize, tiles: Tiles },
    Squares { side: usize },
    Blend(Blender),
}

impl Painter {
    /// Prepares pictures of `turns` turns. `tile_size` is in pixels; without it, the world is scaled to fit a screen.
    pub fn new(world: &World, turns: u64, tile_size: Option<NonZeroU8>) -> Result<Self, SizeError> {
        let (rows, columns) = (world.rows(), world.columns());
        let mut palette = COLOURS.map(|(_, colour)| colour).to_vec();
        let (grid, style) = match tile_size.map(|size| size.get().into()).or(fitting_tile_size(rows.max(columns))) {
            Some(side @ SMALLEST_DRAWING..) => {
                ((columns * side, rows * side), Style::Drawings { side, tiles: Tiles::new(side)? })
            }
            Some(side) => ((columns * side, rows * side), Style::Squares { side }),
            None => {
                let tiles_per_pixel = rows.max(columns).div_ceil(LONGEST_SIDE);
                let pixels = |tiles: usize| tiles.div_ceil(tiles_per_pixel).max(THINNEST_SIDE);
                ((pixels(columns), pixels(rows)), Style::Blend(Blender::new(&mut palette)))
            }
        };
        let last_turn = world.turn().saturating_add(turns);
        let canvas = Canvas::new(grid.0.max(caption::least_width(last_turn)), grid.1 + caption::HEIGHT)?;
        Ok(Self { canvas, palette, style, grid, last_turn })
    }

    /// Writes the world as a PNG.
    pub fn write_png(mut self, world: &World, out: impl Write) -> io::Result<()> {
        self.draw(world);
        grid_image::write_png(out, &self.canvas, &self.palette)
    }

    /// Runs the world and writes a GIF, frame by frame. `progress` is told the turns done so far.
    pub fn write_gif(
        mut self,
        world: World,
        frames: Frames,
        rate: FrameRate,
        out: impl Write,
        progress: impl FnMut(u64),
    ) -> io::Result<()> {
        let mut gif = Gif::start(out, &self.canvas, &self.palette, rate)?;
        frames.visit(world, progress, |world| {
            self.draw(world);
            gif.add(&self.canvas)
        })?;
        gif.finish()
    }

    fn draw(&mut self, world: &World) {
        let canvas = &mut self.canvas;
        canvas.clear(Kind::Wolf.ink());
        let left = (canvas.width() - self.grid.0) / 2;
        match self.style {
            Style::Drawings { side, ref tiles } => {
                for (position @ Position { row, column }, tile) in world.tiles() {
                    let ground = Kind::of_tile(tile);
                    let kind = world.animal(position).map_or(ground, Kind::of_animal);
                    canvas.paste((left + column * side, row * side), tiles.get(kind, ground));
                }
            }
            Style::Squares { side } => {
                let mut symbols = Vec::new();
                for row in 0..world.rows() {
                    symbols.clear();
                    world.write_row(row, &mut symbols);
                    for (column, &symbol) in symbols.iter().enumerate() {
                        let square = Square { x: left + column * side, y: row * side, side };
                        canvas.fill(square, Kind::of_symbol(symbol).ink());
                    }
                }
            }
            Style::Blend(ref blender) => blender.draw(world, canvas, left, self.grid),
        }
        caption::draw(canvas, world, self.last_turn, matches!(self.style, Style::Drawings { .. }));
    }
}

/// The tile size for a world whose longer side has `tiles` tiles, unless that is under two pixels.
fn fitting_tile_size(tiles: usize) -> Option<usize> {
    // Drawings are sharp only at multiples of their own size.
    match LONGEST_SIDE / tiles {
        0..2 => None,
        side @ 2..8 => Some(side),
        8..16 => Some(8),
        16..32 => Some(16),
        32..128 => Some(32),
        _ => Some(64),
    }
}
