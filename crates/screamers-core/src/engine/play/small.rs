//! A turn on the contest's own worlds, which are a few lanes. Preparing the general loop would take longer than playing them.

use super::moving;
use crate::Rules;
use crate::engine::kernel::{self, Durations, Ground};
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, LANE_TILES, Lane};
use crate::engine::storage::field::as_counters;
use crate::engine::storage::layout::{Counters, Fields};
use crate::engine::storage::planes::{Parts, Planes};

/// Beyond this, leaving out absent wolves gains more than the general loop's start costs.
const MAX_LANES: usize = 8;

const DIGITS: Fields<u8> = Counters::Short.digits();
const SOIL: usize = DIGITS.soil as usize;
const SHEEP: usize = DIGITS.sheep as usize;
const WOLF: usize = DIGITS.wolves as usize;

#[inline(always)]
pub(super) fn fits(planes: &Planes) -> bool {
    let layout = &planes.layout;
    layout.pitch <= 64
        && layout.rules == Rules::CONTEST
        && layout.digits() == DIGITS.map(usize::from)
        && planes.rows() * layout.pitch <= MAX_LANES * LANE_TILES
}

/// Moves and plays each lane in one go, without a trip to memory between the two.
#[inline(always)]
pub(super) fn tick<C: Cpu>(cpu: C, planes: &mut Planes) {
    // The caller has checked this. The assertion lets the compiler assume the pitch's range and the digits.
    assert!(fits(planes));
    let bits = planes.rows() * planes.layout.pitch;
    let Parts { layout, words, wolf_flags } = planes.parts();
    let ground = as_counters::<SOIL>(words.soil).iter_mut().zip(words.carcass.as_chunks_mut().0);
    let (all_sheep, all_wolves) = (as_counters::<SHEEP>(words.sheep), as_counters::<WOLF>(words.wolves));
    let rules = Durations::new(cpu, Rules::CONTEST);

    // The sheep of the last row arrive on the first, and must not also go on past the grid's end.
    let last_lane = all_sheep.last_mut().expect("a world has a lane");
    let last_lane_bits = (bits - 1) % LANE_TILES + 1;
    let mut north = Counter::load(cpu, last_lane);
    let staying = cpu.load(Lane::first(last_lane_bits - layout.pitch).0);
    for (north, plane) in north.0.iter_mut().zip(last_lane) {
        let here = std::mem::replace(north, moving::last_row(cpu, layout, plane, last_lane_bits));
        *plane = (here & staying).words();
    }

    let mut survivors = cpu.load(Lane::EMPTY.0);
    for ((soil, carcass), (stored_sheep, stored_wolves)) in ground.zip(all_sheep.iter_mut().zip(all_wolves)) {
        let here = Counter::load(cpu, stored_sheep);
        let mut sheep = here;
        for digit in 0..SHEEP {
            sheep.0[digit] = moving::shift_by_row(here.0[digit], north.0[digit], layout.pitch as u32);
        }
        north = here;
        let mut wolves = Counter::load(cpu, stored_wolves);
        for plane in &mut wolves.0 {
            *plane = moving::shift_narrow_rows(cpu, layout, *plane);
        }

        let mut ground = Ground { soil: Counter::load(cpu, soil), carcass: cpu.load(*carcass) };
        kernel::play(&mut ground, &mut sheep, &mut wolves, &rules);
        ground.soil.store(soil);
        *carcass = ground.carcass.words();
        sheep.store(stored_sheep);
        wolves.store(stored_wolves);
        survivors = survivors | wolves.any();
    }
    wolf_flags[0] = survivors.words() != Lane::EMPTY.0;
}
