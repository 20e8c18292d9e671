//! Reading and editing all tiles of a [`Bitmap`] at once. Callers check that the values are valid under the rules.

use super::bitmap::Bitmap;
use super::field::{Field, with_constant};
use super::layout::Fields;
use super::planes::Planes;
use super::tiles;
use crate::engine::simd::counter::{nonzero, subtract_digit};
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_WORDS, Words};
use crate::{Animal, Tile};

impl Planes {
    /// Returns the tiles on which at least one of `fields` is not zero.
    pub(crate) fn tiles_in(&self, fields: &[Field<&[u64]>]) -> Bitmap {
        let mut bitmap = Bitmap::empty(self.rows(), self.columns());
        fields.iter().for_each(|field| self.add_tiles(field, None, &mut bitmap));
        bitmap
    }

    /// Returns the animals whose hunger is at least `turns`.
    pub(crate) fn hungry(&self, turns: u8) -> Bitmap {
        let (fields, rules) = (self.fields(), self.rules());
        let mut bitmap = Bitmap::empty(self.rows(), self.columns());
        // A field holds the turns that an animal has left, which is its starvation time minus its hunger.
        self.add_tiles(&fields.sheep, Some(rules.sheep_starvation().saturating_sub(turns)), &mut bitmap);
        self.add_tiles(&fields.wolves, Some(rules.wolf_starvation().saturating_sub(turns)), &mut bitmap);
        bitmap
    }

    /// Adds the tiles on which `field` is not zero, and not above `limit` if there is one.
    fn add_tiles(&self, field: &Field<&[u64]>, limit: Option<u8>, bitmap: &mut Bitmap) {
        let [north, south] = field.north_and_south();
        let (northern, southern) = bitmap.lanes_mut().split_at_mut(north.len() / field.digits / LANE_WORDS);
        add_nonzero(self.layout.level, north, field.digits, limit, northern);
        add_nonzero(self.layout.level, south, field.digits, limit, southern);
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
            put_in_field(level, self.wolves_mut(0..0), tiles, 0);
        }
    }
}

#[inline(never)]
fn add_nonzero(level: Level, words: &[u64], digits: usize, limit: Option<u8>, tiles: &mut [Words]) {
    on_cpu!(level, cpu => with_constant!(digits => {
        for (counter, tiles) in words.as_chunks().0.chunks_exact(digits).zip(&mut *tiles) {
            let found = match limit {
                Some(limit) => nonzero(cpu, counter) & !above(cpu, counter, limit),
                None => nonzero(cpu, counter),
            };
            *tiles = (cpu.load(*tiles) | found).words();
        }
    }));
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

fn put_in_field(level: Level, mut field: Field<&mut [u64]>, tiles: &Bitmap, value: u8) {
    let digits = field.digits;
    let [north, south] = field.north_and_south_mut();
    let (northern, southern) = tiles.lanes().split_at(north.len() / digits / LANE_WORDS);
    put(level, north, digits, northern, value);
    put(level, south, digits, southern, value);
}

#[inline(never)]
fn put(level: Level, words: &mut [u64], digits: usize, tiles: &[Words], value: u8) {
    on_cpu!(level, cpu => with_constant!(digits => {
        for (counter, &tiles) in words.as_chunks_mut().0.chunks_exact_mut(digits).zip(tiles) {
            let tiles = cpu.load(tiles);
            for (digit, plane) in counter.iter_mut().enumerate() {
                *plane = (cpu.load(*plane) & !tiles | tiles & cpu.digit_of(value, digit)).words();
            }
        }
    }));
}
