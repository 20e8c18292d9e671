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
use crate::engine::storage::planes::{Found, Strips, take};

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
    /// These are the layout's rules. They are passed separately so that they can be a constant.
    pub(super) rules: Rules,
    pub(super) arrival: Arrival,
    pub(super) sink: Option<&'a mut EventSink<'b>>,
}

impl<C: Cpu> KernelLoop<'_, '_, C> {
    #[inline(always)]
    pub(super) fn play<const SOIL: usize, const SHEEP: usize, const WOLF: usize>(self, strips: &mut Strips) {
        let cpu = self.cpu;
        // A local copy can stay in registers. The original would be loaded for every lane, because the compiler cannot
        // tell that the loop's stores leave it alone.
        let layout = &{ *self.layout };
        let carcass = strips.carcass.as_chunks_mut().0;
        let (is_wide, strip_lanes, played) = match self.arrival {
            Arrival::Narrow => (false, 1, WideRows { first: 0, first_of_sheep: 0, count: carcass.len() }),
            Arrival::Wide(rows) => (true, layout.row_lanes(), rows),
        };
        let first = played.first * strip_lanes;
        let count = played.count * strip_lanes;
        let mut rest = Lanes {
            first: strips.first_lane + first,
            soil: &mut as_counters(strips.soil)[first..][..count],
            carcass: &mut carcass[first..][..count],
            sheep: &mut as_counters(strips.sheep)[played.first_of_sheep * strip_lanes..][..count],
        };
        let mut player = Player::<C, SOIL, SHEEP, WOLF> {
            cpu,
            layout,
            is_wide,
            north: if is_wide {
                Counter::splat(cpu, 0)
            } else {
                moving::take_last_row(cpu, layout, rest.sheep, strips.rows)
            },
            durations: Durations::new(cpu, self.rules),
            wanted: Events::wanted_by(cpu, self.sink.as_deref()),
            sink: self.sink,
        };
        strips.wolves.play_strips(
            played.first..played.first + played.count,
            strip_lanes,
            #[inline(always)]
            |found| match found {
                Found::Wolves(wolves) => player.play_with_wolves(rest.split_off_first(wolves.len()), wolves),
                Found::NoWolves { lanes } => {
                    player.play_without_wolves(rest.split_off_first(lanes));
                    false
                }
            },
        );
    }
}

/// The ground of consecutive lanes, and the sheep that arrive on them. The three slices have the same length.
struct Lanes<'a, const SOIL: usize, const SHEEP: usize> {
    /// The number that the first lane has in the whole world.
    first: usize,
    soil: &'a mut [[Words; SOIL]],
    carcass: &'a mut [Words],
    sheep: &'a mut [[Words; SHEEP]],
}

impl<const SOIL: usize, const SHEEP: usize> Lanes<'_, SOIL, SHEEP> {
    #[inline(always)]
    fn split_off_first(&mut self, count: usize) -> Self {
        self.first += count;
        Self {
            first: self.first - count,
            soil: take(&mut self.soil, count),
            carcass: take(&mut self.carcass, count),
            sheep: take(&mut self.sheep, count),
        }
    }
}

/// What the loop keeps in registers while it goes from lane to lane.
struct Player<'a, 'b, C: Cpu, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    cpu: C,
    layout: &'a Layout,
    is_wide: bool,
    /// In a narrow world, the sheep that were on the previous lane before the turn. Their last row enters the next
    /// lane.
    north: Counter<C::Lane, SHEEP>,
    durations: Durations<C::Lane, SOIL, SHEEP, WOLF>,
    wanted: Events<C::Lane>,
    sink: Option<&'a mut EventSink<'b>>,
}

impl<C: Cpu, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Player<'_, '_, C, SOIL, SHEEP, WOLF> {
    /// The wolves are a constant zero here, which lets the compiler remove more than half of the kernel.
    #[inline(always)]
    fn play_without_wolves(&mut self, mut lanes: Lanes<SOIL, SHEEP>) {
        let nobody = Counter::splat(self.cpu, 0);
        for lane in 0..lanes.soil.len() {
            self.play_lane(&mut lanes, lane, &mut { nobody });
        }
    }

    /// Plays the lanes of one strip, and returns whether a wolf survives in it.
    #[inline(always)]
    fn play_with_wolves(&mut self, mut lanes: Lanes<SOIL, SHEEP>, stored: &mut [[Words; WOLF]]) -> bool {
        // A wide row moves in a pass of its own, because the loop below has no registers left to carry wolves in.
        if self.is_wide {
            moving::wolves_in_wide_row(self.cpu, self.layout, stored);
        }
        let mut survivors = self.cpu.empty();
        for (lane, stored) in (0..lanes.soil.len()).zip(stored) {
            let mut wolves = Counter::load(self.cpu, stored);
            if !self.is_wide {
                moving::wolves_in_narrow_rows(self.cpu, self.layout, &mut wolves);
            }
            self.play_lane(&mut lanes, lane, &mut wolves);
            wolves.store(stored);
            survivors = survivors | wolves.any();
        }
        survivors.words() != Lane::EMPTY.0
    }

    /// Plays one lane, on which `wolves` have arrived. The caller stores the wolves.
    #[inline(always)]
    fn play_lane(&mut self, lanes: &mut Lanes<SOIL, SHEEP>, lane: usize, wolves: &mut Counter<C::Lane, WOLF>) {
        let (soil, carcass) = (&mut lanes.soil[lane], &mut lanes.carcass[lane]);
        let mut ground = Ground { soil: Counter::load(self.cpu, soil), carcass: self.cpu.load(*carcass) };
        let mut sheep = Counter::load(self.cpu, &lanes.sheep[lane]);
        if !self.is_wide {
            moving::sheep_in_narrow_rows(self.layout, &mut sheep, &mut self.north);
        }
        let events = kernel::play(&mut ground, &mut sheep, wolves, &self.durations);
        sheep.store(&mut lanes.sheep[lane]);
        // An event reports the ground as it was before the turn, so the ground is stored last.
        self.report(lanes.first + lane, events, soil, carcass);
        ground.soil.store(soil);
        *carcass = ground.carcass.words();
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, events: Events<C::Lane>, soil: &[Words], carcass: &Words) {
        let Some(sink) = &mut self.sink else { return };
        let wanted = events.any_of(&self.wanted).words();
        if wanted != Lane::EMPTY.0 {
            let tiles = events.map(
                #[inline(always)]
                |tiles| tiles.words(),
            );
            (sink.callback)(&LaneEvents { pitch: self.layout.pitch, lane, wanted, tiles, soil, carcass });
        }
    }
}
