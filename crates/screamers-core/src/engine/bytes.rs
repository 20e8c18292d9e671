//! Between planes and a byte for each tile, a row at a time.

use super::Engine;
use super::cpu::{Cpu, on_cpu};
use super::field::Row;
use super::lane::{Wide, digit_of};
use super::planes::Planes;
use crate::{Layer, Rules};
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};

impl Engine {
    /// Appends a row of one layer, or with `None` the row as it is printed.
    pub(crate) fn write_row(&self, row: usize, layer: Option<Layer>, bytes: &mut Vec<u8>) {
        let Planes { layout, soil, carcass, sheep, wolves, hunted } = &self.planes;
        let mut fields = [soil.row(row), carcass.row(row), sheep.row(row), wolves.row(row)];
        if !hunted[row] {
            // Spares a third of the memory traffic.
            fields[3].digits = 0;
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
    [soil, carcass, sheep, wolves]: &[Row<&[u64]>; 4],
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
fn digit_or_zero(row: &Row<&[u64]>, lane: usize, digit: usize) -> Wide {
    if digit < row.digits { row.lane(lane, digit) } else { Wide::default() }
}

/// Gives each symbol to its tiles, of which none may have two.
#[inline(always)]
fn paint<const N: usize>(cpu: impl Cpu, elsewhere: u8, symbols: [(Wide, u8); N], words: &mut [[u8; 64]]) {
    for (word, bytes) in words.iter_mut().enumerate() {
        let mut painted = [elsewhere; 64];
        for (tiles, symbol) in &symbols {
            cpu.flip(&mut painted, tiles.0[word % 4], symbol ^ elsewhere);
        }
        *bytes = painted;
    }
}

#[inline(always)]
fn add_digit(cpu: impl Cpu, digit: usize, tiles: Wide, words: &mut [[u8; 64]]) {
    for (word, bytes) in words.iter_mut().enumerate() {
        cpu.flip(bytes, tiles.0[word % 4], 1 << digit);
    }
}

/// Subtracts from a duration, digit by digit from the lowest: it turns life into hunger, and hunger into life.
struct Remainder {
    duration: u8,
    animals: Wide,
    borrow: Wide,
}

impl Remainder {
    #[inline(always)]
    fn of(duration: u8, animals: Wide) -> Self {
        Self { duration, animals, borrow: Wide::default() }
    }

    #[inline(always)]
    fn next(&mut self, digit: usize, taken: Wide) -> Wide {
        let (whole, borrow) = (Wide([digit_of(self.duration, digit); 4]), self.borrow);
        self.borrow = taken & borrow | !whole & (taken | borrow);
        (whole ^ taken ^ borrow) & self.animals
    }
}

pub(super) fn read_symbols(planes: &mut Planes, row: usize, symbols: &[u8]) {
    let (layout, mut hunted) = (planes.layout, Wide::default());
    let [mut soil, mut carcass, mut sheep, mut wolves] = planes.fields_mut().map(|field| field.row_mut(row));
    let mut padded = [0; 256];
    on_cpu!(layout.level, cpu => {
        for lane in 0..layout.wide_lanes() {
            let symbols = lane_of(symbols, lane, &mut padded);
            let (has_sheep, has_wolf) = (find(cpu, symbols, !0, SHEEP), find(cpu, symbols, !0, WOLF));
            soil.start(lane, find(cpu, symbols, !0, SOIL) | has_sheep | has_wolf, layout.rules.regrowth());
            carcass.set_lane(lane, 0, find(cpu, symbols, !0, CARCASS));
            sheep.start(lane, has_sheep, layout.rules.sheep_starvation());
            wolves.start(lane, has_wolf, layout.rules.wolf_starvation());
            hunted = hunted | has_wolf;
        }
    });
    planes.hunted[row] = hunted != Wide::default();
}

pub(super) fn read_layers(planes: &mut Planes, row: usize, [animals, ground, timers, hunger]: [&[u8]; 4]) {
    let (layout, mut padded) = (planes.layout, [0; 256]);
    let [mut soil, mut carcass, sheep, wolves] = planes.fields_mut().map(|field| field.row_mut(row));
    let mut kinds: [(Row<&mut [u64]>, _, _); 2] =
        [(sheep, SHEEP, layout.rules.sheep_starvation()), (wolves, WOLF, layout.rules.wolf_starvation())];
    on_cpu!(layout.level, cpu => {
        for lane in 0..layout.wide_lanes() {
            carcass.set_lane(lane, 0, find(cpu, lane_of(ground, lane, &mut padded), !0, CARCASS));
            let timers = lane_of(timers, lane, &mut padded);
            for digit in 0..soil.digits {
                soil.set_lane(lane, digit, find(cpu, timers, 1 << digit, 1 << digit));
            }
            for (lives, symbol, duration) in &mut kinds {
                let mut life = Remainder::of(*duration, find(cpu, lane_of(animals, lane, &mut padded), !0, *symbol));
                let hunger = lane_of(hunger, lane, &mut padded);
                for digit in 0..lives.digits {
                    lives.set_lane(lane, digit, life.next(digit, find(cpu, hunger, 1 << digit, 1 << digit)));
                }
            }
        }
    });
    planes.hunted[row] = animals.contains(&WOLF);
}

/// A lane's bytes. The last of a row are copied into `padded`, whose other bytes must be zero.
#[inline(always)]
fn lane_of<'a>(bytes: &'a [u8], lane: usize, padded: &'a mut [u8; 256]) -> &'a [u8; 256] {
    let (whole, rest) = bytes.as_chunks();
    whole.get(lane).unwrap_or_else(|| {
        padded[..rest.len()].copy_from_slice(rest);
        padded
    })
}

#[inline(always)]
fn find(cpu: impl Cpu, bytes: &[u8; 256], mask: u8, value: u8) -> Wide {
    let mut tiles = [0; 4];
    for (tiles, bytes) in tiles.iter_mut().zip(bytes.as_chunks().0) {
        *tiles = cpu.find(bytes, mask, value);
    }
    Wide(tiles)
}
