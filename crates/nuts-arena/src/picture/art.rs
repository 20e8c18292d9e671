//! Colours and sprites.

use grid_image::{Ink, Rgb, Sprite};

pub(super) const PAPER: Ink = 0;
pub(super) const TEXT: Ink = 1;
pub(super) const LAWN: [Ink; 2] = [2, 3];
pub(super) const SHELL: Ink = 4;
const CAP: Ink = 5;
pub(super) const FAINT: Ink = 6;
const FIRST_SEAT: usize = 7;

pub(super) const PALETTE: [Rgb; 17] = [
    [255, 255, 255],
    [33, 33, 33],
    [238, 244, 226],
    [227, 236, 211],
    [196, 146, 78],
    [104, 68, 36],
    [120, 120, 120],
    // The seats. The first ones also differ to the colour-blind.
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

/// Colours repeat after the tenth seat.
pub(super) fn seat_ink(seat: usize) -> Ink {
    (FIRST_SEAT + seat % (PALETTE.len() - FIRST_SEAT)) as Ink
}

/// Below this side in pixels, a sprite is a smudge.
pub(super) const SMALLEST_SPRITE: usize = 10;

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
