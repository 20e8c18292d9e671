//! Moving chosen animals by one tile, between turns.
//!
//! In every layout, a step moves an animal by a fixed number of bits within each plane of its field, so a move is one
//! masked copy. The few animals that go round the edge of the grid are carried over one by one.

use super::bitmap::Bitmap;
use super::field::{Field, with_constant};
use super::planes::Planes;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::{Direction, Position};

impl Planes {
    /// Moves each animal of `who` whose next tile is free, and returns the tiles at which they arrive.
    pub(crate) fn move_animals(&mut self, who: &Bitmap, direction: Direction) -> Bitmap {
        let fields = self.fields();
        let mut movers = self.tiles_in(&[fields.sheep, fields.wolves]);
        // An animal is blocked if any animal stands on its next tile now, even one that is about to leave.
        let blocked = movers.shifted(direction.opposite());
        for ((movers, &who), &blocked) in movers.lanes_mut().iter_mut().zip(who.lanes()).zip(blocked.lanes()) {
            *movers = (Lane(*movers) & Lane(who) & !Lane(blocked)).0;
        }
        // Dropping this bitmap now lets the next one reuse its memory.
        drop(blocked);
        let mut arrived = movers.shifted(direction);

        // The copy would fetch the wrong bits for an animal that goes round the edge. So those animals are put in place
        // first, and are taken out of `arrived` until the copy is done. The copy still clears the tiles that they left.
        let wrapping = steps_round_edge(self.rows(), self.columns(), direction).filter(|&(from, _)| movers.get(from));
        for (from, to) in wrapping.clone() {
            self.set_animal(to, self.animal(from));
            arrived.flip(to);
        }

        let (level, pitch) = (self.layout.level, self.layout.pitch as isize);
        // This is the distance in bits from the tile at which an animal arrives to the tile that it leaves.
        let way_back = match direction {
            Direction::North => pitch,
            Direction::East => -1,
            Direction::South => -pitch,
            Direction::West => 1,
        };
        copy(level, self.fields_mut().sheep, way_back, &movers, &arrived);
        if self.has_wolves() {
            copy(level, self.wolves_mut_on(arrived.lanes()), way_back, &movers, &arrived);
        }
        wrapping.for_each(|(_, to)| arrived.flip(to));
        arrived
    }
}

/// Returns where each step that crosses the edge of the grid starts and ends.
fn steps_round_edge(rows: usize, columns: usize, way: Direction) -> impl Iterator<Item = (Position, Position)> + Clone {
    let length = if matches!(way, Direction::North | Direction::South) { columns } else { rows };
    (0..length).map(move |index| match way {
        Direction::North => (Position::new(0, index), Position::new(rows - 1, index)),
        Direction::East => (Position::new(index, columns - 1), Position::new(index, 0)),
        Direction::South => (Position::new(rows - 1, index), Position::new(0, index)),
        Direction::West => (Position::new(index, 0), Position::new(index, columns - 1)),
    })
}

/// Zeroes the tiles of `left`, and gives each tile of `arrived` the number that was `way_back` bits further on.
#[inline(never)]
fn copy(level: Level, field: Field<&mut [u64]>, way_back: isize, left: &Bitmap, arrived: &Bitmap) {
    let (left, arrived) = (left.lanes(), arrived.lanes());
    let (lanes, digits) = (left.len(), field.digits);
    // The stored lanes are treated as a ring, in which the first row starts at `origin`.
    let origin = lanes - field.wrapped_lanes();
    let wrap = |lane: usize| if lane < lanes { lane } else { lane - lanes };
    let distance = way_back.rem_euclid((lanes * LANE_TILES) as isize) as usize;
    let (skipped_lanes, skipped_bits) = (distance / LANE_TILES, distance % LANE_TILES);
    let planes = field.words.as_chunks_mut::<LANE_WORDS>().0;
    // A step in a wide world skips 0, 1 or 255 bits, and the contest's rules give animals 3 or 4 digits.
    on_cpu!(level, cpu => with_constant!(digits => with_constant!(skipped_bits => for index in 0..lanes {
        // The copy works in place. Each lane reads from lanes that the loop has yet to reach, so they are unchanged.
        let lane = if way_back < 0 { lanes - 1 - index } else { index };
        let (left, arrived) = (cpu.load(left[lane]), cpu.load(arrived[lane]));
        let here = wrap(origin + lane);
        let low = wrap(here + skipped_lanes);
        let (low, high) = (&planes[low * digits..][..digits], &planes[wrap(low + 1) * digits..][..digits]);
        let mut sources = [left; u8::BITS as usize];
        for digit in 0..digits {
            sources[digit] = window(cpu, low[digit], high[digit], skipped_bits);
        }
        for (plane, &source) in planes[here * digits..][..digits].iter_mut().zip(&sources) {
            *plane = (cpu.load(*plane) & !left | source & arrived).words();
        }
    }; 0, 1, 255); 3, 4));
}

/// Returns the lane that starts `skipped` bits into `low` and continues in `high`.
#[inline(always)]
fn window<C: Cpu>(cpu: C, low: Words, high: Words, skipped: usize) -> C::Lane {
    let (low, high) = (cpu.load(low), cpu.load(high));
    let (words, next_words) = match skipped / 64 {
        0 => (low, low.slide::<1>(high)),
        1 => (low.slide::<1>(high), low.slide::<2>(high)),
        2 => (low.slide::<2>(high), low.slide::<3>(high)),
        _ => (low.slide::<3>(high), high),
    };
    let bits = (skipped % 64) as u32;
    // The second shift is split in two, because a shift by 64 is not allowed.
    words >> bits | next_words << 1 << (63 - bits)
}
