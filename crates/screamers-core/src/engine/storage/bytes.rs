//! Between planes and a byte for each tile, a row at a time.

use super::field::Row;
use super::planes::Planes;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::{Wide, digit_of};
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};
use crate::{Layer, Rules};

impl Planes {
    /// Appends a row of one layer, or with `None` the row as it is printed.
    pub(crate) fn write_row(&self, row: usize, layer: Option<Layer>, bytes: &mut Vec<u8>) {
        let Planes { layout, soil, carcass, sheep, wolves, hunted } = self;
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

pub(crate) fn read_symbols(planes: &mut Planes, row: usize, symbols: &[u8]) {
    let (rules, level, mut padded) = (planes.layout.rules, planes.layout.level, [0; 64]);
    let (mut soil, mut carcass) = (planes.soil.row_mut(row), planes.carcass.row_mut(row));
    let (mut sheep, mut wolves) = (planes.sheep.row_mut(row), planes.wolves.row_mut(row));
    let mut hunted = Wide::default();
    on_cpu!(level, cpu => for (lane, symbols) in symbols.chunks(256).enumerate() {
        let wanted = [(!0, SOIL), (!0, CARCASS), (!0, SHEEP), (!0, WOLF)];
        let [is_soil, is_carcass, has_sheep, has_wolf] = find(cpu, symbols, wanted, &mut padded);
        soil.start(lane, is_soil | has_sheep | has_wolf, rules.regrowth());
        carcass.set_lane(lane, 0, is_carcass);
        sheep.start(lane, has_sheep, rules.sheep_starvation());
        wolves.start(lane, has_wolf, rules.wolf_starvation());
        hunted = hunted | has_wolf;
    });
    planes.hunted[row] = hunted != Wide::default();
}

pub(crate) fn read_layers(planes: &mut Planes, row: usize, [animals, ground, timers, hunger]: [&[u8]; 4]) {
    let (layout, mut padded) = (planes.layout, [0; 64]);
    let mut find = |bytes: &[u8], lane: usize, mask, value| {
        let bytes = &bytes[256 * lane..bytes.len().min(256 * (lane + 1))];
        on_cpu!(layout.level, cpu => find(cpu, bytes, [(mask, value)], &mut padded)[0])
    };
    for lane in 0..layout.wide_lanes() {
        planes.carcass.row_mut(row).set_lane(lane, 0, find(ground, lane, !0, CARCASS));
        let mut soil = planes.soil.row_mut(row);
        for digit in 0..soil.digits {
            soil.set_lane(lane, digit, find(timers, lane, 1 << digit, 1 << digit));
        }
        for (mut lives, symbol, duration) in [
            (planes.sheep.row_mut(row), SHEEP, layout.rules.sheep_starvation()),
            (planes.wolves.row_mut(row), WOLF, layout.rules.wolf_starvation()),
        ] {
            let mut life = Remainder::of(duration, find(animals, lane, !0, symbol));
            for digit in 0..lives.digits {
                lives.set_lane(lane, digit, life.next(digit, find(hunger, lane, 1 << digit, 1 << digit)));
            }
        }
    }
    planes.hunted[row] = animals.contains(&WOLF);
}

/// For each mask and value, the tiles of a lane that have it. The last bytes of a row go through the zeros of `padded`.
#[inline(always)]
fn find<const N: usize>(cpu: impl Cpu, bytes: &[u8], wanted: [(u8, u8); N], padded: &mut [u8; 64]) -> [Wide; N] {
    let (whole, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        padded[..rest.len()].copy_from_slice(rest);
    }
    let mut found = [Wide::default(); N];
    for word in 0..4 {
        if 64 * word < bytes.len() {
            let bytes = whole.get(word).unwrap_or(padded);
            for (tiles, (mask, value)) in found.iter_mut().zip(wanted) {
                tiles.0[word] = cpu.find(bytes, mask, value);
            }
        }
    }
    found
}
