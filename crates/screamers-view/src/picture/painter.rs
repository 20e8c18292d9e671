//! The layout and the drawing of a whole world.

use std::io::{self, Write};
use std::num::NonZeroU8;

use grid_image::{Canvas, Rgb, SizeError};
use screamers_core::{Position, World};

use super::art::{BACKGROUND, COLOURS, Kind, SMALLEST_DRAWING, Tiles};
use super::blend::Blender;
use super::caption;

/// Unless a tile size is given, a world's longer side takes at most this many pixels.
const LONGEST_SIDE: usize = 1024;
/// A thin world that is scaled down is stretched to this many pixels across.
const THINNEST_SIDE: usize = 16;

/// The layout of the pictures of one run.
#[derive(Debug)]
pub struct Painter {
    pub(super) canvas: Canvas,
    pub(super) palette: Vec<Rgb>,
    style: Style,
    /// The grid's size in pixels. The caption may make the canvas wider.
    width: usize,
    height: usize,
    last_turn: u64,
}

#[derive(Debug)]
enum Style {
    Tiles { side: usize, tiles: Tiles },
    Blend(Blender),
}

impl Painter {
    /// Prepares pictures of `turns` turns. `tile_size` is in pixels; without it, the world is scaled to fit a screen.
    pub fn new(world: &World, turns: u64, tile_size: Option<NonZeroU8>) -> Result<Self, SizeError> {
        let (rows, columns) = (world.rows(), world.columns());
        let mut palette = COLOURS.map(|(_, colour)| colour).to_vec();
        let longer_side = rows.max(columns);
        let (width, height, style) = match tile_size.map(|size| size.get().into()).or(fitting_tile_size(longer_side)) {
            Some(side) => (columns * side, rows * side, Style::Tiles { side, tiles: Tiles::new(side)? }),
            None => {
                let pixels = |tiles: usize| tiles.div_ceil(longer_side.div_ceil(LONGEST_SIDE)).max(THINNEST_SIDE);
                (pixels(columns), pixels(rows), Style::Blend(Blender::new(&mut palette)))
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

    pub(super) fn draw(&mut self, world: &World) -> &Canvas {
        let canvas = &mut self.canvas;
        canvas.clear(BACKGROUND);
        let left = (canvas.width() - self.width) / 2;
        match self.style {
            Style::Tiles { side, ref tiles } => {
                let mut symbols = Vec::new();
                for row in 0..world.rows() {
                    symbols.clear();
                    world.write_row(row, &mut symbols);
                    for (column, kind) in symbols.iter().map(|&symbol| Kind::of_symbol(symbol)).enumerate() {
                        let is_animal = matches!(kind, Kind::Sheep | Kind::Wolf);
                        let ground = if is_animal { Kind::of_ground(world, Position { row, column }) } else { kind };
                        canvas.paste((left + column * side, row * side), tiles.get(kind, ground));
                    }
                }
            }
            Style::Blend(ref blender) => blender.draw(world, canvas, left, (self.width, self.height)),
        }
        caption::draw(
            canvas,
            world,
            self.last_turn,
            matches!(self.style, Style::Tiles { side: SMALLEST_DRAWING.., .. }),
        );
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
