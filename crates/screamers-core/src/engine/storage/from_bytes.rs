//! Converting a byte for each tile to planes. The rows must be read in order, into a world that is still empty there.

use std::ops::Range;

use super::lane_bytes::{LaneBytes, lanes_of_bytes};
use super::layout::Layout;
use super::planes::Planes;
use crate::engine::simd::counter::subtract_digit;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, Lane, Words};
use crate::layer::Layers;
use crate::tile::symbol::{CARCASS, SHEEP, SOIL, WOLF};

/// A byte for each tile of a lane.
type Bytes = [u8; LANE_TILES];

pub(super) fn read_symbols(planes: &mut Planes, rows: Range<usize>, symbols: &[u8]) {
    let (layout, mut strips) = planes.strips();
    let (rules, digits) = (layout.rules, layout.digits());
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for lane in lanes_of_bytes(layout, rows) {
        let symbols = lane.padded(layout, symbols, &mut buffer);
        let [soil, carcasses, sheep, wolves] = lane.find(cpu, symbols, u8::MAX, [SOIL, CARCASS, SHEEP, WOLF]);
        lane.add_value(cpu, lane.counter(strips.soil, digits.soil), soil | sheep | wolves, rules.regrowth());
        lane.add_value(cpu, lane.counter(strips.carcass, 1), carcasses, 1);
        lane.add_value(cpu, lane.counter(strips.sheep, digits.sheep), sheep, rules.sheep_starvation());
        if !wolves.is_empty() {
            let counter = strips.wolves.lane_mut(layout, lane.row, lane.number);
            lane.add_value(cpu, counter, wolves, rules.wolf_starvation());
        }
    });
}

pub(super) fn read_layers(planes: &mut Planes, rows: Range<usize>, layers: Layers<&[u8]>) {
    let [animals, ground, timers, hunger] = layers;
    let (layout, mut strips) = planes.strips();
    let (rules, digits) = (layout.rules, layout.digits());
    let mut buffer = [0; LANE_TILES];
    on_cpu!(layout.level, cpu => for lane in lanes_of_bytes(layout, rows) {
        let [carcasses] = lane.find(cpu, lane.padded(layout, ground, &mut buffer), u8::MAX, [CARCASS]);
        lane.add_value(cpu, lane.counter(strips.carcass, 1), carcasses, 1);

        let timers = lane.padded(layout, timers, &mut buffer);
        for (digit, plane) in lane.counter(strips.soil, digits.soil).iter_mut().enumerate() {
            lane.add(cpu, plane, lane.find_digit(cpu, timers, digit));
        }

        let [sheep, wolves] = lane.find(cpu, lane.padded(layout, animals, &mut buffer), u8::MAX, [SHEEP, WOLF]);
        let hunger = lane.padded(layout, hunger, &mut buffer);
        lane.add_animals(cpu, lane.counter(strips.sheep, digits.sheep), sheep, rules.sheep_starvation(), hunger);
        if !wolves.is_empty() {
            let counter = strips.wolves.lane_mut(layout, lane.row, lane.number);
            lane.add_animals(cpu, counter, wolves, rules.wolf_starvation(), hunger);
        }
    });
}

impl LaneBytes {
    /// Returns this lane's part of `bytes` with each byte at the place of its bit, and zeros between them.
    #[inline(always)]
    fn padded<'a>(&self, layout: &Layout, bytes: &'a [u8], buffer: &'a mut Bytes) -> &'a Bytes {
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

    /// For each of the `values`, returns the tiles whose byte equals it in the bits of `mask`.
    #[inline(always)]
    fn find<const N: usize>(&self, cpu: impl Cpu, bytes: &Bytes, mask: u8, values: [u8; N]) -> [Lane; N] {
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

    /// Returns the tiles in whose number that binary digit is one.
    #[inline(always)]
    fn find_digit<C: Cpu>(&self, cpu: C, numbers: &Bytes, digit: usize) -> C::Lane {
        let [tiles] = self.find(cpu, numbers, 1 << digit, [1 << digit]);
        cpu.load(tiles.0)
    }

    /// Returns this lane's planes among the words of a field.
    #[inline(always)]
    fn counter<'a>(&self, words: &'a mut [u64], digits: usize) -> &'a mut [Words] {
        &mut words.as_chunks_mut().0[self.number * digits..][..digits]
    }

    /// Sets `tiles` in a plane, and keeps any narrow rows that were read into the same lane before.
    #[inline(always)]
    fn add<C: Cpu>(&self, cpu: C, plane: &mut Words, tiles: C::Lane) {
        // A new lane is not loaded, because a fresh page faults twice if it is read before it is written.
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

    /// Gives each of the `animals` its life, which is `starvation` less its `hunger`.
    #[inline(always)]
    fn add_animals(&self, cpu: impl Cpu, counter: &mut [Words], animals: Lane, starvation: u8, hunger: &Bytes) {
        let mut borrow = cpu.empty();
        for (digit, plane) in counter.iter_mut().enumerate() {
            let life =
                subtract_digit(cpu.digit_of(starvation, digit), self.find_digit(cpu, hunger, digit), &mut borrow);
            self.add(cpu, plane, life & cpu.load(animals.0));
        }
    }
}
