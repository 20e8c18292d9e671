//! Reading and editing many tiles at once, through a [`Plane`] that has them. Values must fit the rules.

use super::census::any;
use super::field::{Field, with_constant};
use super::layout::Fields;
use super::plane::Plane;
use super::planes::Planes;
use super::tiles;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_WORDS, Lane, Words};
use crate::{Animal, Tile};

impl Planes {
    /// The tiles on which any of some of this world's fields is not zero.
    pub(crate) fn tiles_in(&self, fields: &[Field<&[u64]>]) -> Plane {
        let mut plane = Plane::empty(self.rows(), self.columns());
        for field in fields {
            let [north, south] = field.north_and_south();
            let (northern, southern) = plane.lanes_mut().split_at_mut(north.len() / field.digits / LANE_WORDS);
            add_nonzero(self.layout.level, north, field.digits, northern);
            add_nonzero(self.layout.level, south, field.digits, southern);
        }
        plane
    }

    pub(crate) fn set_tiles(&mut self, tiles: &Plane, tile: Tile) {
        let level = self.layout.level;
        let Fields { soil, carcass, .. } = self.fields_mut();
        put_in_field(level, soil, tiles, tiles::timer(tile));
        put_in_field(level, carcass, tiles, (tile == Tile::Carcass).into());
    }

    pub(crate) fn set_animals(&mut self, tiles: &Plane, animal: Option<Animal>) {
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
fn add_nonzero(level: Level, words: &[u64], digits: usize, tiles: &mut [Words]) {
    on_cpu!(level, cpu => with_constant!(digits => {
        for (counter, tiles) in words.as_chunks().0.chunks_exact(digits).zip(&mut *tiles) {
            *tiles = (cpu.load(*tiles) | any(cpu, counter)).words();
        }
    }));
}

fn put_in_field(level: Level, mut field: Field<&mut [u64]>, tiles: &Plane, value: u8) {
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
                *plane = (cpu.load(*plane) & !tiles | tiles & cpu.load(Lane::digit_of(value, digit).0)).words();
            }
        }
    }));
}
