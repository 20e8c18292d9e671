//! Converting planes to a byte for each tile.

use std::ops::Range;

use super::lane_bytes::{LaneBytes, lanes_of_bytes};
use super::layout::Fields;
use super::planes::Planes;
use crate::engine::simd::counter::{nonzero, subtract_digit};
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_WORDS, Lane, Words};
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};
use crate::{Layer, Rules};

/// What the byte of a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// The symbols of the printed grid, with a line end after each row.
    Printed,
    Of(Layer),
}

impl Planes {
    /// Appends a byte for each tile of `rows`.
    pub(crate) fn write_rows(&self, rows: Range<usize>, content: Content, bytes: &mut Vec<u8>) {
        let layout = &self.layout;
        on_cpu!(layout.level, cpu => {
            // The fields are fetched inside the inlined code, so that the compiler sees that only the sheep drift.
            let fields = self.fields();
            let mut drawn = [[0; 64]; LANE_WORDS];
            for lane in lanes_of_bytes(layout, rows) {
                let counters = fields.each_ref().map(|field| field.counter(lane.number));
                Canvas { cpu, lane: &lane, bytes: &mut drawn }.draw(counters, content, layout.rules);
                let length = layout.columns.min(lane.bits.len());
                let mut first = lane.bits.start;
                while first < lane.bits.end {
                    bytes.extend_from_slice(&drawn.as_flattened()[first..][..length]);
                    if content == Content::Printed && lane.ends_rows {
                        bytes.push(b'\n');
                    }
                    first += layout.pitch;
                }
            }
        });
    }
}

/// A byte for each tile of a lane. Only the words that `lane` touches are drawn.
struct Canvas<'a, C> {
    cpu: C,
    lane: &'a LaneBytes,
    bytes: &'a mut [[u8; 64]; LANE_WORDS],
}

impl<C: Cpu> Canvas<'_, C> {
    #[inline(always)]
    fn draw(&mut self, Fields { soil, carcass, sheep, wolves }: Fields<&[Words]>, content: Content, rules: Rules) {
        let cpu = self.cpu;
        let carcass = cpu.load(carcass[0]);
        match content {
            Content::Printed => {
                let (sheep, wolves) = (nonzero(cpu, sheep), nonzero(cpu, wolves));
                let free = !(sheep | wolves);
                let soil = nonzero(cpu, soil) & free;
                self.paint(GRASS, [(soil, SOIL), (carcass & free, CARCASS), (sheep, SHEEP), (wolves, WOLF)]);
            }
            Content::Of(Layer::Animals) => {
                self.paint(NOBODY, [(nonzero(cpu, sheep), SHEEP), (nonzero(cpu, wolves), WOLF)]);
            }
            Content::Of(Layer::Ground) => self.paint(GRASS, [(nonzero(cpu, soil), SOIL), (carcass, CARCASS)]),
            Content::Of(Layer::Timers) => self.write_numbers(soil),
            Content::Of(Layer::Hunger) => {
                let mut hunger = [Lane::EMPTY.0; u8::BITS as usize];
                let hunger = &mut hunger[..sheep.len().max(wolves.len())];
                add_hunger(cpu, hunger, sheep, rules.sheep_starvation());
                add_hunger(cpu, hunger, wolves, rules.wolf_starvation());
                self.write_numbers(hunger);
            }
        }
    }

    /// Gives each symbol to its tiles, and `background` to all others. No tile may have two symbols.
    #[inline(always)]
    fn paint<const N: usize>(&mut self, background: u8, symbols: [(C::Lane, u8); N]) {
        for word in 0..LANE_WORDS {
            if self.lane.touches(word) {
                let mut painted = [background; 64];
                for (tiles, symbol) in &symbols {
                    self.cpu.flip(&mut painted, tiles.words()[word], symbol ^ background);
                }
                self.bytes[word] = painted;
            }
        }
    }

    /// Gives each tile the number that it has in `counter`.
    #[inline(always)]
    fn write_numbers(&mut self, counter: &[Words]) {
        for word in 0..LANE_WORDS {
            if self.lane.touches(word) {
                let mut numbers = [0; 64];
                for (digit, plane) in counter.iter().enumerate() {
                    self.cpu.flip(&mut numbers, plane[word], 1 << digit);
                }
                self.bytes[word] = numbers;
            }
        }
    }
}

/// Gives each animal of one kind its hunger, which is `starvation` less its life.
#[inline(always)]
fn add_hunger(cpu: impl Cpu, hunger: &mut [Words], lives: &[Words], starvation: u8) {
    let animals = nonzero(cpu, lives);
    let mut borrow = cpu.empty();
    for (digit, (hunger, &life)) in hunger.iter_mut().zip(lives).enumerate() {
        let difference = subtract_digit(cpu.digit_of(starvation, digit), cpu.load(life), &mut borrow);
        *hunger = (cpu.load(*hunger) | difference & animals).words();
    }
}
