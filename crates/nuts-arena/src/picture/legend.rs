//! Each seat's number, colour, name and score, under the board.

use grid_image::{Canvas, GLYPH_WIDTH};
use nuts_core::Game;

use super::art::{SQUIRREL, TEXT, draw_squirrel};
use super::layout::{LINE, Layout, MARGIN};
use super::lettering::Lettering;
use crate::Summary;
use crate::text::{NAME_WIDTH, one_line, rounded, short_names, shortened};

/// With more seats than this, the legend has several columns, which leave no room for the reasons for going out.
const MAX_IN_ONE_COLUMN: usize = 24;
const NARROWEST_COLUMN: usize = 30 * GLYPH_WIDTH;
/// A glyph beyond Latin-1 takes this many pixels for each column of a terminal.
const WIDEST_GLYPH: usize = 8;

#[derive(Debug)]
pub(super) struct Legend {
    layout: Layout,
    column_width: usize,
    pub(super) lines: usize,
    names: Vec<String>,
    /// The text that replaces each seat's score once it is out.
    outs: Vec<String>,
    lettering: Lettering,
}

impl Legend {
    pub(super) fn new(summary: &Summary, layout: Layout) -> Self {
        let players = &summary.players;
        let width = layout.width() - MARGIN;
        let columns = if players.len() <= MAX_IN_ONE_COLUMN { 1 } else { width / NARROWEST_COLUMN };
        let column_width = width / columns;
        let name_width = (column_width / 2 / WIDEST_GLYPH).min(NAME_WIDTH);
        let names = short_names(players.iter().map(|player| &player.name), name_width);
        let outs = players.iter().map(|player| match &player.out {
            Some(out) if columns == 1 => one_line(&shortened(&format!("out on {out}"), width / GLYPH_WIDTH)),
            _ => "out".to_owned(),
        });
        let outs: Vec<_> = outs.collect();
        let lettering = Lettering::for_texts(names.iter().chain(&outs));
        Self { layout, column_width, lines: players.len().div_ceil(columns), names, outs, lettering }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let digits = self.names.len().to_string().len();
        let name_start = LINE + (digits + 1) * GLYPH_WIDTH;
        let widest = self.names.iter().map(|name| self.lettering.width(name)).max().unwrap_or(0);
        let result_start = name_start + widest + 2 * GLYPH_WIDTH;
        for (number, seat) in game.seats().iter().enumerate() {
            let x = MARGIN + number / self.lines * self.column_width;
            let y = self.layout.legend_line(number % self.lines);
            let result = if seat.out().is_some() { &self.outs[number] } else { &rounded(seat.score()) };
            draw_squirrel(canvas, grid_image::Square { x, y, side: SQUIRREL.len() }, number);
            canvas.text((x + LINE, y), &format!("{:digits$}", number + 1), TEXT);
            self.lettering.write(canvas, (x + name_start, y), widest, &self.names[number], TEXT);
            let room = self.column_width.saturating_sub(result_start + MARGIN);
            self.lettering.write(canvas, (x + result_start, y), room, result, TEXT);
        }
    }
}
