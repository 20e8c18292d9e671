//! One turn on runs of rows: moves the animals and hands each lane to the kernel.
//!
//! This is the hot loop, so it has a copy for each layout and instruction set.

use std::ops::Range;

use super::events::{EventSink, KINDS};
use crate::engine::kernel::{self, Durations, Events, Ground};
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::{Cpu, Plain};
use crate::engine::simd::lane::{Lane, digit_of};
use crate::engine::storage::layout::{Layout, SHORT_COUNTERS};
use crate::engine::storage::planes::Planes;
use crate::{Position, Rules};

/// Consecutive rows of what never leaves its row.
pub(crate) struct Land<'a> {
    pub(crate) soil: &'a mut [u64],
    pub(crate) carcass: &'a mut [u64],
    pub(crate) wolves: &'a mut [u64],
    pub(crate) hunted: &'a mut [bool],
}

/// Rows of the land, and sheep that start with those that arrive on the first of them.
pub(crate) type Arrival<'a> = (Range<usize>, &'a mut [u64]);

pub(crate) fn tick(planes: &mut Planes, sink: Option<&mut EventSink>) {
    let Planes { layout, soil, carcass, sheep, wolves, hunted } = planes;
    sheep.step_south();
    let (southern, wrapped) = sheep.words.split_at_mut((sheep.rows - sheep.drift) * sheep.stride);
    let mut land = Land { soil: &mut soil.words, carcass: &mut carcass.words, wolves: &mut wolves.words, hunted };
    play(layout, &mut land, &mut [(0..sheep.drift, wrapped), (sheep.drift..sheep.rows, southern)], sink);
}

/// Picks a copy of the loop. Each takes long to compile, so only those that are much faster have one of their own.
pub(crate) fn play(layout: &Layout, land: &mut Land, arrivals: &mut [Arrival], sink: Option<&mut EventSink>) {
    match layout.is_wide {
        true => play_lanes::<[u64; 4]>(layout, land, arrivals, sink),
        false => play_lanes::<u64>(layout, land, arrivals, sink),
    }
}

/// The loop that serves any rules, with or without a sink.
const GENERAL: u8 = 0;
const UNWATCHED: u8 = 1;
/// Given as constants, the contest's durations fold away a quarter of the kernel's operations.
const CONTEST_UNWATCHED: u8 = 2;

#[inline(always)]
fn play_lanes<L: Lane>(layout: &Layout, land: &mut Land, arrivals: &mut [Arrival], sink: Option<&mut EventSink>) {
    let is_short = layout.digits[0] == SHORT_COUNTERS[0];
    if cfg!(not(debug_assertions))
        && let Some(cpu) = layout.level.vectors()
    {
        match sink {
            None if layout.rules == Rules::CONTEST => {
                play_as::<_, L, 2, 3, 4, CONTEST_UNWATCHED>(cpu, layout, land, arrivals, None);
            }
            None if is_short => play_as::<_, L, 2, 3, 4, UNWATCHED>(cpu, layout, land, arrivals, None),
            None => play_as::<_, L, 8, 8, 8, UNWATCHED>(cpu, layout, land, arrivals, None),
            _ if is_short => play_as::<_, L, 2, 3, 4, GENERAL>(cpu, layout, land, arrivals, sink),
            _ => play_as::<_, L, 8, 8, 8, GENERAL>(cpu, layout, land, arrivals, sink),
        }
    } else if is_short {
        play_as::<_, L, 2, 3, 4, GENERAL>(Plain, layout, land, arrivals, sink);
    } else {
        play_as::<_, L, 8, 8, 8, GENERAL>(Plain, layout, land, arrivals, sink);
    }
}

#[inline(never)]
fn play_as<C: Cpu, L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize, const MODE: u8>(
    cpu: C,
    layout: &Layout,
    land: &mut Land,
    arrivals: &mut [Arrival],
    sink: Option<&mut EventSink>,
) {
    cpu.run(
        #[inline(always)]
        || Turn::<C, L, SOIL, SHEEP, WOLF, MODE>::new(cpu, layout, sink).play(land, arrivals),
    );
}

/// What a turn needs, in the registers of one instruction set.
struct Turn<'a, 'b, C: Cpu, L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize, const MODE: u8> {
    cpu: C,
    rules: Durations<L::Loaded<C>, SOIL, SHEEP, WOLF>,
    row_lanes: usize,
    /// The last column's bit in a row's last lane, as a number and as a mask.
    edge: usize,
    edge_mask: L::Loaded<C>,
    sink: Option<&'a mut EventSink<'b>>,
    /// All tiles for each of [`KINDS`] that the sink wants, and none for the others.
    wanted: [L::Loaded<C>; 5],
}

impl<'a, 'b, C: Cpu, L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize, const MODE: u8>
    Turn<'a, 'b, C, L, SOIL, SHEEP, WOLF, MODE>
{
    #[inline(always)]
    fn new(cpu: C, layout: &Layout, sink: Option<&'a mut EventSink<'b>>) -> Self {
        let rules = if MODE == CONTEST_UNWATCHED { Rules::CONTEST } else { layout.rules };
        let rules = Durations {
            regrowth: Self::splat(cpu, rules.regrowth()),
            sheep_starvation: Self::splat(cpu, rules.sheep_starvation()),
            wolf_starvation: Self::splat(cpu, rules.wolf_starvation()),
        };
        let edge = (layout.columns - 1) % (64 * L::WORDS);
        let mut wanted = [L::default().load(cpu); 5];
        if const { MODE == GENERAL }
            && let Some(sink) = &sink
        {
            for (wanted, kind) in wanted.iter_mut().zip(KINDS) {
                if sink.kinds.contains(kind) {
                    *wanted = !*wanted;
                }
            }
        }
        let (row_lanes, edge_mask) = (layout.row_words / L::WORDS, L::all_in(&layout.edge_mask)[0].load(cpu));
        Self { cpu, rules, row_lanes, edge, edge_mask, sink, wanted }
    }

    #[inline(always)]
    fn play(&mut self, land: &mut Land, arrivals: &mut [Arrival]) {
        let soil = L::all_in_mut(land.soil).as_chunks_mut().0;
        let carcass = L::all_in_mut(land.carcass);
        let wolves = L::all_in_mut(land.wolves).as_chunks_mut().0;
        for (rows, sheep) in arrivals {
            let (mut row, mut sheep) = (rows.start, L::all_in_mut(sheep).as_chunks_mut().0);
            while row < rows.end {
                let ahead = &mut land.hunted[row..rows.end];
                let count = match ahead[0] {
                    false => ahead.iter().position(|&is_hunted| is_hunted).unwrap_or(ahead.len()),
                    // Asking each short row whether it has wolves would cost more than the hunt.
                    true if const { L::WORDS == 1 } && self.row_lanes == 1 => {
                        ahead.iter().rposition(|&is_hunted| is_hunted).unwrap_or(0) + 1
                    }
                    true => 1,
                };
                let lanes = row * self.row_lanes..(row + count) * self.row_lanes;
                let (soil, carcass) = (&mut soil[lanes.clone()], &mut carcass[lanes.clone()]);
                let (arriving, later) = sheep.split_at_mut(soil.len());
                let ground = (lanes.start, soil, carcass, arriving);
                match ahead[0] {
                    false => self.graze(ground),
                    true if const { L::WORDS == 1 } && self.row_lanes == 1 => {
                        self.hunt_short_rows(ground, &mut wolves[lanes], ahead)
                    }
                    true => ahead[0] = self.hunt(ground, &mut wolves[lanes]),
                }
                (row, sheep) = (row + count, later);
            }
        }
    }

    /// Rows without wolves. Nothing moves sideways, so they are one long run of lanes.
    #[inline(always)]
    fn graze(&mut self, (first, soil, carcass, sheep): Lanes<L, SOIL, SHEEP>) {
        let nobody = Self::splat(self.cpu, 0);
        for lane in 0..soil.len() {
            self.play_lane(first + lane, &mut soil[lane], &mut carcass[lane], &mut sheep[lane], nobody);
        }
    }

    /// One row with wolves. Returns whether any survive.
    #[inline(always)]
    fn hunt(&mut self, (first, soil, carcass, sheep): Lanes<L, SOIL, SHEEP>, wolves: &mut [[L; WOLF]]) -> bool {
        let mut west = self.wrap_around(&mut wolves[soil.len() - 1]);
        // Moving them in the kernel's loop would take more registers than there are.
        for stored in &mut *wolves {
            let here = self.load(stored);
            Self::store(stored, Self::step_east(here, west));
            west = here;
        }
        let mut survivors = L::default().load(self.cpu);
        for lane in 0..soil.len() {
            let arriving = self.load(&wolves[lane]);
            let living = self.play_lane(first + lane, &mut soil[lane], &mut carcass[lane], &mut sheep[lane], arriving);
            Self::store(&mut wolves[lane], living);
            survivors = survivors | living.any();
        }
        L::store(survivors) != L::default()
    }

    /// Rows of one word each, as in the contest.
    #[inline(always)]
    fn hunt_short_rows(&mut self, lanes: Lanes<L, SOIL, SHEEP>, wolves: &mut [[L; WOLF]], hunted: &mut [bool]) {
        let (first, soil, carcass, sheep) = lanes;
        let hunted = &mut hunted[..soil.len()];
        for row in 0..soil.len() {
            let west = self.wrap_around(&mut wolves[row]);
            let arriving = Self::step_east(self.load(&wolves[row]), west);
            let living = self.play_lane(first + row, &mut soil[row], &mut carcass[row], &mut sheep[row], arriving);
            Self::store(&mut wolves[row], living);
            hunted[row] = L::store(living.any()) != L::default();
        }
    }

    #[inline(always)]
    fn step_east(
        mut wolves: Counter<L::Loaded<C>, WOLF>,
        west: Counter<L::Loaded<C>, WOLF>,
    ) -> Counter<L::Loaded<C>, WOLF> {
        for digit in 0..WOLF {
            wolves.0[digit] = L::step_east(wolves.0[digit], west.0[digit]);
        }
        wolves
    }

    /// Takes the wolf off a row's last column, and returns it as the lane west of the first.
    #[inline(always)]
    fn wrap_around(&self, last_lane: &mut [L; WOLF]) -> Counter<L::Loaded<C>, WOLF> {
        let mut staying = self.load(last_lane);
        let mut leaving = staying;
        for (leaving, plane) in leaving.0.iter_mut().zip(&*last_lane) {
            let bit = plane.words()[self.edge / 64 % L::WORDS] >> (self.edge % 64);
            *leaving = L::splat(bit << 63).load(self.cpu);
        }
        staying.clear_where(self.edge_mask);
        Self::store(last_lane, staying);
        leaving
    }

    /// Returns the wolves after the turn.
    #[inline(always)]
    fn play_lane(
        &mut self,
        lane: usize,
        soil: &mut [L; SOIL],
        carcass: &mut L,
        stored_sheep: &mut [L; SHEEP],
        mut wolves: Counter<L::Loaded<C>, WOLF>,
    ) -> Counter<L::Loaded<C>, WOLF> {
        self.cpu.call(
            #[inline(always)]
            || {
                let mut ground = Ground { soil: self.load(soil), carcass: carcass.load(self.cpu) };
                let mut sheep = self.load(stored_sheep);
                let events = kernel::play(&mut ground, &mut sheep, &mut wolves, &self.rules);
                Self::store(stored_sheep, sheep);
                if const { MODE == GENERAL } && self.sink.is_some() {
                    self.tell(lane, events, soil, carcass);
                }
                Self::store(soil, ground.soil);
                *carcass = L::store(ground.carcass);
                wolves
            },
        )
    }

    #[inline(always)]
    fn tell(&mut self, lane: usize, events: Events<L::Loaded<C>>, soil: &[L; SOIL], carcass: &L) {
        let Events { grass_grew, grass_eaten, sheep_eaten, sheep_starved, wolf_starved } = events;
        let masks = Counter([grass_grew, grass_eaten, sheep_eaten, sheep_starved, wolf_starved]);
        let mut wanted = L::default().load(self.cpu);
        for kind in 0..KINDS.len() {
            wanted = wanted | masks.0[kind] & self.wanted[kind];
        }
        let wanted = L::store(wanted);
        if wanted != L::default()
            && let Some(sink) = &mut self.sink
        {
            let mut stored = [wanted; 5];
            Self::store(&mut stored, masks);
            let first = Position::new(lane / self.row_lanes, lane % self.row_lanes * 64 * L::WORDS);
            sink.see(first, &wanted, &stored, soil, carcass);
        }
    }

    /// `value` for every tile.
    #[inline(always)]
    fn splat<const N: usize>(cpu: C, value: u8) -> Counter<L::Loaded<C>, N> {
        let mut planes = [L::default().load(cpu); N];
        for (digit, plane) in planes.iter_mut().enumerate() {
            *plane = L::splat(digit_of(value, digit)).load(cpu);
        }
        Counter(planes)
    }

    #[inline(always)]
    fn load<const N: usize>(&self, stored: &[L; N]) -> Counter<L::Loaded<C>, N> {
        let mut planes = [self.edge_mask; N];
        for digit in 0..N {
            planes[digit] = stored[digit].load(self.cpu);
        }
        Counter(planes)
    }

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "in a debug build iterators would cost more than the kernel")]
    fn store<const N: usize>(stored: &mut [L; N], loaded: Counter<L::Loaded<C>, N>) {
        for digit in 0..N {
            stored[digit] = L::store(loaded.0[digit]);
        }
    }
}

/// Neighbouring lanes: the first one's place in the land, their soil and carcasses, and the sheep that arrive.
type Lanes<'a, L, const SOIL: usize, const SHEEP: usize> =
    (usize, &'a mut [[L; SOIL]], &'a mut [L], &'a mut [[L; SHEEP]]);
