//! Colours and sprites.

use grid_image::{Canvas, Ink, Rgb, Sprite, Square};

pub(super) const PAPER: Ink = 0;
pub(super) const TEXT: Ink = 1;
pub(super) const LAWN: [Ink; 2] = [2, 3];
pub(super) const SHELL: Ink = 4;
const CAP: Ink = 5;
pub(super) const FAINT: Ink = 6;
const FIRST_SEAT: usize = 7;

const PALETTE: [Rgb; 17] = [
    [255, 255, 255],
    [33, 33, 33],
    [238, 244, 226],
    [227, 236, 211],
    [196, 146, 78],
    [104, 68, 36],
    [120, 120, 120],
    // The seats' colours follow. Colour-blind people can tell the first few apart too.
    [213, 62, 0],
    [0, 102, 190],
    [0, 148, 108],
    [200, 85, 170],
    [226, 165, 0],
    [70, 180, 233],
    [96, 52, 168],
    [70, 70, 70],
    [128, 160, 0],
    [140, 16, 56],
];

/// The number of seats whose colours are easy to tell apart. With more seats, the squirrels also wear their numbers.
pub(super) const SEATS_BY_COLOUR: usize = PALETTE.len() - FIRST_SEAT;
/// The number of seats that a palette of 256 colours has room for.
const MAX_COLOURS: usize = 256 - FIRST_SEAT;

/// Returns the palette for this many seats. The colours beyond [`PALETTE`] are scattered among those that are dark
/// enough for the pale lawn, and for the white digits drawn on them.
pub(super) fn palette(seats: usize) -> Vec<Rgb> {
    let scattered = |seat: usize| [(73, 211), (97, 157), (59, 251)].map(|(step, limit)| (seat * step % limit) as u8);
    PALETTE.into_iter().chain((SEATS_BY_COLOUR..seats.min(MAX_COLOURS)).map(scattered)).collect()
}

pub(super) fn seat_ink(seat: usize) -> Ink {
    (FIRST_SEAT + seat % MAX_COLOURS) as Ink
}

/// On a square of fewer pixels a side than this, a sprite cannot be recognised.
const SMALLEST_SPRITE: usize = 10;

pub(super) const NUT: Sprite = Sprite {
    rows: &[
        "............",
        "......c.....",
        ".....cc.....",
        "...cccccc...",
        "..cccccccc..",
        "..cccccccc..",
        "...ssssss...",
        "...ssssss...",
        "...ssssss...",
        "....ssss....",
        ".....ss.....",
        "............",
    ],
    inks: &[(b'c', CAP), (b's', SHELL)],
};

/// `f` is fur and `e` the eye.
pub(super) const SQUIRREL: &[&str] = &[
    ".fff....f...",
    "fffff...ff..",
    "fffff..ffff.",
    "f.fff..ffeff",
    "..fff..fffff",
    ".fff..ffff..",
    ".fff.ffffff.",
    ".ff.fffff.f.",
    ".ff.fffff...",
    ".ffffffff...",
    "..fffffff...",
    "....fffffff.",
];

pub(super) fn draw_squirrel(canvas: &mut Canvas, place: Square, seat: usize) {
    let fur = seat_ink(seat);
    draw_figure(canvas, place, Sprite { rows: SQUIRREL, inks: &[(b'f', fur), (b'e', PAPER)] }, fur);
}

/// Draws the sprite, or a block of `ink` if the place is too small for it.
pub(super) fn draw_figure(canvas: &mut Canvas, place: Square, sprite: Sprite<'_>, ink: Ink) {
    if place.side < SMALLEST_SPRITE { canvas.fill(place, ink) } else { canvas.stamp(place, sprite) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_inks_of_the_largest_palette_are_alike() {
        assert_eq!(palette(256).into_iter().collect::<HashSet<_>>().len(), 256);
        assert_eq!(palette(2), PALETTE);
    }
}
