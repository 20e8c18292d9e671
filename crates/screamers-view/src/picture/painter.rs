//! The layout and the drawing of a whole world.

use std::io::{self, Write};
use std::num::NonZeroU8;

use grid_image::{Canvas, FrameRate, Gif, Rgb, SizeError, Square};
use screamers_core::{Position, World};

use super::art::{BACKGROUND, COLOURS, Kind, SMALLEST_DRAWING, Tiles};
use super::blend::Blender;
use super::caption;
use crate::frames::Frames;

/// Unless a tile size is given, a world's longer side takes at most this many pixels.
const LONGEST_SIDE: usize = 1024;
/// A thin world that is scaled down is stretched to this many pixels across.
const THINNEST_SIDE: usize = 16;

/// The layout of the pictures of one run.
#[derive(Debug)]
pub struct Painter {
    canvas: Canvas,
    palette: Vec<Rgb>,
    style: Style,
    /// The grid's size in pixels. The caption may make the canvas wider.
    width: usize,
    height: usize,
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
        let ((width, height), style) =
            match tile_size.map(|size| size.get().into()).or(fitting_tile_size(rows.max(columns))) {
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
        let canvas = Canvas::new(width.max(caption::least_width(last_turn)), height + caption::HEIGHT)?;
        Ok(Self { canvas, palette, style, width, height, last_turn })
    }

    /// Writes the world as a PNG.
    pub fn write_png(mut self, world: &World, out: impl Write) -> io::Result<()> {
        self.draw(world);
        grid_image::write_png(out, &self.canvas, &self.palette)
    }

    /// Runs the world and writes a GIF, frame by frame. `progress` is told the turns done so far.
    pub fn write_gif(
        mut self,
        mut world: World,
        frames: Frames,
        rate: FrameRate,
        out: impl Write,
        progress: impl FnMut(u64),
    ) -> io::Result<()> {
        let mut gif = self.start_gif(out, rate)?;
        frames.visit(&mut world, progress, |world| gif.add(self.draw(world)))?;
        gif.finish()
    }

    pub(super) fn start_gif<W: Write>(&self, out: W, rate: FrameRate) -> io::Result<Gif<W>> {
        Gif::start(out, &self.canvas, &self.palette, rate)
    }

    pub(super) fn draw(&mut self, world: &World) -> &Canvas {
        let canvas = &mut self.canvas;
        canvas.clear(BACKGROUND);
        let left = (canvas.width() - self.width) / 2;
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
            Style::Blend(ref blender) => blender.draw(world, canvas, left, (self.width, self.height)),
        }
        caption::draw(canvas, world, self.last_turn, matches!(self.style, Style::Drawings { .. }));
        canvas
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
