//! Part of a world, as pixels for a screen.

use std::num::NonZeroU8;
use std::ops::Range;

use grid_image::{Canvas, SizeError, Square};
use screamers_core::{Position, World};

use super::art::{COLOURS, Kind, Tiles};

/// The tiles that a screen shows, which must lie inside the world.
///
/// Its methods return four bytes a pixel (red, green, blue and alpha), row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The visible rows.
    pub rows: Range<usize>,
    /// The visible columns.
    pub columns: Range<usize>,
}

impl Viewport {
    /// Draws in plain colours. Each pixel covers a square of `block` by `block` tiles, and has their mean colour.
    pub fn flat(&self, world: &World, block: NonZeroU8) -> Vec<u8> {
        let block = usize::from(block.get());
        let colours: [_; 256] = std::array::from_fn(|symbol| opaque(Kind::of_symbol(symbol as u8).ink()));
        let wide_colours = colours.map(|colour| colour.map(u32::from));
        let width = self.columns.len().div_ceil(block);
        let mut pixels = Vec::with_capacity(self.rows.len().div_ceil(block) * width);
        let mut symbols = Vec::new();
        let mut column_sums = vec![[0; 4]; self.columns.len()];
        for (row, rows_done) in self.rows.clone().zip(1..) {
            symbols.clear();
            world.write_row(row, &mut symbols);
            let symbols = &symbols[self.columns.clone()];
            if block == 1 {
                pixels.extend(symbols.iter().map(|&symbol| colours[usize::from(symbol)]));
                continue;
            }
            for (sum, &symbol) in column_sums.iter_mut().zip(symbols) {
                *sum = add(*sum, wide_colours[usize::from(symbol)]);
            }
            if rows_done % block == 0 || rows_done == self.rows.len() {
                pixels.extend(column_sums.chunks(block).map(|sums| mean(sums.iter().copied().fold([0; 4], add))));
                column_sums.fill([0; 4]);
            }
        }
        pixels.into_flattened()
    }

    /// Draws sprites of `side` pixels a tile. Each animal is shifted `stride` pixels towards its next tile, so that the
    /// caller can animate a move.
    pub fn drawn(&self, world: &World, side: usize, stride: usize) -> Result<Vec<u8>, SizeError> {
        // An extra row in the north and an extra column in the west hold the animals that are walking into view. They
        // wrap round the world's edges, and are cut off at the end.
        let with_margin = |range: &Range<usize>, size: usize| {
            (range.start..=range.end).map(move |index| (index + size - 1) % size).zip((0..).step_by(side))
        };
        let mut canvas = Canvas::new((self.columns.len() + 1) * side, (self.rows.len() + 1) * side)?;
        let tiles = Tiles::new(side)?;
        let (mut sheep, mut wolves) = (Vec::new(), Vec::new());
        for (row, y) in with_margin(&self.rows, world.rows()) {
            for (column, x) in with_margin(&self.columns, world.columns()) {
                let position = Position { row, column };
                let ground = Kind::of_ground(world, position);
                let mut kind = ground;
                match world.animal(position).map(|animal| Kind::of_symbol(animal.symbol() as u8)) {
                    Some(animal) if stride == 0 => kind = animal,
                    Some(Kind::Wolf) => wolves.push(Square { x: x + stride, y, side }),
                    Some(_) => sheep.push(Square { x, y: y + stride, side }),
                    None => {}
                }
                canvas.paste((x, y), tiles.get(kind, ground));
            }
        }
        sheep.into_iter().for_each(|square| Kind::Sheep.stamp(&mut canvas, square));
        wolves.into_iter().for_each(|square| Kind::Wolf.stamp(&mut canvas, square));

        let colours: [_; 256] = std::array::from_fn(|ink| opaque((ink % COLOURS.len()) as u8));
        let mut pixels = Vec::with_capacity(canvas.pixels().len());
        for line in canvas.pixels().chunks_exact(canvas.width()).skip(side) {
            pixels.extend(line[side..].iter().map(|&ink| colours[usize::from(ink)]));
        }
        Ok(pixels.into_flattened())
    }
}

fn add(one: [u32; 4], other: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|channel| one[channel] + other[channel])
}

/// Divides a sum of opaque colours by their number, which it works out from the sum of their alpha channels.
fn mean(sum @ [.., alpha]: [u32; 4]) -> [u8; 4] {
    let tiles = alpha / 255;
    sum.map(|channel| (channel / tiles) as u8)
}

fn opaque(ink: u8) -> [u8; 4] {
    let (_, [red, green, blue]) = COLOURS[usize::from(ink)];
    [red, green, blue, u8::MAX]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_picture_has_a_pixel_for_each_tile_in_view() {
        let world = "...\n.SW\n...".parse().unwrap();
        let pixels = Viewport { rows: 1..3, columns: 1..3 }.flat(&world, NonZeroU8::MIN);
        let kinds = [Kind::Sheep, Kind::Wolf, Kind::Soil, Kind::Soil];
        assert_eq!(pixels, kinds.map(|kind| opaque(kind.ink())).as_flattened());
    }

    #[test]
    fn a_block_is_the_mean_of_its_tiles_even_where_the_edge_cuts_it() {
        let world = "SWW\nWSW\nSSS".parse().unwrap();
        let pixels = Viewport { rows: 0..3, columns: 0..3 }.flat(&world, NonZeroU8::new(2).unwrap());
        let [sheep, wolf] = [Kind::Sheep, Kind::Wolf].map(|kind| opaque(kind.ink()));
        assert_eq!(pixels[4..], *[wolf, sheep, sheep].as_flattened());
        assert!((0..4).all(|channel| pixels[channel].abs_diff(sheep[channel].midpoint(wolf[channel])) <= 1));
    }

    #[test]
    fn a_whole_stride_shows_the_next_turn_round_the_edges_too() {
        let world: World = "S.W\n...\n.S.".parse().unwrap();
        let mut next = world.clone();
        next.tick();
        for viewport in [Viewport { rows: 0..3, columns: 0..3 }, Viewport { rows: 1..2, columns: 0..2 }] {
            // The specks of the soil show around an animal that walks, and not around one that stands.
            let plain = |pixels: Vec<u8>| -> Vec<_> {
                let speck = opaque(COLOURS.iter().position(|&(letter, _)| letter == b's').unwrap() as u8);
                let soil = opaque(Kind::Soil.ink());
                pixels.as_chunks().0.iter().map(|&pixel| if pixel == speck { soil } else { pixel }).collect()
            };
            let arrived = plain(viewport.drawn(&world, 16, 16).unwrap());
            assert_eq!(arrived.len(), viewport.rows.len() * viewport.columns.len() * 16 * 16);
            assert!(arrived == plain(viewport.drawn(&next, 16, 0).unwrap()));
            assert!(arrived != plain(viewport.drawn(&world, 16, 0).unwrap()));
        }
    }
}
