//! Between planes and a byte for each tile, 64 tiles at a time.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::counter::Counter;
use super::kernel::Ground;
use super::lane::Lane;
use super::planes::{Planes, Word};
use crate::tile::symbol;

/// The whole state of a row, a byte for each tile, padded with zeros to whole words.
pub(crate) struct RowCounters {
    /// The turns that an animal has left without a meal, or 0.
    pub(crate) sheep: Vec<u8>,
    pub(crate) wolves: Vec<u8>,
    /// The turns until grass, or 0.
    pub(crate) soil: Vec<u8>,
    /// 1 or 0.
    pub(crate) carcass: Vec<u8>,
}

impl RowCounters {
    pub(crate) fn new(columns: usize) -> Self {
        let zeros = vec![0; columns.next_multiple_of(64)];
        Self { sheep: zeros.clone(), wolves: zeros.clone(), soil: zeros.clone(), carcass: zeros }
    }
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    pub(super) fn set_symbols(&mut self, row: usize, symbols: &[u8]) {
        let (whole, rest) = symbols.as_chunks::<64>();
        // Grass is all zeros, as padding must be.
        let mut padded = [symbol::GRASS; 64];
        padded[..rest.len()].copy_from_slice(rest);
        let rules = self.rules;
        dispatch!(self.level, simd => {
            for word in 0..self.columns.div_ceil(64) {
                let symbols = u8x64::load_array_ref(simd, whole.get(word).unwrap_or(&padded));
                let sheep = symbols.simd_eq(symbol::SHEEP).to_bitmask();
                let wolves = symbols.simd_eq(symbol::WOLF).to_bitmask();
                let carcass = symbols.simd_eq(symbol::CARCASS).to_bitmask();
                let soil = symbols.simd_eq(symbol::SOIL).to_bitmask() | sheep | wolves;
                self.set_word(row, word, Word {
                    ground: Ground { soil: started(soil, rules.regrowth()), carcass },
                    sheep: started(sheep, rules.sheep_starvation()),
                    wolves: started(wolves, rules.wolf_starvation()),
                });
            }
        });
    }

    pub(crate) fn write_symbols(&self, row: usize, symbols: &mut Vec<u8>) {
        let start = symbols.len();
        symbols.resize(start + self.columns.next_multiple_of(64), 0);
        let words = symbols[start..].as_chunks_mut::<64>().0;
        dispatch!(self.level, simd => {
            for (word, symbols) in words.iter_mut().enumerate() {
                let Word { ground, sheep, wolves } = self.word(row, word);
                let mut shown = u8x64::splat(simd, symbol::GRASS);
                shown = paint(shown, ground.soil.any(), symbol::SOIL);
                shown = paint(shown, ground.carcass, symbol::CARCASS);
                shown = paint(shown, sheep.any(), symbol::SHEEP);
                shown = paint(shown, wolves.any(), symbol::WOLF);
                shown.store_array(symbols);
            }
        });
        symbols.truncate(start + self.columns);
    }

    pub(super) fn set_counters(&mut self, row: usize, counters: &RowCounters) {
        dispatch!(self.level, simd => {
            for word in 0..self.columns.div_ceil(64) {
                let Counter([carcass]) = pack(simd, &counters.carcass, word);
                self.set_word(row, word, Word {
                    ground: Ground { soil: pack(simd, &counters.soil, word), carcass },
                    sheep: pack(simd, &counters.sheep, word),
                    wolves: pack(simd, &counters.wolves, word),
                });
            }
        });
    }

    pub(crate) fn get_counters(&self, row: usize, counters: &mut RowCounters) {
        dispatch!(self.level, simd => {
            for word in 0..self.columns.div_ceil(64) {
                let Word { ground, sheep, wolves } = self.word(row, word);
                unpack(simd, ground.soil, &mut counters.soil, word);
                unpack(simd, Counter([ground.carcass]), &mut counters.carcass, word);
                unpack(simd, sheep, &mut counters.sheep, word);
                unpack(simd, wolves, &mut counters.wolves, word);
            }
        });
    }
}

/// `value` on the given tiles, and 0 elsewhere.
#[inline(always)]
fn started<const N: usize>(tiles: u64, value: u8) -> Counter<u64, N> {
    Counter(std::array::from_fn(|digit| tiles * u64::from(value >> digit & 1)))
}

#[inline(always)]
fn paint<S: Simd>(bytes: u8x64<S>, tiles: u64, value: u8) -> u8x64<S> {
    mask8x64::from_bitmask(bytes.simd, tiles).select(u8x64::splat(bytes.simd, value), bytes)
}

#[inline(always)]
fn pack<S: Simd, const N: usize>(simd: S, bytes: &[u8], word: usize) -> Counter<u64, N> {
    let bytes = u8x64::load_array_ref(simd, &bytes.as_chunks().0[word]);
    let mut planes = [0; N];
    for (digit, plane) in planes.iter_mut().enumerate() {
        *plane = (bytes & (1 << digit)).simd_ne(0).to_bitmask();
    }
    Counter(planes)
}

#[inline(always)]
fn unpack<S: Simd, const N: usize>(simd: S, counter: Counter<u64, N>, bytes: &mut [u8], word: usize) {
    let zeros = u8x64::splat(simd, 0);
    let mut values = zeros;
    for (digit, plane) in counter.0.into_iter().enumerate() {
        values |= paint(zeros, plane, 1 << digit);
    }
    values.store_array(&mut bytes.as_chunks_mut().0[word]);
}
