//! The hot loop: loads each lane, hands it to the kernel and stores it again.

use std::marker::PhantomData;
use std::ops::Range;

use super::events::{EventSink, LaneEvents};
use super::moving;
use crate::Rules;
use crate::engine::kernel::{self, Durations, Events, Ground};
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, Lane, Words};
use crate::engine::storage::field::as_counters;
use crate::engine::storage::layout::Layout;

/// The soil, carcasses and wolves of consecutive strips: all that never leaves its row.
/// A strip is a wide row, or a patch of narrow ones.
pub(super) struct Land<'a> {
    /// Its place in the world, for the positions of events.
    pub(super) first_lane: usize,
    pub(super) strip_lanes: usize,
    pub(super) soil: &'a mut [u64],
    pub(super) carcass: &'a mut [u64],
    pub(super) wolves: &'a mut [u64],
    /// For each strip, whether it may have a wolf.
    pub(super) wolf_flags: &'a mut [bool],
}

/// Some strips of the land, and the sheep that arrive on them.
pub(super) struct Arrival<'a> {
    pub(super) strips: Range<usize>,
    /// The slice starts with the first strip's sheep, and may be longer than the strips need.
    pub(super) sheep: &'a mut [u64],
}

/// What one copy of the loop knows when it is compiled.
pub(super) trait Variant {
    const MAY_HAVE_SINK: bool;
    const FIXED_RULES: Option<Rules>;
}

pub(super) struct KernelLoop<'a, 'b, C: Cpu, V, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    cpu: C,
    layout: &'a Layout,
    rules: Durations<C::Lane, SOIL, SHEEP, WOLF>,
    sink: Option<&'a mut EventSink<'b>>,
    /// All tiles for each kind of event that the sink wants, and none for the others.
    wanted: Events<C::Lane>,
    variant: PhantomData<V>,
}

/// Neighbouring lanes, with the sheep that arrive on them.
struct Lanes<'a, const SOIL: usize, const SHEEP: usize> {
    first: usize,
    soil: &'a mut [[Words; SOIL]],
    carcass: &'a mut [Words],
    sheep: &'a mut [[Words; SHEEP]],
}

impl<'a, 'b, C: Cpu, V: Variant, const SOIL: usize, const SHEEP: usize, const WOLF: usize>
    KernelLoop<'a, 'b, C, V, SOIL, SHEEP, WOLF>
{
    #[inline(always)]
    pub(super) fn new(cpu: C, layout: &'a Layout, sink: Option<&'a mut EventSink<'b>>) -> Self {
        let rules = Durations::new(cpu, V::FIXED_RULES.unwrap_or(layout.rules));
        let wanted = Events::KINDS.map(
            #[inline(always)]
            |kind| cpu.load(Lane::digit_of(sink.as_ref().is_some_and(|sink| sink.kinds.contains(kind)).into(), 0).0),
        );
        Self { cpu, layout, rules, sink, wanted, variant: PhantomData }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, land: &mut Land, arrivals: &mut [Arrival]) {
        let soil = as_counters(land.soil);
        let wolves = as_counters(land.wolves);
        let carcass = land.carcass.as_chunks_mut().0;
        for Arrival { strips, sheep } in arrivals {
            let mut sheep = as_counters(sheep);
            let mut first = strips.start * land.strip_lanes;
            // Neighbouring strips that all have wolves, or all have none, are played together.
            for flags in land.wolf_flags[strips.clone()].chunk_by_mut(|north, south| north == south) {
                let length = flags.len() * land.strip_lanes;
                let lanes = Lanes {
                    first: land.first_lane + first,
                    soil: &mut soil[first..][..length],
                    carcass: &mut carcass[first..][..length],
                    sheep: &mut sheep.split_off_mut(..length).expect("sheep arrive on every strip")[..length],
                };
                if flags[0] {
                    self.play_with_wolves(lanes, &mut wolves[first..][..length], land.strip_lanes, flags);
                } else {
                    self.play_without_wolves(lanes);
                }
                first += length;
            }
        }
    }

    #[inline(always)]
    fn play_without_wolves(&mut self, mut lanes: Lanes<SOIL, SHEEP>) {
        let nobody = Counter::splat(self.cpu, 0);
        for lane in 0..lanes.soil.len() {
            self.play_lane(&mut lanes, lane, nobody);
        }
    }

    /// Clears the flag of each strip in which no wolf survives.
    #[inline(always)]
    fn play_with_wolves(
        &mut self,
        mut lanes: Lanes<SOIL, SHEEP>,
        wolves: &mut [[Words; WOLF]],
        strip_lanes: usize,
        flags: &mut [bool],
    ) {
        let layout = *self.layout;
        let mut start = 0;
        for flag in flags {
            let strip = start..wolves.len().min(start + strip_lanes);
            // Narrow rows have been moved already. Moving in the loop below would take more registers than there are.
            if layout.is_wide() {
                moving::wolves_in_row(self.cpu, &layout, &mut wolves[strip.clone()]);
            }
            start = strip.end;
            let mut survivors = self.cpu.load(Lane::EMPTY.0);
            for lane in strip {
                let living = self.play_lane(&mut lanes, lane, Counter::load(self.cpu, &wolves[lane]));
                living.store(&mut wolves[lane]);
                survivors = survivors | living.any();
            }
            *flag = survivors.words() != Lane::EMPTY.0;
        }
    }

    /// Takes the wolves that arrive, and returns those that are there after the turn.
    #[inline(always)]
    fn play_lane(
        &mut self,
        lanes: &mut Lanes<SOIL, SHEEP>,
        lane: usize,
        mut wolves: Counter<C::Lane, WOLF>,
    ) -> Counter<C::Lane, WOLF> {
        let soil = &mut lanes.soil[lane];
        let carcass = &mut lanes.carcass[lane];
        let mut ground = Ground { soil: Counter::load(self.cpu, soil), carcass: self.cpu.load(*carcass) };
        let mut sheep = Counter::load(self.cpu, &lanes.sheep[lane]);
        let events = kernel::play(&mut ground, &mut sheep, &mut wolves, &self.rules);
        sheep.store(&mut lanes.sheep[lane]);
        // An event tells the ground as it was, so that is stored last.
        if V::MAY_HAVE_SINK && self.sink.is_some() {
            self.report(lanes.first + lane, events, soil, carcass);
        }
        ground.soil.store(soil);
        *carcass = ground.carcass.words();
        wolves
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, events: Events<C::Lane>, soil: &[Words], carcass: &Words) {
        let wanted = events.any_of(&self.wanted).words();
        if wanted != Lane::EMPTY.0
            && let Some(sink) = &mut self.sink
        {
            let tiles = events.map(
                #[inline(always)]
                |tiles| tiles.words(),
            );
            (sink.see)(&LaneEvents { pitch: self.layout.pitch, lane, wanted, tiles, soil, carcass });
        }
    }
}
