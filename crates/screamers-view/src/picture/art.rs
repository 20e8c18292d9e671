//! How ground and animals look.

use grid_image::{Canvas, Ink, Rgb, SizeError, Sprite, Square};
use screamers_core::{Animal, Tile};

/// What a tile shows. The number is also its flat colour's ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Wolf,
    Sheep,
    Carcass,
    Grass,
    Soil,
}

/// The letter that the sprites use for each colour. The first five are the kinds', far apart in brightness.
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

/// The smallest tile, in pixels, that has room for a drawing.
pub(super) const SMALLEST_DRAWING: usize = 8;

impl Kind {
    pub(super) const ALL: [Self; 5] = [Self::Wolf, Self::Sheep, Self::Carcass, Self::Grass, Self::Soil];

    /// The kind behind a symbol of the printed grid.
    pub(super) fn of_symbol(symbol: u8) -> Self {
        match symbol {
            b'W' => Self::Wolf,
            b'S' => Self::Sheep,
            b'*' => Self::Carcass,
            b'#' => Self::Grass,
            _ => Self::Soil,
        }
    }

    pub(super) fn of_tile(tile: Tile) -> Self {
        match tile {
            Tile::Soil { .. } => Self::Soil,
            Tile::Grass => Self::Grass,
            Tile::Carcass => Self::Carcass,
        }
    }

    pub(super) fn of_animal(animal: Animal) -> Self {
        match animal {
            Animal::Sheep { .. } => Self::Sheep,
            Animal::Wolf { .. } => Self::Wolf,
        }
    }

    pub(super) fn ink(self) -> Ink {
        self as Ink
    }

    /// Draws this kind on its ground, which for a kind of ground is itself.
    pub(super) fn draw_on(self, ground: Self, canvas: &mut Canvas, square: Square) {
        canvas.fill(square, ground.ink());
        self.stamp(canvas, square);
    }

    /// Draws this kind over whatever is there.
    pub(super) fn stamp(self, canvas: &mut Canvas, square: Square) {
        let inks: Vec<_> = COLOURS.iter().zip(0..).map(|(&(letter, _), ink)| (letter, ink)).collect();
        let (large, small) = self.drawings();
        let rows = if square.side >= large.len() { &large[..] } else { &small[..] };
        canvas.stamp(square, Sprite { rows, inks: &inks });
    }

    #[rustfmt::skip]
    fn drawings(self) -> (&'static [&'static str; 16], &'static [&'static str; SMALLEST_DRAWING]) {
        match self {
            // Wolves run east.
            Self::Wolf => (&[
                "................",
                "........#.#.....",
                ".......#f#f#....",
                ".......#ffff#...",
                "......#fffyf####",
                "...####ffffffff#",
                "..#ffffffppw#w#.",
                ".#ffffffpp##.#..",
                "#ff#ffffpppp#...",
                "#ff#fffffpp#....",
                "#fp#ffffffp#....",
                "#p##ff###ff#....",
                ".#.#f#..#ff#....",
                "...#f#...#f#....",
                "...#pp#..#pp#...",
                "...####..####...",
            ], &[
                "....#.#.",
                "....###.",
                "#...#y##",
                "########",
                ".#####p.",
                ".#####..",
                ".#...#..",
                ".#...#..",
            ]),
            // Sheep walk south, towards the viewer.
            Self::Sheep => (&[
                "................",
                ".....kk..kk.....",
                "...kkwwkkwwkk...",
                "..kwwwwwwwwwwk..",
                ".kwwwwwwwwwwwwk.",
                ".kwwwwwwwwwwwwk.",
                "kwwwwwkkkkwwwwwk",
                "kwwkkkkkkkkkkwwk",
                ".kwkwkwkkwkwkwk.",
                "kwwwwkkkkkkwwwwk",
                "kbwwwbkkkkbwwwbk",
                ".kbwwbkkkkbwwbk.",
                "..kbbwbbbbwbbk..",
                "...kkkkbbkkkk...",
                "....kk.kk.kk....",
                "....kk....kk....",
            ], &[
                "..wwww..",
                ".wwwwww.",
                "wwkkkkww",
                "wwwkkwww",
                "wwwkkwww",
                ".wwwwww.",
                "..k..k..",
                "..k..k..",
            ]),
            Self::Carcass => (&[
                "................",
                "................",
                ".....bbbbbb.....",
                "....bbbbbbbb....",
                "....bbbbbbbb....",
                "....bccbbccb....",
                "....bccbbccb....",
                "....bbbccbbb....",
                "..b..bbbbbb..b..",
                ".bbb.bcbbcb.bbb.",
                "....b......b....",
                ".....bbbbbb.....",
                "....bb....bb....",
                ".bbb........bbb.",
                "..b..........b..",
                "................",
            ], &[
                "........",
                ".b....b.",
                "..b..b..",
                "...bb...",
                "...bb...",
                "..b..b..",
                ".b....b.",
                "........",
            ]),
            Self::Grass => (&[
                "................",
                "................",
                "....l...........",
                "..l.g.l.........",
                "..g.g.g.........",
                "...ggg......l...",
                "............g...",
                "................",
                "................",
                "...........l....",
                ".........l.g.l..",
                "...l.....g.g.g..",
                "...g......ggg...",
                "................",
                "................",
                "................",
            ], &[
                "........",
                ".g.g....",
                "..g.....",
                "........",
                "........",
                "....g.g.",
                ".....g..",
                "........",
            ]),
            Self::Soil => (&[
                "................",
                "................",
                "..........s.....",
                "...ss...........",
                "................",
                "................",
                "................",
                "........ss......",
                "................",
                "..s..........s..",
                "................",
                "................",
                "......s.........",
                "...........ss...",
                "................",
                "................",
            ], &[
                "........",
                ".....s..",
                "........",
                "........",
                "..s.....",
                "........",
                "......s.",
                "........",
            ]),
        }
    }
}

/// Every kind on every ground, drawn once at one size.
#[derive(Debug)]
pub(super) struct Tiles(Vec<Canvas>);

impl Tiles {
    pub(super) fn new(side: usize) -> Result<Self, SizeError> {
        let mut tiles = Vec::new();
        for kind in Kind::ALL {
            for ground in Kind::ALL {
                let mut tile = Canvas::new(side, side)?;
                kind.draw_on(ground, &mut tile, Square { x: 0, y: 0, side });
                tiles.push(tile);
            }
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
        for (large, small) in Kind::ALL.map(Kind::drawings) {
            for rows in [&large[..], &small[..]] {
                assert!(rows.iter().all(|row| row.len() == rows.len()), "{rows:#?}");
                let known = |letter| letter == b'.' || COLOURS.iter().any(|&(known, _)| known == letter);
                assert!(rows.concat().bytes().all(known), "{rows:#?}");
            }
        }
    }
}
