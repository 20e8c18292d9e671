//! Where things go in a picture.

use std::num::NonZeroU8;

use grid_image::{GLYPH_HEIGHT, GLYPH_WIDTH};
use nuts_core::{Board, Square};

pub(super) const MARGIN: usize = 6;
pub(super) const LINE: usize = GLYPH_HEIGHT + 3;
/// A picture is at least wide enough for the longest headline.
const MIN_WIDTH: usize = 62 * GLYPH_WIDTH;

/// From top to bottom, a picture has the headline, the board with its coordinates, and the legend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) tile: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
    left: usize,
}

impl Layout {
    pub(super) const TOP: usize = MARGIN + LINE;

    pub(super) fn new(board: &Board, tile: Option<NonZeroU8>) -> Self {
        let (columns, rows) = (usize::from(board.width()), usize::from(board.height()));
        // By default the board fits in 1,024 pixels. Where there is room, a square's side is a multiple of 12 pixels,
        // because sprites are that wide and look sharpest so.
        let default = match columns.max(rows) {
            ..=13 => 48,
            14..=41 => 24,
            side => (1024 / side).min(12),
        };
        let tile = tile.map_or(default, |tile| tile.get().into());
        Self { tile, columns, rows, left: 2 * MARGIN + (rows - 1).to_string().len() * GLYPH_WIDTH }
    }

    pub(super) fn width(self) -> usize {
        (self.left + self.columns * self.tile + 3 * MARGIN).max(MIN_WIDTH)
    }

    /// Returns the first row of pixels under the board.
    pub(super) fn bottom(self) -> usize {
        Self::TOP + self.rows * self.tile
    }

    pub(super) fn legend_line(self, line: usize) -> usize {
        self.bottom() + MARGIN + (line + 1) * LINE
    }

    /// Returns the pixels of a square. North is up, so a square's `y` counts from the bottom.
    pub(super) fn cell(self, Square { x, y }: Square) -> grid_image::Square {
        let (x, y) = (self.left + usize::from(x) * self.tile, self.bottom() - (usize::from(y) + 1) * self.tile);
        grid_image::Square { x, y, side: self.tile }
    }

    pub(super) fn middle(self, square: Square) -> (usize, usize) {
        let cell = self.cell(square);
        (cell.x + self.tile / 2, cell.y + self.tile / 2)
    }

    /// Returns the part of a square for one of `count` squirrels that share it.
    pub(super) fn part(self, square: Square, index: usize, count: usize) -> grid_image::Square {
        let cell = self.cell(square);
        let across = (count - 1).isqrt() + 1;
        let offset = |place: usize| place * self.tile / across;
        let side = (self.tile / across).max(1);
        grid_image::Square { x: cell.x + offset(index % across), y: cell.y + offset(index / across), side }
    }

    /// Returns the pixel at which a seat's route passes through a square. Each seat has its own lane, so that no route
    /// hides another.
    pub(super) fn lane(self, square: Square, seat: usize, seats: usize) -> (usize, usize) {
        // The lanes are offset along a slope that no king step follows, so they stay apart in every direction of
        // travel.
        let offset = |reach: usize| (self.tile - reach) / 2 + reach * (2 * seat + 1) / (2 * seats);
        let cell = self.cell(square);
        (cell.x + offset(self.tile * 2 / 3), cell.y + offset(self.tile / 3))
    }

    /// Returns the coordinates that have room for a label, along a side of `length` squares.
    pub(super) fn labels(self, length: usize) -> impl Iterator<Item = u16> {
        let room = (self.columns.max(self.rows).to_string().len() + 1) * GLYPH_WIDTH;
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| step * self.tile >= room).unwrap_or(100);
        (0..length as u16).step_by(step)
    }
}
