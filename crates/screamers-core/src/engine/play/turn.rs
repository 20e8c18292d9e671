//! One turn: the animals move, and then the kernel plays each lane.
//!
//! An animal is a [counter](crate::engine::simd::counter) of the turns that it has left, with a plane of bits for each
//! binary digit. So it moves when all those bits do. How depends on how many rows fit in a lane of 256 tiles, which
//! `storage/layout.rs` pictures.
//!
//! **Wide: a row has whole lanes.** The sheep stay where they are in memory. Their *drift* grows by one, which pairs each
//! row of the *land* (soil, carcasses and wolves) with another row of them:
//!
//! ```text
//!     row of the land           0  1  2  3
//!     stored row of sheep       0  1  2  3     drift 0
//!                               3  0  1  2     drift 1, a turn later
//! ```
//!
//! The wolves of a row are shifted by a bit in [`moving::wolves_in_row`], just before the kernel's loop plays that row.
//!
//! **Narrow: a lane has whole rows.** [`moving::narrow_sheep`] shifts the sheep by a row's bits, and
//! [`moving::narrow_wolves`] shifts the wolves of all rows in a lane by one. A tall world is cut into patches that fit in
//! the cache. For the contest's sizes and rules, [`small`] does the same shifts and the kernel in one loop.
//!
//! Sheep and wolves have a field each, so one of each can arrive on a tile. The kernel then leaves only the wolf.

use super::dispatch;
use super::events::EventSink;
use super::kernel_loop::{Arrival, Land};
use super::{moving, small};
use crate::engine::simd::cpu::{Cpu, Plain, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, Lane, Words};
use crate::engine::storage::layout::{Counters, Fields, Layout};
use crate::engine::storage::planes::{Parts, Planes};

/// The lanes that are played together should fit in the first-level cache.
pub(super) const PATCH_BYTES: usize = 16 << 10;

pub(crate) fn tick(planes: &mut Planes, sink: Option<&mut EventSink>) {
    if cfg!(optimised)
        && sink.is_none()
        && small::fits(planes)
        && let Some(cpu) = planes.layout.level.vectors()
    {
        cpu.run(
            #[inline(always)]
            || small::tick(cpu, planes),
        );
    } else if planes.layout.is_wide() {
        tick_wide(planes, sink);
    } else {
        tick_narrow(planes, sink);
    }
}

#[inline(never)]
fn tick_wide(planes: &mut Planes, sink: Option<&mut EventSink>) {
    let rows = planes.rows();
    let drift = (planes.drift + 1) % rows;
    planes.drift = drift;
    let Parts { layout, words: Fields { soil, carcass, sheep, wolves }, wolf_flags } = planes.parts();
    // The sheep that are stored last have drifted round the edge, and so arrive on the first rows.
    let (unwrapped, wrapped) = sheep.split_at_mut(layout.words(layout.lanes(rows - drift)).sheep);
    let arrivals =
        &mut [Arrival { strips: 0..drift, sheep: wrapped }, Arrival { strips: drift..rows, sheep: unwrapped }];
    let mut land = Land { first_lane: 0, strip_lanes: layout.row_lanes(), soil, carcass, wolves, wolf_flags };
    dispatch::play(layout, &mut land, arrivals, sink);
}

#[inline(never)]
fn tick_narrow(planes: &mut Planes, mut sink: Option<&mut EventSink>) {
    let bits = planes.rows() * planes.layout.pitch;
    let Parts { layout, words, wolf_flags } = planes.parts();
    let mut world = Patch { first_lane: 0, bits, words, has_wolves: wolf_flags[0] };
    if world.lanes() * layout.lane_bytes() <= PATCH_BYTES {
        world.play(layout, None, sink);
        wolf_flags[0] = world.has_wolves;
        return;
    }
    let mut crossing = [Lane::EMPTY.0; Counters::Long.digits().sheep as usize];
    let crossing = &mut crossing[..layout.digits().sheep];
    world.copy_last_sheep(layout, crossing);
    wolf_flags[0] = false;
    while world.bits > 0 {
        let mut patch = world.split_off_first(layout, PATCH_BYTES / layout.lane_bytes());
        patch.play_with_crossing(layout, crossing, sink.as_deref_mut());
        wolf_flags[0] |= patch.has_wolves;
    }
}

/// Consecutive lanes of a narrow world.
pub(super) struct Patch<'a> {
    pub(super) first_lane: usize,
    /// Its rows times the pitch. Only the world's last lane may not be full.
    pub(super) bits: usize,
    pub(super) words: Fields<&'a mut [u64]>,
    pub(super) has_wolves: bool,
}

impl Patch<'_> {
    #[inline(always)]
    pub(super) fn lanes(&self) -> usize {
        self.bits.div_ceil(LANE_TILES)
    }

    /// Cuts off up to so many lanes in the north.
    pub(super) fn split_off_first(&mut self, layout: &Layout, lanes: usize) -> Self {
        let lanes = lanes.min(self.lanes());
        let bits = self.bits.min(lanes * LANE_TILES);
        let words = self.words.each_mut().zip(layout.words(lanes));
        let words = words.map(|(rest, length)| rest.split_off_mut(..length).expect("it has so many lanes"));
        let first = Self { first_lane: self.first_lane, bits, words, has_wolves: self.has_wolves };
        self.first_lane += lanes;
        self.bits -= bits;
        first
    }

    /// Plays a turn. `crossing` holds the sheep that arrive from the north, and afterwards those that left to the south.
    #[inline(never)]
    pub(super) fn play_with_crossing(&mut self, layout: &Layout, crossing: &mut [Words], sink: Option<&mut EventSink>) {
        self.play(layout, Some(crossing), sink);
    }

    /// Without a `crossing` the patch is the whole world, and the sheep that leave are those that arrive.
    #[inline(always)]
    fn play(&mut self, layout: &Layout, crossing: Option<&mut [Words]>, sink: Option<&mut EventSink>) {
        let lanes = self.lanes();
        let last_lane_bits = self.last_lane_bits();
        let Fields { soil, carcass, sheep, wolves } = self.words.each_mut().map(|words| &mut **words);
        on_cpu!(layout.level, cpu => {
            moving::narrow_sheep(cpu, layout, sheep.as_chunks_mut().0, last_lane_bits, crossing);
            if self.has_wolves {
                moving::narrow_wolves(cpu, layout, wolves.as_chunks_mut().0);
            }
        });
        let wolf_flags = std::slice::from_mut(&mut self.has_wolves);
        let mut land = Land { first_lane: self.first_lane, strip_lanes: lanes, soil, carcass, wolves, wolf_flags };
        dispatch::play(layout, &mut land, &mut [Arrival { strips: 0..1, sheep }], sink);
    }

    /// Notes the sheep that are about to leave to the south.
    fn copy_last_sheep(&self, layout: &Layout, crossing: &mut [Words]) {
        let planes = self.words.sheep.as_chunks().0;
        let last_lane = &planes[planes.len() - crossing.len()..];
        for (crossing, plane) in crossing.iter_mut().zip(last_lane) {
            *crossing = moving::last_row(Plain, layout, plane, self.last_lane_bits()).words();
        }
    }

    #[inline(always)]
    fn last_lane_bits(&self) -> usize {
        (self.bits - 1) % LANE_TILES + 1
    }
}
