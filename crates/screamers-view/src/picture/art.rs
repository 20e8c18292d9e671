//! How ground and animals look.

use grid_image::{Canvas, Ink, Rgb, SizeError, Sprite, Square};
use itertools::iproduct;
use screamers_core::{Position, Tile, World};

/// What a tile shows. A kind's discriminant is also the index of its plain colour in [`COLOURS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Wolf,
    Sheep,
    Carcass,
    Grass,
    Soil,
}

/// The palette, with the letter that stands for each colour in the sprites. The first five are the plain colours of the
/// kinds. They differ strongly in brightness, so that a picture can be read without colour vision.
pub(super) const COLOURS: [(u8, Rgb); 14] = [
    (b'#', [24, 24, 32]),
    (b'w', [253, 251, 245]),
    (b'C', [112, 66, 60]),
    (b'G', [94, 158, 72]),
    (b'S', [214, 184, 134]),
    (b'c', [84, 48, 46]),
    (b'g', [66, 128, 56]),
    (b'l', [138, 192, 96]),
    (b's', [190, 158, 110]),
    (b'b', [214, 204, 188]),
    (b'f', [104, 112, 130]),
    (b'p', [168, 176, 190]),
    (b'y', [255, 206, 64]),
    (b'k', [66, 60, 66]),
];

pub(super) const BACKGROUND: Ink = Kind::Wolf as Ink;
pub(super) const LETTERING: Ink = Kind::Sheep as Ink;

/// A sprite sheet, in the order of the kinds. The wolf runs east, and the sheep walks south, towards the viewer.
const LARGE: [&str; 16] = [
    "................ ................ ................ ................ ................",
    "........#.#..... .....kk..kk..... ................ ................ ................",
    ".......#f#f#.... ...kkwwkkwwkk... .....bbbbbb..... ....l........... ..........s.....",
    ".......#ffff#... ..kwwwwwwwwwwk.. ....bbbbbbbb.... ..l.g.l......... ...ss...........",
    "......#fffyf#### .kwwwwwwwwwwwwk. ....bbbbbbbb.... ..g.g.g......... ................",
    "...####ffffffff# .kwwwwwwwwwwwwk. ....bccbbccb.... ...ggg......l... ................",
    "..#ffffffppw#w#. kwwwwwkkkkwwwwwk ....bccbbccb.... ............g... ................",
    ".#ffffffpp##.#.. kwwkkkkkkkkkkwwk ....bbbccbbb.... ................ ........ss......",
    "#ff#ffffpppp#... .kwkwkwkkwkwkwk. ..b..bbbbbb..b.. ................ ................",
    "#ff#fffffpp#.... kwwwwkkkkkkwwwwk .bbb.bcbbcb.bbb. ...........l.... ..s..........s..",
    "#fp#ffffffp#.... kbwwwbkkkkbwwwbk ....b......b.... .........l.g.l.. ................",
    "#p##ff###ff#.... .kbwwbkkkkbwwbk. .....bbbbbb..... ...l.....g.g.g.. ................",
    ".#.#f#..#ff#.... ..kbbwbbbbwbbk.. ....bb....bb.... ...g......ggg... ......s.........",
    "...#f#...#f#.... ...kkkkbbkkkk... .bbb........bbb. ................ ...........ss...",
    "...#pp#..#pp#... ....kk.kk.kk.... ..b..........b.. ................ ................",
    "...####..####... ....kk....kk.... ................ ................ ................",
];
/// The sprite sheet for tiles of under 16 pixels.
const SMALL: [&str; SMALLEST_DRAWING] = [
    "....#.#. ..wwww.. ........ ........ ........",
    "....###. .wwwwww. .b....b. .g.g.... .....s..",
    "#...#y## wwkkkkww ..b..b.. ..g..... ........",
    "######## wwwkkwww ...bb... ........ ........",
    ".#####p. wwwkkwww ...bb... ........ ..s.....",
    ".#####.. .wwwwww. ..b..b.. ....g.g. ........",
    ".#...#.. ..k..k.. .b....b. .....g.. ......s.",
    ".#...#.. ..k..k.. ........ ........ ........",
];
/// The smallest tile, in pixels, that has room for a drawing.
pub(super) const SMALLEST_DRAWING: usize = 8;

impl Kind {
    pub(super) const ALL: [Self; 5] = [Self::Wolf, Self::Sheep, Self::Carcass, Self::Grass, Self::Soil];

    /// Returns the kind that a symbol of the printed grid stands for.
    pub(super) fn of_symbol(symbol: u8) -> Self {
        match symbol {
            b'W' => Self::Wolf,
            b'S' => Self::Sheep,
            b'*' => Self::Carcass,
            b'#' => Self::Grass,
            _ => Self::Soil,
        }
    }

    pub(super) fn of_ground(world: &World, position: Position) -> Self {
        Self::of_symbol(world.tile(position).map_or('.', Tile::symbol) as u8)
    }

    pub(super) fn ink(self) -> Ink {
        self as Ink
    }

    /// Draws this kind on `ground`. For a tile without an animal the two are equal. A tile that is too small for a
    /// drawing gets the kind's plain colour.
    pub(super) fn draw_on(self, ground: Self, canvas: &mut Canvas, square: Square) {
        if square.side < SMALLEST_DRAWING {
            return canvas.fill(square, self.ink());
        }
        canvas.fill(square, ground.ink());
        self.stamp(canvas, square);
    }

    /// Draws only this kind's sprite, so that the canvas shows through around it.
    pub(super) fn stamp(self, canvas: &mut Canvas, square: Square) {
        let inks: Vec<_> = COLOURS.iter().zip(0..).map(|(&(letter, _), ink)| (letter, ink)).collect();
        let sheet = if square.side >= LARGE.len() { &LARGE[..] } else { &SMALL };
        let rows: Vec<_> = sheet.iter().filter_map(|row| row.split(' ').nth(self as usize)).collect();
        canvas.stamp(square, Sprite { rows: &rows, inks: &inks });
    }
}

/// A cache of every kind on every ground at one size, because copying a tile is much faster than drawing it.
pub(super) struct Tiles(Vec<Canvas>);

impl Tiles {
    pub(super) fn new(side: usize) -> Result<Self, SizeError> {
        let mut tiles = vec![Canvas::new(side, side)?; Kind::ALL.len().pow(2)];
        for (tile, (kind, ground)) in tiles.iter_mut().zip(iproduct!(Kind::ALL, Kind::ALL)) {
            kind.draw_on(ground, tile, Square { x: 0, y: 0, side });
        }
        Ok(Self(tiles))
    }

    pub(super) fn get(&self, kind: Kind, ground: Kind) -> &Canvas {
        &self.0[kind as usize * Kind::ALL.len() + ground as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_square_and_uses_known_colours() {
        let is_known = |letter| letter == b'.' || COLOURS.iter().any(|&(known, _)| known == letter);
        for sheet in [&LARGE[..], &SMALL] {
            let is_right = |drawn: &&str| drawn.len() == sheet.len() && drawn.bytes().all(is_known);
            assert!(sheet.iter().all(|row| row.split(' ').filter(is_right).count() == Kind::ALL.len()));
        }
    }
}
