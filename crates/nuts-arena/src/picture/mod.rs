//! Draws a recorded game as a GIF, or its routes as a PNG.

mod art;
mod layout;
mod legend;
mod lettering;

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::io::{self, Write};
use std::num::{NonZeroU8, NonZeroU64};

use art::{FAINT, LAWN, NUT, PAPER, SEATS_BY_COLOUR, SHELL, TEXT, draw_figure, draw_squirrel, palette, seat_ink};
use grid_image::{Canvas, FrameRate, GLYPH_HEIGHT, GLYPH_WIDTH, Gif, SizeError};
use itertools::Itertools;
use layout::{Layout, MARGIN};
use legend::Legend;
pub use lettering::FONT_LICENCE;
use nuts_core::{Game, Seat, Square};

use crate::text::counted;
use crate::{Record, Summary};

/// A squirrel in a GIF trails a line through this many of its last moves.
const TRAIL: usize = 6;

/// Each seat's square at one moment, or `None` if it is out.
type Squares = Vec<Option<Square>>;

/// Draws one record, with north up.
#[derive(Debug)]
pub struct Painter<'a> {
    record: &'a Record,
    summary: Summary,
    layout: Layout,
    legend: Legend,
    /// The bare board and its coordinates.
    ground: Canvas,
}

impl<'a> Painter<'a> {
    /// Prepares to draw `record`. `tile` is a square's side in pixels, and by default the board fits in 1,024 pixels.
    pub fn new(record: &'a Record, tile: Option<NonZeroU8>) -> Result<Self, SizeError> {
        let layout = Layout::new(record.first.board(), tile);
        let summary = record.summary();
        let legend = Legend::new(&summary, layout);
        let mut ground = Canvas::new(layout.width(), layout.legend_line(legend.lines))?;
        ground.clear(PAPER);
        draw_lawn(&mut ground, layout);
        Ok(Self { record, summary, layout, legend, ground })
    }

    /// Writes a PNG of every route, with a dot for each eaten nut in the colour of the squirrel that ate it.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut canvas = self.ground.clone();
        let mut meals = Vec::new();
        let first = &self.record.first;
        let mut uneaten: HashSet<_> = first.board().nuts().iter().collect();
        let mut before = squares(first);
        let mut last_seen = vec![first.board().centre(); before.len()];
        self.record.replay(|game| {
            self.draw_steps(&mut canvas, &before, &squares(game));
            let mut arrivals = gather(squares(game));
            arrivals.retain(|square, _| uneaten.remove(square));
            meals.extend(arrivals);
            for (seen, seat) in last_seen.iter_mut().zip(game.seats()) {
                *seen = seat.square().unwrap_or(*seen);
            }
            before = squares(game);
            io::Result::Ok(())
        })?;
        self.draw_nuts(&mut canvas, self.record.game());
        for (square, eaters) in meals {
            self.draw_meal(&mut canvas, square, &eaters);
        }
        canvas.disc(self.layout.middle(first.board().centre()), self.layout.tile / 3, TEXT);
        self.draw_squirrels(&mut canvas, last_seen.into_iter().map(Some).collect());
        self.draw_words(&mut canvas, self.record.game());
        grid_image::write_png(out, &canvas, &palette(before.len()))
    }

    /// Writes a GIF of the start, one move in `every`, and the end. The callback `on_move` gets each move's number, to
    /// show progress.
    pub fn write_gif(
        &self,
        out: impl Write,
        every: NonZeroU64,
        rate: FrameRate,
        on_move: impl Fn(u64),
    ) -> io::Result<()> {
        let mut gif = Gif::start(out, &self.ground, &palette(self.summary.players.len()), rate)?;
        let mut trail = VecDeque::new();
        self.record.replay(|game| {
            on_move(game.moves());
            trail.truncate(TRAIL);
            trail.push_front(squares(game));
            if game.moves() % every != 0 && game.ending().is_none() {
                return Ok(());
            }
            let mut canvas = self.ground.clone();
            for (after, before) in trail.iter().zip(trail.iter().skip(1)) {
                self.draw_steps(&mut canvas, before, after);
            }
            self.draw_nuts(&mut canvas, game);
            self.draw_squirrels(&mut canvas, squares(game));
            self.draw_words(&mut canvas, game);
            gif.add(&canvas)
        })?;
        gif.finish()
    }

    fn draw_steps(&self, canvas: &mut Canvas, before: &Squares, after: &Squares) {
        let seats = before.len();
        let thickness = (self.layout.tile / if seats <= 4 { 12 } else { 18 }).max(1);
        for (seat, step) in before.iter().zip(after).enumerate() {
            if let (&Some(from), &Some(to)) = step {
                let [from, to] = [from, to].map(|square| self.layout.lane(square, seat, seats));
                canvas.line(from, to, thickness, seat_ink(seat));
            }
        }
    }

    fn draw_nuts(&self, canvas: &mut Canvas, game: &Game) {
        for &nut in game.board().nuts() {
            draw_figure(canvas, self.layout.cell(nut), NUT, SHELL);
        }
    }

    /// Draws a disc in the eater's colour, with a smaller disc inside it for each further eater.
    fn draw_meal(&self, canvas: &mut Canvas, square: Square, eaters: &[usize]) {
        let diameter = (self.layout.tile / 2).max(self.layout.tile.min(3));
        for (ring, &seat) in eaters.iter().enumerate() {
            canvas.disc(self.layout.middle(square), diameter * (eaters.len() - ring) / eaters.len(), seat_ink(seat));
        }
    }

    fn draw_squirrels(&self, canvas: &mut Canvas, squares: Squares) {
        let groups = gather(squares);
        for (&square, seats) in &groups {
            for (index, &seat) in seats.iter().enumerate() {
                draw_squirrel(canvas, self.layout.part(square, index, seats.len()), seat);
            }
        }
        if self.summary.players.len() > SEATS_BY_COLOUR {
            groups.iter().for_each(|(&square, seats)| self.draw_numbers(canvas, square, seats));
        }
    }

    /// Writes the numbers of the `seats` on one square, in a block that starts at its middle.
    fn draw_numbers(&self, canvas: &mut Canvas, square: Square, seats: &[usize]) {
        let digits = self.summary.players.len().to_string().len();
        let across = (seats.len() - 1).isqrt() + 1;
        let (width, height) = (digits * GLYPH_WIDTH + 2, GLYPH_HEIGHT);
        let (left, top) = self.layout.middle(square);
        // Near an edge the block is moved, so that it stays inside the picture and above the legend.
        let left = left.min(canvas.width().saturating_sub(across * width));
        let top = top.min(self.layout.legend_line(0).saturating_sub(seats.len().div_ceil(across) * height));
        for (index, &seat) in seats.iter().enumerate() {
            let (x, y) = (left + index % across * width, top + index / across * height);
            (x..x + width).cartesian_product(y..y + height).for_each(|pixel| canvas.dot(pixel, seat_ink(seat)));
            canvas.text((x + 1, y), &format!("{:digits$}", seat + 1), PAPER);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, game: &Game) {
        let headline = match game.ending() {
            Some(_) => self.summary.headline(),
            None => format!("Move {}: {} left", game.moves(), counted(game.board().nut_count(), "nut")),
        };
        canvas.text((MARGIN, MARGIN), &headline, TEXT);
        self.legend.draw(canvas, game);
    }
}

fn squares(game: &Game) -> Squares {
    game.seats().iter().map(Seat::square).collect()
}

/// Groups the seats by their squares.
fn gather(squares: Squares) -> BTreeMap<Square, Vec<usize>> {
    let mut seats = BTreeMap::<_, Vec<_>>::new();
    for (seat, square) in squares.into_iter().enumerate().filter_map(|(seat, square)| Some((seat, square?))) {
        seats.entry(square).or_default().push(seat);
    }
    seats
}

fn draw_lawn(canvas: &mut Canvas, layout: Layout) {
    for x in 0..layout.columns as u16 {
        for y in 0..layout.rows as u16 {
            canvas.fill(layout.cell(Square::new(x, y)), LAWN[usize::from(x + y) % 2]);
        }
    }
    for x in layout.labels(layout.columns) {
        let label = x.to_string();
        let (middle, _) = layout.middle(Square::new(x, 0));
        canvas.text((middle - label.len() * GLYPH_WIDTH / 2, layout.bottom() + 2), &label, FAINT);
    }
    for y in layout.labels(layout.rows) {
        let label = y.to_string();
        let square = Square::new(0, y);
        let left = layout.cell(square).x - MARGIN - label.len() * GLYPH_WIDTH;
        canvas.text((left, layout.middle(square).1 - GLYPH_HEIGHT / 2), &label, FAINT);
    }
}
