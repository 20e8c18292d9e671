//! Reading and editing all tiles of a [`Bitmap`] at once. Callers check that the values are valid under the rules.

use super::bitmap::Bitmap;
use super::field::{Field, with_constant};
use super::layout::Fields;
use super::planes::Planes;
use super::tiles;
use crate::engine::simd::counter::{nonzero, subtract_digit};
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, Words};
use crate::{Animal, Tile};

impl Planes {
    /// Returns the tiles on which at least one of `fields` is not zero.
    pub(crate) fn tiles_in(&self, fields: &[Field<&[u64]>]) -> Bitmap {
        let mut bitmap = Bitmap::empty(self.rows(), self.columns());
        fields.iter().for_each(|field| add_tiles(self.layout.level, field, None, &mut bitmap));
        bitmap
    }

    /// Returns the animals whose hunger is at least `turns`.
    pub(crate) fn hungry(&self, turns: u8) -> Bitmap {
        let (fields, rules, level) = (self.fields(), self.rules(), self.layout.level);
        let mut bitmap = Bitmap::empty(self.rows(), self.columns());
        // A field holds the turns that an animal has left, which is its starvation time minus its hunger.
        add_tiles(level, &fields.sheep, Some(rules.sheep_starvation().saturating_sub(turns)), &mut bitmap);
        add_tiles(level, &fields.wolves, Some(rules.wolf_starvation().saturating_sub(turns)), &mut bitmap);
        bitmap
    }

    pub(crate) fn set_tiles(&mut self, tiles: &Bitmap, tile: Tile) {
        let level = self.layout.level;
        let Fields { soil, carcass, .. } = self.fields_mut();
        put_in_field(level, soil, tiles, tiles::timer(tile));
        put_in_field(level, carcass, tiles, (tile == Tile::Carcass).into());
    }

    pub(crate) fn set_animals(&mut self, tiles: &Bitmap, animal: Option<Animal>) {
        let level = self.layout.level;
        let (sheep_life, wolf_life) = tiles::lives(animal, self.rules());
        put_in_field(level, self.fields_mut().sheep, tiles, sheep_life);
        if wolf_life != 0 {
            put_in_field(level, self.wolves_mut_on(tiles.lanes()), tiles, wolf_life);
        } else if self.has_wolves() {
            // Removing wolves adds none, so no row needs to be flagged.
            put_in_field(level, self.wolves_mut(0..0), tiles, 0);
        }
    }
}

/// Adds to `bitmap` the tiles on which `field` is not zero, and not above `limit` if there is one.
#[inline(never)]
fn add_tiles(level: Level, field: &Field<&[u64]>, limit: Option<u8>, bitmap: &mut Bitmap) {
    let digits = field.digits;
    let (northern, southern) = bitmap.lanes_mut().split_at_mut(field.wrapped_lanes());
    for (words, tiles) in field.north_and_south().into_iter().zip([northern, southern]) {
        on_cpu!(level, cpu => with_constant!(digits => {
            for (counter, tiles) in words.as_chunks().0.chunks_exact(digits).zip(&mut *tiles) {
                let too_high = match limit {
                    Some(limit) => above(cpu, counter, limit),
                    None => cpu.empty(),
                };
                *tiles = (cpu.load(*tiles) | nonzero(cpu, counter) & !too_high).words();
            }
        }));
    }
}

/// Returns the tiles whose number is above `limit`, which are those on which subtracting it from `limit` ends in a
/// borrow.
#[inline(always)]
fn above<C: Cpu>(cpu: C, counter: &[Words], limit: u8) -> C::Lane {
    let mut borrow = cpu.empty();
    for (digit, &plane) in counter.iter().enumerate() {
        subtract_digit(cpu.digit_of(limit, digit), cpu.load(plane), &mut borrow);
    }
    borrow
}

/// Gives `value` to every tile of `field` that is set in `tiles`.
#[inline(never)]
fn put_in_field(level: Level, field: Field<&mut [u64]>, tiles: &Bitmap, value: u8) {
    let digits = field.digits;
    let (northern, southern) = tiles.lanes().split_at(field.wrapped_lanes());
    let (south, north) = field.words.as_chunks_mut().0.split_at_mut(southern.len() * digits);
    for (planes, tiles) in [(north, northern), (south, southern)] {
        on_cpu!(level, cpu => with_constant!(digits => {
            for (counter, &tiles) in planes.chunks_exact_mut(digits).zip(tiles) {
                let tiles = cpu.load(tiles);
                for (digit, plane) in counter.iter_mut().enumerate() {
                    *plane = (cpu.load(*plane) & !tiles | tiles & cpu.digit_of(value, digit)).words();
                }
            }
        }));
    }
}
