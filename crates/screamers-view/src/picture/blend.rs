//! Draws a world that has more tiles than the picture has pixels.

use std::collections::HashMap;
use std::ops::Range;

use grid_image::{Canvas, Ink, Rgb};
use itertools::Itertools;
use screamers_core::World;

use super::art::{COLOURS, Kind};

/// A pixel mixes the colours of the five kinds in this many equal parts. Six parts make 210 mixtures, and seven would
/// overflow a GIF's palette of 256.
const PARTS: usize = 6;

/// A number for each [`Kind`]: either its tiles under a pixel, or its parts of that pixel's colour.
type Amounts = [usize; Kind::ALL.len()];

/// Colours each pixel by the tiles under it.
pub(super) struct Blender {
    inks: HashMap<Amounts, Ink>,
}

impl Blender {
    /// Adds every mixture to the palette.
    pub(super) fn new(palette: &mut Vec<Rgb>) -> Self {
        let mut inks = HashMap::new();
        for mixture in Kind::ALL.into_iter().combinations_with_replacement(PARTS) {
            let parts = Kind::ALL.map(|kind| mixture.iter().filter(|&&part| part == kind).count());
            let sum =
                |rgb: usize| mixture.iter().map(|&part| usize::from(COLOURS[part as usize].1[rgb])).sum::<usize>();
            inks.insert(parts, palette.len() as Ink);
            palette.push([0, 1, 2].map(|rgb| (sum(rgb) / PARTS) as u8));
        }
        Self { inks }
    }

    /// Draws the world over `width` by `height` pixels, with the top left corner at `(left, 0)`.
    pub(super) fn draw(&self, world: &World, canvas: &mut Canvas, left: usize, (width, height): (usize, usize)) {
        // Kinds come from a table, because a branch on each tile of a random world is mostly mispredicted.
        let kinds: [Kind; 256] = std::array::from_fn(|symbol| Kind::of_symbol(symbol as u8));
        let spans: Vec<_> = (0..width).map(|x| under(x, width, world.columns())).collect();
        let mut symbols = Vec::new();
        for y in 0..height {
            let mut pixels = vec![Amounts::default(); width];
            for row in under(y, height, world.rows()) {
                symbols.clear();
                world.write_row(row, &mut symbols);
                for (tiles, span) in pixels.iter_mut().zip(&spans) {
                    for &symbol in &symbols[span.clone()] {
                        tiles[kinds[usize::from(symbol)] as usize] += 1;
                    }
                }
            }
            for (x, tiles) in pixels.into_iter().enumerate() {
                canvas.dot((left + x, y), self.inks[&parts(tiles)]);
            }
        }
    }
}

/// Returns the rows or columns that lie under a pixel. There is at least one, even where a thin world is stretched.
fn under(pixel: usize, pixels: usize, tiles: usize) -> Range<usize> {
    let start = pixel * tiles / pixels;
    start..((pixel + 1) * tiles / pixels).max(start + 1)
}

/// Rounds the numbers of tiles to [`PARTS`] parts in all. Any animal gets a part, so that a lone one does not vanish.
fn parts(tiles: Amounts) -> Amounts {
    let (mut tiles_left, mut parts_left) = (tiles.iter().sum::<usize>(), PARTS);
    // The kinds take their parts in order, the wolves first, so those must leave a part for any sheep.
    Kind::ALL.map(|kind| {
        let count = tiles[kind as usize];
        if count == 0 {
            return 0;
        }
        let nearest = (count * parts_left + tiles_left / 2) / tiles_left;
        let part = match kind {
            Kind::Wolf => nearest.clamp(1, PARTS - tiles[Kind::Sheep as usize].min(1)),
            Kind::Sheep => nearest.max(1),
            _ => nearest,
        };
        tiles_left -= count;
        parts_left -= part;
        part
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_rounded_but_no_animal_is_lost() {
        assert_eq!(parts([0, 0, 10, 21, 29]), [0, 0, 1, 2, 3]);
        assert_eq!(parts([0, 0, 1, 99, 0]), [0, 0, 0, 6, 0]);
        assert_eq!(parts([1, 1, 0, 0, 9999]), [1, 1, 0, 0, 4]);
        assert_eq!(parts([9999, 1, 0, 0, 1]), [5, 1, 0, 0, 0]);
    }

    #[test]
    fn any_tiles_make_a_mixture_that_is_in_the_palette() {
        let mut palette = COLOURS.map(|(_, colour)| colour).to_vec();
        let blender = Blender::new(&mut palette);
        assert!(palette.len() <= 256);
        for digits in 1..5usize.pow(5) {
            let tiles = Kind::ALL.map(|kind| [0, 1, 2, 7, 100][digits / 5usize.pow(kind as u32) % 5]);
            assert!(blender.inks.contains_key(&parts(tiles)), "{tiles:?}");
        }
    }
}
