//! From planes to a byte for each tile, a row at a time.

use super::layout::Fields;
use super::planes::Planes;
use super::remainder::Remainder;
use super::row::Row;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::Lane;
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};
use crate::{Layer, Rules};

impl Planes {
    /// Appends a row of one layer, or with `None` the row as it is printed.
    pub(crate) fn write_row(&self, row: usize, layer: Option<Layer>, bytes: &mut Vec<u8>) {
        let (layout, fields) = (&self.layout, self.fields());
        let mut fields = fields.each_ref().map(|field| field.row(row));
        if !self.wolf_rows.may_have_wolf(row) {
            // Not reading the wolves spares a third of the memory traffic.
            fields.wolves.digits = 0;
        }
        let start = bytes.len();
        bytes.resize(start + layout.columns.next_multiple_of(64), 0);
        let lanes = bytes[start..].as_chunks_mut().0.chunks_mut(4).enumerate();
        on_cpu!(layout.level, cpu => for (lane, words) in lanes {
            write_lane(cpu, &fields, lane, layer, layout.rules, words);
        });
        bytes.truncate(start + layout.columns);
    }
}

/// `words` must be zeros.
#[inline(always)]
fn write_lane(
    cpu: impl Cpu,
    Fields { soil, carcass, sheep, wolves }: &Fields<Row<&[u64]>>,
    lane: usize,
    layer: Option<Layer>,
    rules: Rules,
    words: &mut [[u8; 64]],
) {
    match layer {
        None => {
            let (sheep, wolves) = (sheep.any(lane), wolves.any(lane));
            let free = !(sheep | wolves);
            let (soil, carcass) = (soil.any(lane) & free, carcass.lane(lane, 0) & free);
            paint(cpu, GRASS, [(soil, SOIL), (carcass, CARCASS), (sheep, SHEEP), (wolves, WOLF)], words);
        }
        Some(Layer::Animals) => paint(cpu, NOBODY, [(sheep.any(lane), SHEEP), (wolves.any(lane), WOLF)], words),
        Some(Layer::Ground) => paint(cpu, GRASS, [(soil.any(lane), SOIL), (carcass.lane(lane, 0), CARCASS)], words),
        Some(Layer::Timers) => {
            for digit in 0..soil.digits {
                add_digit(cpu, digit, soil.lane(lane, digit), words);
            }
        }
        Some(Layer::Hunger) => {
            let mut of_sheep = Remainder::of(rules.sheep_starvation(), sheep.any(lane));
            let mut of_wolves = Remainder::of(rules.wolf_starvation(), wolves.any(lane));
            for digit in 0..sheep.digits.max(wolves.digits) {
                let (sheep, wolves) = (digit_or_zero(sheep, lane, digit), digit_or_zero(wolves, lane, digit));
                add_digit(cpu, digit, of_sheep.next(digit, sheep) | of_wolves.next(digit, wolves), words);
            }
        }
    }
}

#[inline(always)]
fn digit_or_zero(row: &Row<&[u64]>, lane: usize, digit: usize) -> Lane {
    if digit < row.digits { row.lane(lane, digit) } else { Lane::EMPTY }
}

/// Gives each symbol to its tiles, of which none may have two.
#[inline(always)]
fn paint<const N: usize>(cpu: impl Cpu, elsewhere: u8, symbols: [(Lane, u8); N], words: &mut [[u8; 64]]) {
    for (word, bytes) in words.iter_mut().enumerate() {
        let mut painted = [elsewhere; 64];
        for (tiles, symbol) in &symbols {
            cpu.flip(&mut painted, tiles.0[word % 4], symbol ^ elsewhere);
        }
        *bytes = painted;
    }
}

#[inline(always)]
fn add_digit(cpu: impl Cpu, digit: usize, tiles: Lane, words: &mut [[u8; 64]]) {
    for (word, bytes) in words.iter_mut().enumerate() {
        cpu.flip(bytes, tiles.0[word % 4], 1 << digit);
    }
}
