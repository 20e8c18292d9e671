//! Counting the eight neighbours of every tile.

use super::Bitmap;
use crate::Direction::{East, North, South, West};
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, Words};

impl Bitmap {
    /// Returns the tiles with at least `count` neighbours in this bitmap. `count` must be from 1 to 8.
    pub(crate) fn neighbours_of_at_least(&self, count: u8) -> Self {
        let (east, west) = (self.shifted(East), self.shifted(West));
        let [north, north_east, north_west] = [self, &east, &west].map(|bitmap| bitmap.shifted(North));
        let [south, south_east, south_west] = [self, &east, &west].map(|bitmap| bitmap.shifted(South));
        let neighbours = [&north, &north_east, &east, &south_east, &south, &south_west, &west, &north_west];
        let neighbours = neighbours.map(Self::lanes);

        let mut result = Self::to_overwrite(self.rows, self.columns);
        on_cpu!(Level::best(), cpu => mark_at_least(cpu, count, neighbours, result.lanes_mut()));
        result
    }
}

/// Overwrites `result` with the tiles that are set in at least `count` of the `bitmaps`.
#[inline(always)]
fn mark_at_least<C: Cpu>(cpu: C, count: u8, bitmaps: [&[Words]; 8], result: &mut [Words]) {
    // Each tile has a counter of three binary digits, which starts so that it overflows at `count`.
    let start = Counter::<_, 3>::splat(cpu, 8 - count);
    for (lane, result) in result.iter_mut().enumerate() {
        let mut counter = start;
        let mut overflowed = cpu.empty();
        for bitmap in bitmaps {
            let mut carry = cpu.load(bitmap[lane]);
            for digit in &mut counter.0 {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            overflowed = overflowed | carry;
        }
        *result = overflowed.words();
    }
}
