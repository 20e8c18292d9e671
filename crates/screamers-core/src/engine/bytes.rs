//! Between planes and a byte for each tile, a row at a time.

use super::Engine;
use super::cpu::{Cpu, on_cpu};
use super::field::Row;
use super::lane::{Wide, digit_of};
use super::planes::Planes;
use crate::Layer;
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};

impl Engine {
    /// Appends a row of one layer, or with `None` the row as it is printed.
    pub(crate) fn write_row(&self, row: usize, layer: Option<Layer>, bytes: &mut Vec<u8>) {
        let Planes { layout, hunted, .. } = &self.planes;
        let [soil, carcass, sheep, mut wolves] = self.planes.fields().map(|field| field.row(row));
        if !hunted[row] {
            // Spares a third of the memory traffic.
            wolves.digits = 0;
        }
        let lanes = |lane, coats: &mut Coats| match layer {
            None => {
                let (sheep, wolves) = (sheep.any(lane), wolves.any(lane));
                let free = !(sheep | wolves);
                let (soil, carcass) = (soil.any(lane) & free, carcass.lane(lane, 0) & free);
                coats.symbols(GRASS, &[(soil, SOIL), (carcass, CARCASS), (sheep, SHEEP), (wolves, WOLF)]);
            }
            Some(Layer::Animals) => coats.symbols(NOBODY, &[(sheep.any(lane), SHEEP), (wolves.any(lane), WOLF)]),
            Some(Layer::Ground) => coats.symbols(GRASS, &[(soil.any(lane), SOIL), (carcass.lane(lane, 0), CARCASS)]),
            Some(Layer::Timers) => (0..soil.digits).for_each(|digit| coats.add_digit(digit, soil.lane(lane, digit))),
            Some(Layer::Hunger) => {
                for (lives, duration) in
                    [(&sheep, layout.rules.sheep_starvation()), (&wolves, layout.rules.wolf_starvation())]
                {
                    let mut hunger = Remainder::of(duration, lives.any(lane));
                    (0..lives.digits)
                        .for_each(|digit| coats.add_digit(digit, hunger.next(digit, lives.lane(lane, digit))));
                }
            }
        };
        let start = bytes.len();
        bytes.reserve(layout.columns);
        on_cpu!(layout.level, cpu => {
            let mut coats = Coats::default();
            for lane in 0..layout.wide_lanes() {
                (coats.base, coats.count) = (0, 0);
                lanes(lane, &mut coats);
                coats.paint(cpu, (start + layout.columns - bytes.len()).min(256), bytes);
            }
        });
    }
}

/// The bytes of a lane, as a base in which each coat flips some bits on some tiles.
#[derive(Default)]
struct Coats {
    base: u8,
    count: usize,
    coats: [(Wide, u8); 8],
}

impl Coats {
    /// No tile may have two of the symbols.
    #[inline(always)]
    fn symbols(&mut self, elsewhere: u8, symbols: &[(Wide, u8)]) {
        (self.base, self.count) = (elsewhere, symbols.len());
        for (coat, &(tiles, symbol)) in self.coats.iter_mut().zip(symbols) {
            *coat = (tiles, symbol ^ elsewhere);
        }
    }

    /// Digits must first come in rising order.
    #[inline(always)]
    fn add_digit(&mut self, digit: usize, tiles: Wide) {
        let before = if digit < self.count { self.coats[digit].0 } else { Wide::default() };
        self.coats[digit] = (before | tiles, 1 << digit);
        self.count = self.count.max(digit + 1);
    }

    #[inline(always)]
    fn paint(&self, cpu: impl Cpu, tiles: usize, bytes: &mut Vec<u8>) {
        let mut words = [[self.base; 64]; 4];
        for &(Wide(coat), flips) in &self.coats[..self.count] {
            for word in 0..4 {
                cpu.flip(&mut words[word], coat[word], flips);
            }
        }
        match tiles {
            256 => bytes.extend_from_slice(words.as_flattened()),
            _ => bytes.extend_from_slice(&words.as_flattened()[..tiles]),
        }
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
