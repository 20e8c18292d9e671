//! Draws seat numbers beside the squirrels, when there are too many to tell apart by colour.

use std::collections::HashSet;

use grid_image::{Canvas, GLYPH_HEIGHT, GLYPH_WIDTH};
use nuts_core::Square;

use super::art::{PAPER, seat_ink};
use super::layout::Layout;

/// Divides the picture into a grid of places for tags. Each squirrel's tag takes the nearest place that no other tag or
/// squirrel covers, and a line joins the two.
pub(super) fn draw(canvas: &mut Canvas, layout: Layout, squares: &[Option<Square>]) {
    let (width, height) = (squares.len().to_string().len() * GLYPH_WIDTH + 3, GLYPH_HEIGHT + 1);
    let columns = canvas.width() / width;
    let rows = Layout::TOP.div_ceil(height)..layout.bottom().div_ceil(height);
    let place_of = |(x, y): (usize, usize)| (x / width, y / height);
    let middle_of = |(column, row): (usize, usize)| (column * width + width / 2, row * height + height / 2);

    let squirrels = || squares.iter().enumerate().filter_map(|(seat, square)| Some((seat, layout.middle((*square)?))));
    let body = layout.tile / 4;
    let corners =
        |(x, y): (usize, usize)| [x - body, x + body].into_iter().flat_map(move |x| [(x, y - body), (x, y + body)]);
    let mut taken: HashSet<_> = squirrels().flat_map(|(_, middle)| corners(middle)).map(place_of).collect();
    // Each squirrel covers up to four places and needs a fifth for its tag. This reach holds enough places for all,
    // even in a corner.
    let reach = (5 * squares.len()).isqrt() + 1;
    let mut tags = Vec::new();
    for (seat, (x, y)) in squirrels() {
        let (column, row) = place_of((x, y));
        let near = |middle: usize| middle.saturating_sub(reach)..=middle + reach;
        let places = near(column).flat_map(|column| near(row).map(move |row| (column, row)));
        let free = places.filter(|place| place.0 < columns && rows.contains(&place.1) && !taken.contains(place));
        let distance = |&place: &_| {
            let (tag_x, tag_y) = middle_of(place);
            tag_x.abs_diff(x).pow(2) + tag_y.abs_diff(y).pow(2)
        };
        // Only a board of a few pixels runs out of places.
        let Some(place) = free.min_by_key(distance) else { continue };
        taken.insert(place);
        canvas.line((x, y), middle_of(place), 1, seat_ink(seat));
        tags.push((seat, (place.0 * width, place.1 * height)));
    }
    for (seat, (left, top)) in tags {
        for (x, y) in (left..left + width - 1).flat_map(|x| (top..top + height - 1).map(move |y| (x, y))) {
            canvas.dot((x, y), seat_ink(seat));
        }
        let number = (seat + 1).to_string();
        canvas.text((left + (width - number.len() * GLYPH_WIDTH) / 2, top), &number, PAPER);
    }
}
