//! From planes to a byte for each tile.

use std::ops::Range;

use super::census::any;
use super::layout::Fields;
use super::planes::Planes;
use super::portion::{Portion, portions};
use super::remainder::Remainder;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};
use crate::{Layer, Rules};

/// What the byte of a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// The printed grid, in which each row has a line end too.
    Printed,
    Of(Layer),
}

impl Planes {
    /// Appends a byte for each tile of some rows.
    pub(crate) fn write_rows(&self, rows: Range<usize>, content: Content, bytes: &mut Vec<u8>) {
        on_cpu!(self.layout.level, cpu => self.write_rows_on(cpu, rows, content, bytes));
    }

    /// The fields are taken in here, so that the compiler sees that only the sheep drift.
    #[inline(always)]
    fn write_rows_on(&self, cpu: impl Cpu, rows: Range<usize>, content: Content, bytes: &mut Vec<u8>) {
        let layout = &self.layout;
        let fields = self.fields();
        let mut painted = [[0; 64]; LANE_WORDS];
        for portion in portions(layout, rows) {
            let mut counters = fields.each_ref().map(|field| field.counter(portion.lane));
            if !self.may_have_wolf(portion.row) {
                // Not reading the wolves spares a third of the memory traffic.
                counters.wolves = &[Lane::EMPTY.0];
            }
            Canvas { cpu, portion: &portion, bytes: &mut painted }.draw(counters, content, layout.rules);

            let mut first = portion.bits.start;
            let length = layout.columns.min(portion.bits.len());
            while first < portion.bits.end {
                match length {
                    // A copy of a known length needs no call.
                    LANE_TILES => bytes.extend_from_slice(painted.as_flattened()),
                    _ => bytes.extend_from_slice(&painted.as_flattened()[first..][..length]),
                }
                if content == Content::Printed && portion.ends_rows {
                    bytes.push(b'\n');
                }
                first += layout.pitch;
            }
        }
    }
}

/// A byte for each tile of a lane. Only the words that the portion touches are drawn.
struct Canvas<'a, C> {
    cpu: C,
    portion: &'a Portion,
    bytes: &'a mut [[u8; 64]; LANE_WORDS],
}

impl<C: Cpu> Canvas<'_, C> {
    #[inline(always)]
    fn draw(&mut self, Fields { soil, carcass, sheep, wolves }: Fields<&[Words]>, content: Content, rules: Rules) {
        let cpu = self.cpu;
        match content {
            Content::Printed => {
                let (sheep, wolves) = (any(cpu, sheep), any(cpu, wolves));
                let free = !(sheep | wolves);
                let soil = any(cpu, soil) & free;
                let carcass = cpu.load(carcass[0]) & free;
                self.paint(GRASS, [(soil, SOIL), (carcass, CARCASS), (sheep, SHEEP), (wolves, WOLF)]);
            }
            Content::Of(Layer::Animals) => self.paint(NOBODY, [(any(cpu, sheep), SHEEP), (any(cpu, wolves), WOLF)]),
            Content::Of(Layer::Ground) => self.paint(GRASS, [(any(cpu, soil), SOIL), (cpu.load(carcass[0]), CARCASS)]),
            Content::Of(Layer::Timers) => self.write_numbers(soil),
            Content::Of(Layer::Hunger) => {
                let mut of_sheep = Remainder::of(cpu, rules.sheep_starvation(), any(cpu, sheep));
                let mut of_wolves = Remainder::of(cpu, rules.wolf_starvation(), any(cpu, wolves));
                let mut hunger = [Lane::EMPTY.0; u8::BITS as usize];
                let hunger = &mut hunger[..sheep.len().max(wolves.len())];
                for (digit, plane) in hunger.iter_mut().enumerate() {
                    let sheep = of_sheep.next(digit, cpu.load(*sheep.get(digit).unwrap_or(&Lane::EMPTY.0)));
                    let wolves = of_wolves.next(digit, cpu.load(*wolves.get(digit).unwrap_or(&Lane::EMPTY.0)));
                    *plane = (sheep | wolves).words();
                }
                self.write_numbers(hunger);
            }
        }
    }

    /// Gives each symbol to its tiles, of which none may have two.
    #[inline(always)]
    fn paint<const N: usize>(&mut self, elsewhere: u8, symbols: [(C::Lane, u8); N]) {
        for word in 0..LANE_WORDS {
            if self.portion.touches(word) {
                let mut painted = [elsewhere; 64];
                for (tiles, symbol) in &symbols {
                    self.cpu.flip(&mut painted, tiles.words()[word], symbol ^ elsewhere);
                }
                self.bytes[word] = painted;
            }
        }
    }

    /// Gives each tile the number that it has in `counter`.
    #[inline(always)]
    fn write_numbers(&mut self, counter: &[Words]) {
        for word in 0..LANE_WORDS {
            if self.portion.touches(word) {
                let mut numbers = [0; 64];
                for (digit, plane) in counter.iter().enumerate() {
                    self.cpu.flip(&mut numbers, plane[word], 1 << digit);
                }
                self.bytes[word] = numbers;
            }
        }
    }
}
