//! From a byte for each tile to planes. The rows that are read into must be empty.

use std::ops::Range;

use super::layout::{Fields, Layout};
use super::planes::{Parts, Planes};
use super::portion::{Portion, portions};
use super::remainder::Remainder;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, Lane, Words};
use crate::layer::Layers;
use crate::tile::symbol::{CARCASS, SHEEP, SOIL, WOLF};

pub(super) fn read_symbols(planes: &mut Planes, rows: Range<usize>, symbols: &[u8]) {
    let Parts { layout, mut words, wolf_flags } = planes.parts();
    let rules = layout.rules;
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for portion in portions(layout, rows) {
        let symbols = portion.line_up(layout, symbols, &mut buffer);
        let [is_soil, is_carcass, has_sheep, has_wolf] = portion.find(cpu, symbols, u8::MAX, [SOIL, CARCASS, SHEEP, WOLF]);
        let counters = portion.counters(layout, &mut words);
        add_value(cpu, counters.soil, is_soil | has_sheep | has_wolf, rules.regrowth());
        add_value(cpu, counters.carcass, is_carcass, 1);
        add_value(cpu, counters.sheep, has_sheep, rules.sheep_starvation());
        add_value(cpu, counters.wolves, has_wolf, rules.wolf_starvation());
        wolf_flags[portion.strip] |= has_wolf != Lane::EMPTY;
    });
}

pub(super) fn read_layers(planes: &mut Planes, rows: Range<usize>, layers: Layers<&[u8]>) {
    let Layers { animals, ground, timers, hunger } = layers;
    let Parts { layout, mut words, wolf_flags } = planes.parts();
    let rules = layout.rules;
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for portion in portions(layout, rows) {
        let counters = portion.counters(layout, &mut words);

        let [is_carcass] = portion.find(cpu, portion.line_up(layout, ground, &mut buffer), u8::MAX, [CARCASS]);
        add_value(cpu, counters.carcass, is_carcass, 1);

        let timers = portion.line_up(layout, timers, &mut buffer);
        for (digit, plane) in counters.soil.iter_mut().enumerate() {
            add(cpu, plane, portion.find_digit(cpu, timers, digit));
        }

        let [has_sheep, has_wolf] = portion.find(cpu, portion.line_up(layout, animals, &mut buffer), u8::MAX, [SHEEP, WOLF]);
        wolf_flags[portion.strip] |= has_wolf != Lane::EMPTY;

        let hunger = portion.line_up(layout, hunger, &mut buffer);
        let mut sheep_life = Remainder::of(cpu, rules.sheep_starvation(), cpu.load(has_sheep.0));
        let mut wolf_life = Remainder::of(cpu, rules.wolf_starvation(), cpu.load(has_wolf.0));
        // A wolf's counter is never the shorter one.
        for (digit, wolf_plane) in counters.wolves.iter_mut().enumerate() {
            let hunger = portion.find_digit(cpu, hunger, digit);
            add(cpu, wolf_plane, wolf_life.next(digit, hunger));
            if let Some(sheep_plane) = counters.sheep.get_mut(digit) {
                add(cpu, sheep_plane, sheep_life.next(digit, hunger));
            }
        }
    });
}

#[inline(always)]
fn add<C: Cpu>(cpu: C, plane: &mut Words, tiles: C::Lane) {
    *plane = (cpu.load(*plane) | tiles).words();
}

#[inline(always)]
fn add_value(cpu: impl Cpu, counter: &mut [Words], tiles: Lane, value: u8) {
    for (digit, plane) in counter.iter_mut().enumerate() {
        if value >> digit & 1 == 1 {
            add(cpu, plane, cpu.load(tiles.0));
        }
    }
}

impl Portion {
    /// A byte for each bit of the lane: its own ones out of `bytes`, and zeros elsewhere in the words that it touches.
    #[inline(always)]
    fn line_up<'a>(&self, layout: &Layout, bytes: &'a [u8], buffer: &'a mut [u8; LANE_TILES]) -> &'a [u8; LANE_TILES] {
        let bytes = &bytes[self.bytes.clone()];
        if let Ok(whole_lane) = bytes.try_into() {
            return whole_lane;
        }
        *buffer = [0; LANE_TILES];
        for (row, place) in bytes.chunks(layout.columns).zip(buffer[self.bits.start..].chunks_mut(layout.pitch)) {
            place[..row.len()].copy_from_slice(row);
        }
        buffer
    }

    /// For each value, the tiles whose byte, under `mask`, is that.
    #[inline(always)]
    fn find<const N: usize>(&self, cpu: impl Cpu, bytes: &[u8; LANE_TILES], mask: u8, values: [u8; N]) -> [Lane; N] {
        let mut found = [Lane::EMPTY; N];
        for (word, bytes) in bytes.as_chunks().0.iter().enumerate() {
            if self.touches(word) {
                for (tiles, value) in found.iter_mut().zip(values) {
                    tiles.0[word] = cpu.find(bytes, mask, value);
                }
            }
        }
        found
    }

    /// The tiles in whose number that binary digit is one.
    #[inline(always)]
    fn find_digit<C: Cpu>(&self, cpu: C, numbers: &[u8; LANE_TILES], digit: usize) -> C::Lane {
        let [tiles] = self.find(cpu, numbers, 1 << digit, [1 << digit]);
        cpu.load(tiles.0)
    }

    #[inline(always)]
    fn counters<'a>(&self, layout: &Layout, words: &'a mut Fields<&mut [u64]>) -> Fields<&'a mut [Words]> {
        let fields = words.each_mut().zip(layout.digits());
        fields.map(|(words, digits)| &mut words.as_chunks_mut().0[self.lane * digits..][..digits])
    }
}
