//! From a byte for each tile to planes. The rows that are read into must be empty.

use std::ops::Range;

use super::layout::Layout;
use super::planes::Planes;
use super::portion::{Portion, portions};
use super::remainder::Remainder;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, Lane, Words};
use crate::layer::Layers;
use crate::tile::symbol::{CARCASS, SHEEP, SOIL, WOLF};

pub(super) fn read_symbols(planes: &mut Planes, rows: Range<usize>, symbols: &[u8]) {
    let (layout, mut strips) = planes.strips();
    let rules = layout.rules;
    let digits = layout.digits();
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for portion in portions(layout, rows) {
        let symbols = portion.line_up(layout, symbols, &mut buffer);
        let [is_soil, is_carcass, has_sheep, has_wolf] = portion.find(cpu, symbols, u8::MAX, [SOIL, CARCASS, SHEEP, WOLF]);
        let soil = is_soil | has_sheep | has_wolf;
        portion.add_value(cpu, counter(strips.soil, portion.lane, digits.soil), soil, rules.regrowth());
        portion.add_value(cpu, counter(strips.carcass, portion.lane, 1), is_carcass, 1);
        portion.add_value(cpu, counter(strips.sheep, portion.lane, digits.sheep), has_sheep, rules.sheep_starvation());
        if !has_wolf.is_empty() {
            let wolves = strips.wolves.lane_mut(layout, portion.row, portion.lane);
            portion.add_value(cpu, wolves, has_wolf, rules.wolf_starvation());
        }
    });
}

pub(super) fn read_layers(planes: &mut Planes, rows: Range<usize>, layers: Layers<&[u8]>) {
    let Layers { animals, ground, timers, hunger } = layers;
    let (layout, mut strips) = planes.strips();
    let rules = layout.rules;
    let digits = layout.digits();
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for portion in portions(layout, rows) {
        let [is_carcass] = portion.find(cpu, portion.line_up(layout, ground, &mut buffer), u8::MAX, [CARCASS]);
        portion.add_value(cpu, counter(strips.carcass, portion.lane, 1), is_carcass, 1);

        let timers = portion.line_up(layout, timers, &mut buffer);
        for (digit, plane) in counter(strips.soil, portion.lane, digits.soil).iter_mut().enumerate() {
            portion.add(cpu, plane, portion.find_digit(cpu, timers, digit));
        }

        let [has_sheep, has_wolf] = portion.find(cpu, portion.line_up(layout, animals, &mut buffer), u8::MAX, [SHEEP, WOLF]);
        let hunger = portion.line_up(layout, hunger, &mut buffer);
        let sheep = counter(strips.sheep, portion.lane, digits.sheep);
        portion.add_animals(cpu, sheep, has_sheep, rules.sheep_starvation(), hunger);
        if !has_wolf.is_empty() {
            let wolves = strips.wolves.lane_mut(layout, portion.row, portion.lane);
            portion.add_animals(cpu, wolves, has_wolf, rules.wolf_starvation(), hunger);
        }
    });
}

/// The planes of one lane of a field.
#[inline(always)]
fn counter(words: &mut [u64], lane: usize, digits: usize) -> &mut [Words] {
    &mut words.as_chunks_mut().0[lane * digits..][..digits]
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

    /// Sets `tiles` in a plane, and keeps the rows that were read into the same lane before.
    #[inline(always)]
    fn add<C: Cpu>(&self, cpu: C, plane: &mut Words, tiles: C::Lane) {
        // A new lane is not read, because a fresh page faults twice if it is read before it is written.
        let earlier = if self.bits.start == 0 { &Lane::EMPTY.0 } else { &*plane };
        *plane = (cpu.load(*earlier) | tiles).words();
    }

    /// Gives `value` to `tiles`.
    #[inline(always)]
    fn add_value(&self, cpu: impl Cpu, counter: &mut [Words], tiles: Lane, value: u8) {
        for (digit, plane) in counter.iter_mut().enumerate() {
            if value >> digit & 1 == 1 {
                self.add(cpu, plane, cpu.load(tiles.0));
            }
        }
    }

    /// Gives each of the `animals` its life, which is `starvation` less its byte of `hunger`.
    #[inline(always)]
    fn add_animals(
        &self,
        cpu: impl Cpu,
        counter: &mut [Words],
        animals: Lane,
        starvation: u8,
        hunger: &[u8; LANE_TILES],
    ) {
        let mut life = Remainder::of(cpu, starvation, cpu.load(animals.0));
        for (digit, plane) in counter.iter_mut().enumerate() {
            self.add(cpu, plane, life.next(digit, self.find_digit(cpu, hunger, digit)));
        }
    }
}
