//! The layout and the drawing of a whole world.

use std::io;

use grid_image::{Canvas, Rgb};
use screamers_core::{Position, World};

use super::art::{BACKGROUND, COLOURS, Kind, SMALLEST_DRAWING, Tiles};
use super::blend::Blender;
use super::{caption, invalid_input};

/// Unless a tile size is given, a world's longer side takes at most this many pixels.
const LONGEST_SIDE: usize = 1024;
/// When a long, thin world is scaled down, its shorter side is stretched to this many pixels so that it stays visible.
const THINNEST_SIDE: usize = 16;

/// Draws worlds of one size on a canvas, which it reuses for each frame.
pub(super) struct Painter {
    pub(super) canvas: Canvas,
    pub(super) palette: Vec<Rgb>,
    /// The rows and columns of the worlds.
    pub(super) world_size: (usize, usize),
    style: Style,
    /// The grid's size in pixels. The caption may make the canvas wider.
    grid_size: (usize, usize),
    last_turn: u64,
}

/// Whether each tile gets a square of pixels, or each pixel mixes several tiles.
enum Style {
    Tiles { side: usize, tiles: Tiles },
    Blend(Blender),
}

impl Painter {
    /// Lays out pictures of worlds of this size, with room in the caption for `last_turn`.
    pub(super) fn new(world: &World, last_turn: u64, tile_size: Option<usize>) -> io::Result<Self> {
        let (rows, columns) = (world.rows(), world.columns());
        let mut palette = COLOURS.map(|(_, colour)| colour).to_vec();
        let longer_side = rows.max(columns);
        let (width, height, style) = match tile_size.or(fitting_tile_size(longer_side)) {
            Some(side @ 1..=255) => {
                (columns * side, rows * side, Style::Tiles { side, tiles: Tiles::new(side).map_err(invalid_input)? })
            }
            Some(side) => return Err(invalid_input(format!("the tile size must be from 1 to 255 pixels, not {side}"))),
            None => {
                let pixels = |tiles: usize| tiles.div_ceil(longer_side.div_ceil(LONGEST_SIDE)).max(THINNEST_SIDE);
                (pixels(columns), pixels(rows), Style::Blend(Blender::new(&mut palette)))
            }
        };
        let canvas =
            Canvas::new(width.max(caption::least_width(last_turn)), height + caption::HEIGHT).map_err(invalid_input)?;
        Ok(Self { canvas, palette, world_size: (rows, columns), style, grid_size: (width, height), last_turn })
    }

    pub(super) fn draw(&mut self, world: &World) {
        let canvas = &mut self.canvas;
        canvas.clear(BACKGROUND);
        let left = (canvas.width() - self.grid_size.0) / 2;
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
            Style::Blend(ref blender) => blender.draw(world, canvas, left, self.grid_size),
        }
        let has_drawings = matches!(self.style, Style::Tiles { side: SMALLEST_DRAWING.., .. });
        caption::draw(canvas, world, self.last_turn, has_drawings);
    }
}

/// Returns the default tile size for a world whose longer side has `tiles` tiles, or `None` if it is under two pixels.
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
