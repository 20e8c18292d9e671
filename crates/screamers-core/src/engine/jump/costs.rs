//! Estimates of what playing and jumping cost. They decide only how fast a run is, and never its result.
//!
//! The unit of *work* is the time that the kernel takes for one turn of 64 tiles under the contest's rules, which is
//! about a nanosecond.

use crate::engine::simd::lane::LANE_WORDS;
use crate::engine::storage::layout::CounterWidth;
use crate::engine::storage::planes::Planes;

/// The work of starting a turn, whatever the world's size.
const TURN_OVERHEAD: u64 = 64;
/// Looking whether it is time to jump costs about three turns of a wide world, so at least this many lie between two
/// looks.
const TURNS_BETWEEN_LOOKS: u64 = 16;

/// The estimates that tests vary, so that small worlds take every path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs {
    /// The work of one step of a wolf in the hunt, including its share of the meals.
    pub(crate) wolf_step: u64,
    /// The work of all the laps of a crowded column, for each of its tiles.
    pub(crate) lap_tile: u64,
    /// Taking a wide world apart and putting it together again takes as long as this many of its turns.
    pub(crate) jump_turns: u64,
    /// The least work of a jump, however small the world is.
    pub(crate) least_jump: u64,
    /// Most crowded columns open soon, so a run waits this many turns for that before a jump takes them along.
    pub(crate) turns_to_open: u64,
}

impl Costs {
    pub(crate) const MEASURED: Self =
        Self { wolf_step: 12, lap_tile: 40, jump_turns: 80, least_jump: 1 << 12, turns_to_open: 128 };

    /// Whether `turns` are enough for the turns that start a jump, and for the jump to save more than it costs.
    pub(super) fn has_room_for_jump(self, planes: &Planes, turns: u64) -> bool {
        let turns_to_start = u64::from(planes.rules().regrowth()) + u64::from(planes.rules().sheep_starvation());
        turns > turns_to_start && play_work(planes, turns - turns_to_start) >= self.jump_work(planes)
    }

    /// The most wolves that are cheaper to follow one by one than to play with the kernel.
    pub(super) fn most_wolves(self, planes: &Planes) -> usize {
        turn_work(planes).checked_div(self.wolf_step).map_or(usize::MAX, |wolves| wolves as usize)
    }

    /// The turns of a hunt between two calls of the observer, chosen to take about as long as starting and landing the
    /// jump.
    pub(super) fn turns_to_hunt(self, planes: &Planes, wolves: usize, pen: Option<&Planes>) -> u64 {
        let work = wolves as u64 * self.wolf_step + pen.map_or(0, turn_work);
        (self.jump_work(planes) / work.max(1)).max(1)
    }

    /// The work of running so many crowded `columns` in laps.
    pub(super) fn laps_work(self, planes: &Planes, columns: usize) -> u64 {
        self.lap_tile * (planes.rows() * columns) as u64
    }

    /// The work of taking a world apart and putting it together again.
    pub(super) fn jump_work(self, planes: &Planes) -> u64 {
        (self.jump_turns * row_work(planes)).max(self.least_jump)
    }
}

/// The turns to play, after `done` turns, before looking again whether it is time to jump.
pub(super) fn turns_to_next_look(planes: &Planes, done: u64) -> u64 {
    let fewest = (TURNS_BETWEEN_LOOKS * row_work(planes) / turn_work(planes)).max(TURNS_BETWEEN_LOOKS);
    fewest.max(done / 2)
}

/// The work of playing so many `turns`.
pub(super) fn play_work(planes: &Planes, turns: u64) -> u64 {
    turns.saturating_mul(turn_work(planes))
}

/// The work of one turn.
fn turn_work(planes: &Planes) -> u64 {
    TURN_OVERHEAD + planes.lanes() as u64 * lane_work(planes)
}

/// The work of a turn if no two rows shared a lane. A jump reads one row at a time, so a narrow row costs it a whole
/// lane.
fn row_work(planes: &Planes) -> u64 {
    (planes.rows() * planes.layout.row_lanes()) as u64 * lane_work(planes)
}

fn lane_work(planes: &Planes) -> u64 {
    let for_each_word = match planes.layout.counter_width {
        CounterWidth::Short => 1,
        CounterWidth::Medium => 2,
        CounterWidth::Long => 5,
    };
    LANE_WORDS as u64 * for_each_word
}
