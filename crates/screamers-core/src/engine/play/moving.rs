//! Step 1 of a turn: moving the animals by shifting their bits. East and south are both towards the higher bits.

use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::engine::storage::layout::Layout;

/// Moves the wolves of a wide row east. A wolf in the last column wraps round to the first.
#[inline(always)]
pub(super) fn wolves_in_wide_row<C: Cpu, const DIGITS: usize>(cpu: C, layout: &Layout, row: &mut [[Words; DIGITS]]) {
    let (last_lane, others) = row.split_last_mut().expect("a row has a lane");
    // The wolf that wraps is taken off the last lane, and put at the end of an imaginary lane west of the first.
    let edge = (layout.columns - 1) % LANE_TILES;
    let mut staying = Counter::load(cpu, last_lane);
    let mut west = staying;
    for (west, plane) in west.0.iter_mut().zip(&*last_lane) {
        *west = cpu.load([plane[edge / 64]; LANE_WORDS]) << (63 - edge % 64) as u32;
    }
    staying.clear_where(cpu.load(layout.last_column.0));

    for stored in others {
        let here = Counter::load(cpu, stored);
        store_shifted(stored, here, west);
        west = here;
    }
    store_shifted(last_lane, staying, west);
}

#[inline(always)]
fn store_shifted<B: Bits, const DIGITS: usize>(
    stored: &mut [Words; DIGITS],
    wolves: Counter<B, DIGITS>,
    west: Counter<B, DIGITS>,
) {
    for (digit, plane) in stored.iter_mut().enumerate() {
        *plane = shift_by_tile(wolves.0[digit], west.0[digit]).words();
    }
}

/// Moves the wolves of a lane of narrow rows east. A wolf in the last column wraps round to the first.
#[inline(always)]
pub(super) fn wolves_in_narrow_rows<C: Cpu, const DIGITS: usize>(
    cpu: C,
    layout: &Layout,
    wolves: &mut Counter<C::Lane, DIGITS>,
) {
    let last_column = cpu.load(layout.last_column.0);
    let edge = ((layout.columns - 1) % 64) as u32;
    for plane in &mut wolves.0 {
        let staying = *plane & !last_column;
        let wrapping = *plane & last_column;
        *plane = match layout.pitch {
            ..=64 => staying << 1 | wrapping >> edge,
            // A row is two words, and the bit that wraps goes from the second to the first.
            _ => shift_by_tile(staying, staying) | wrapping.swap_pairs() >> edge,
        };
    }
}

/// Shifts a lane up by one bit, and shifts in the highest bit of the lane `before` it.
#[inline(always)]
fn shift_by_tile<B: Bits>(lane: B, before: B) -> B {
    lane << 1 | before.slide::<3>(lane) >> 63
}

/// Moves the sheep of a lane of narrow rows south, and shifts in the last row of the lane to the `north`.
///
/// `north` then becomes this lane as it was before the move, ready for the next lane.
#[inline(always)]
pub(super) fn sheep_in_narrow_rows<B: Bits, const DIGITS: usize>(
    layout: &Layout,
    sheep: &mut Counter<B, DIGITS>,
    north: &mut Counter<B, DIGITS>,
) {
    let pitch = layout.pitch as u32;
    for digit in 0..DIGITS {
        let here = sheep.0[digit];
        let before = std::mem::replace(&mut north.0[digit], here);
        sheep.0[digit] = match pitch {
            ..64 => here << pitch | before.slide::<3>(here) >> (64 - pitch),
            64 => before.slide::<3>(here),
            _ => before.slide::<2>(here),
        };
    }
}

/// Removes the sheep of the last of so many narrow `rows`, which are about to wrap round to the first.
///
/// Returns them as the last row of an imaginary lane north of the first one. That lane's other rows are undefined.
#[inline(always)]
pub(super) fn take_last_row<C: Cpu, const DIGITS: usize>(
    cpu: C,
    layout: &Layout,
    sheep: &mut [[Words; DIGITS]],
    rows: usize,
) -> Counter<C::Lane, DIGITS> {
    let last_lane = &mut sheep[sheep.len() - 1];
    let last_bit = (rows * layout.pitch - 1) % LANE_TILES;
    let staying = cpu.load(Lane::first(last_bit + 1 - layout.pitch).0);
    let mut north = Counter::load(cpu, last_lane);
    for (north, plane) in north.0.iter_mut().zip(last_lane) {
        let here = *north;
        *north = match (layout.pitch, last_bit) {
            (..=64, _) => cpu.load([plane[last_bit / 64]; LANE_WORDS]) << (63 - last_bit % 64) as u32,
            (_, ..128) => here.slide::<2>(here),
            _ => here,
        };
        *plane = (here & staying).words();
    }
    north
}
