//! The loop that plays every turn: it loads each lane, moves the animals onto it, calls the kernel and stores the lane.

use super::events::{EventSink, LaneEvents};
use super::moving;
use crate::Rules;
use crate::engine::kernel::{self, Durations, Events, Ground};
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, Lane, Words};
use crate::engine::storage::field::as_counters;
use crate::engine::storage::layout::Layout;
use crate::engine::storage::planes::{Found, Strips};

/// How the sheep arrive on the strips that are played.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    /// All strips are played. The sheep are shifted south, and those of the last row wrap round to the first.
    Narrow,
    Wide(WideRows),
}

/// Some wide rows, and the stored rows of sheep that arrive on them. Both count from the start of the [`Strips`].
#[derive(Clone, Copy)]
pub(super) struct WideRows {
    pub(super) first: usize,
    pub(super) first_of_sheep: usize,
    pub(super) count: usize,
}

/// The loop's settings. The loop is always inlined, so a setting that is a constant removes the branches on it.
pub(super) struct KernelLoop<'a, 'b, C> {
    pub(super) cpu: C,
    pub(super) layout: &'a Layout,
    /// The layout has these too, but here they can be a constant.
    pub(super) rules: Rules,
    pub(super) arrival: Arrival,
    pub(super) sink: Option<&'a mut EventSink<'b>>,
}

impl<C: Cpu> KernelLoop<'_, '_, C> {
    #[inline(always)]
    pub(super) fn play<const SOIL: usize, const SHEEP: usize, const WOLF: usize>(self, strips: &mut Strips) {
        let cpu = self.cpu;
        // The compiler cannot tell that the loop's stores leave the original alone, and would load it for every lane.
        let layout = &{ *self.layout };
        let carcass = strips.carcass.as_chunks_mut().0;
        let (is_wide, strip_lanes, played) = match self.arrival {
            Arrival::Narrow => (false, 1, WideRows { first: 0, first_of_sheep: 0, count: carcass.len() }),
            Arrival::Wide(rows) => (true, layout.row_lanes(), rows),
        };
        let first = played.first * strip_lanes;
        let count = played.count * strip_lanes;
        let sheep = &mut as_counters(strips.sheep)[played.first_of_sheep * strip_lanes..][..count];
        let nobody = Counter::splat(cpu, 0);
        let mut lanes = Lanes::<C, SOIL, SHEEP, WOLF> {
            first: strips.first_lane + first,
            next: 0,
            soil: &mut as_counters(strips.soil)[first..][..count],
            carcass: &mut carcass[first..][..count],
            north: if is_wide {
                Counter::splat(cpu, 0)
            } else {
                moving::take_last_row(cpu, layout, sheep, strips.rows)
            },
            sheep,
            durations: Durations::new(cpu, self.rules),
            wanted: Events::wanted_by(cpu, self.sink.as_deref()),
            settings: KernelLoop { layout, ..self },
        };

        strips.wolves.play_strips(
            played.first..played.first + played.count,
            strip_lanes,
            #[inline(always)]
            |found| match found {
                Found::Wolves(wolves) => lanes.play_with_wolves(wolves),
                Found::NoWolves { lanes: count } => {
                    for _ in 0..count {
                        lanes.play_next(nobody);
                    }
                    false
                }
            },
        );
    }
}

/// The lanes that one call of the loop plays, and what it keeps in registers meanwhile.
struct Lanes<'a, 'b, 'c, C: Cpu, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    settings: KernelLoop<'a, 'b, C>,
    /// The number that the first lane has in the whole world.
    first: usize,
    /// The index of the lane to play next.
    next: usize,
    soil: &'c mut [[Words; SOIL]],
    carcass: &'c mut [Words],
    sheep: &'c mut [[Words; SHEEP]],
    /// In a narrow world, the sheep that were on the previous lane before the turn. Their last row enters the next lane.
    north: Counter<C::Lane, SHEEP>,
    durations: Durations<C::Lane, SOIL, SHEEP, WOLF>,
    wanted: Events<C::Lane>,
}

impl<C: Cpu, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Lanes<'_, '_, '_, C, SOIL, SHEEP, WOLF> {
    /// Plays the lanes of one strip, and returns whether a wolf survives in it.
    #[inline(always)]
    fn play_with_wolves(&mut self, stored: &mut [[Words; WOLF]]) -> bool {
        let KernelLoop { cpu, layout, arrival, .. } = self.settings;
        let is_wide = matches!(arrival, Arrival::Wide(_));
        let mut west = if is_wide { moving::take_last_column(cpu, layout, stored) } else { Counter::splat(cpu, 0) };
        let mut survivors = cpu.load(Lane::EMPTY.0);
        for stored in stored {
            let mut wolves = Counter::load(cpu, stored);
            if is_wide {
                moving::wolves_in_wide_row(&mut wolves, &mut west);
            } else {
                moving::wolves_in_narrow_rows(cpu, layout, &mut wolves);
            }
            let wolves = self.play_next(wolves);
            wolves.store(stored);
            survivors = survivors | wolves.any();
        }
        survivors.words() != Lane::EMPTY.0
    }

    /// Plays one lane, on which `wolves` have arrived, and returns the wolves that are on it after the turn.
    #[inline(always)]
    fn play_next(&mut self, mut wolves: Counter<C::Lane, WOLF>) -> Counter<C::Lane, WOLF> {
        let KernelLoop { cpu, layout, arrival, .. } = self.settings;
        let is_wide = matches!(arrival, Arrival::Wide(_));
        let lane = self.next;
        self.next += 1;
        let mut sheep = Counter::load(cpu, &self.sheep[lane]);
        if !is_wide {
            moving::sheep_in_narrow_rows(layout, &mut sheep, &mut self.north);
        }
        let mut ground = Ground { soil: Counter::load(cpu, &self.soil[lane]), carcass: cpu.load(self.carcass[lane]) };
        let events = kernel::play(&mut ground, &mut sheep, &mut wolves, &self.durations);
        sheep.store(&mut self.sheep[lane]);
        // An event reports the ground as it was before the turn, so the ground is stored last.
        self.report(lane, events);
        ground.soil.store(&mut self.soil[lane]);
        self.carcass[lane] = ground.carcass.words();
        wolves
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, events: Events<C::Lane>) {
        let Some(sink) = &mut self.settings.sink else { return };
        let wanted = events.any_of(&self.wanted).words();
        if wanted != Lane::EMPTY.0 {
            let tiles = events.map(
                #[inline(always)]
                |tiles| tiles.words(),
            );
            let (pitch, soil, carcass) = (self.settings.layout.pitch, &self.soil[lane], &self.carcass[lane]);
            (sink.see)(&LaneEvents { pitch, lane: self.first + lane, wanted, tiles, soil, carcass });
        }
    }
}
