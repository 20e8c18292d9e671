//! Step 1 of a turn: shifting the animals' bits. East and south are both towards the higher bits.

use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::engine::storage::layout::Layout;

/// Moves every bit up by one, and takes in the highest bit of the lane `before`.
#[inline(always)]
fn shift_by_tile<B: Bits>(lane: B, before: B) -> B {
    lane << 1 | before.slide::<3>(lane) >> 63
}

/// Moves the wolves of a wide row east. The one in the last column goes round to the first.
#[inline(always)]
pub(super) fn wolves_in_row<C: Cpu, const DIGITS: usize>(cpu: C, layout: &Layout, row: &mut [[Words; DIGITS]]) {
    // The wolf that wraps is taken off the last lane, and put at the end of a lane that is taken to lie west of the first.
    let last_lane = &mut row[row.len() - 1];
    let edge = (layout.columns - 1) % LANE_TILES;
    let mut staying = Counter::load(cpu, last_lane);
    let mut west = staying;
    for (west, plane) in west.0.iter_mut().zip(&*last_lane) {
        *west = cpu.load([plane[edge / 64]; LANE_WORDS]) << (63 - edge % 64) as u32;
    }
    staying.clear_where(cpu.load(layout.last_column.0));
    staying.store(last_lane);

    for stored in row {
        let here = Counter::load(cpu, stored);
        for (digit, plane) in stored.iter_mut().enumerate() {
            *plane = shift_by_tile(here.0[digit], west.0[digit]).words();
        }
        west = here;
    }
}

/// Moves the wolves of narrow rows east. None leaves its lane, so each of the `planes` is shifted by itself.
#[inline(always)]
pub(super) fn narrow_wolves<C: Cpu>(cpu: C, layout: &Layout, planes: &mut [Words]) {
    for plane in planes {
        *plane = shift_narrow_rows(cpu, layout, cpu.load(*plane)).words();
    }
}

/// Moves every bit of a lane of narrow rows to the next column, and those of the last column to the first.
#[inline(always)]
pub(super) fn shift_narrow_rows<C: Cpu>(cpu: C, layout: &Layout, lane: C::Lane) -> C::Lane {
    let last_column = cpu.load(layout.last_column.0);
    let edge = ((layout.columns - 1) % 64) as u32;
    let staying = lane & !last_column;
    let wrapping = lane & last_column;
    match layout.pitch {
        ..=64 => staying << 1 | wrapping >> edge,
        // A row is two words, and the bit that wraps goes from the second to the first.
        _ => shift_by_tile(staying, staying) | wrapping.swap_pairs() >> edge,
    }
}

/// Moves the sheep of narrow rows south. Those of the last row go to the first, or are swapped for those in `crossing`.
#[inline(always)]
pub(super) fn narrow_sheep<C: Cpu>(
    cpu: C,
    layout: &Layout,
    planes: &mut [Words],
    last_lane_bits: usize,
    mut crossing: Option<&mut [Words]>,
) {
    let digits = layout.digits().sheep;
    let pitch = layout.pitch as u32;
    let on_grid = cpu.load(Lane::first(last_lane_bits).0);
    for digit in 0..digits {
        let last = planes.len() - digits + digit;
        let leaving = last_row(cpu, layout, &planes[last], last_lane_bits);
        let mut north = match &mut crossing {
            Some(crossing) => cpu.load(std::mem::replace(&mut crossing[digit], leaving.words())),
            None => leaving,
        };
        let mut index = digit;
        while index < last {
            let here = cpu.load(planes[index]);
            planes[index] = shift_by_row(here, north, pitch).words();
            north = here;
            index += digits;
        }
        planes[last] = (shift_by_row(cpu.load(planes[last]), north, pitch) & on_grid).words();
    }
}

/// Moves every bit up by a narrow row, and takes in the highest row of the lane `before`.
#[inline(always)]
pub(super) fn shift_by_row<B: Bits>(lane: B, before: B, pitch: u32) -> B {
    match pitch {
        ..64 => lane << pitch | before.slide::<3>(lane) >> (64 - pitch),
        64 => before.slide::<3>(lane),
        _ => before.slide::<2>(lane),
    }
}

/// A lane whose highest row is the one that ends at bit `end` of `plane`. Its other rows mean nothing.
#[inline(always)]
pub(super) fn last_row<C: Cpu>(cpu: C, layout: &Layout, plane: &Words, end: usize) -> C::Lane {
    match (layout.pitch, end) {
        (..=64, _) => cpu.load([plane[(end - 1) / 64 % LANE_WORDS]; LANE_WORDS]) << (end.wrapping_neg() % 64) as u32,
        (_, LANE_TILES) => cpu.load(*plane),
        _ => cpu.load(*plane).slide::<2>(cpu.load(*plane)),
    }
}
