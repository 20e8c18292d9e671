//! When jumping is cheaper than playing. No result depends on anything here.
//!
//! The unit of *work* is a turn of the kernel on 64 tiles under the contest's rules, which takes about a nanosecond.

use super::columns::Columns;
use super::spacing;
use crate::engine::simd::lane::LANE_WORDS;
use crate::engine::storage::census;
use crate::engine::storage::layout::CounterWidth;
use crate::engine::storage::planes::Planes;

/// The work of starting a turn, whatever the world's size.
const TURN_OVERHEAD: u64 = 64;
/// A look at whether jumping pays costs three turns of a wide world, so it comes once in the time of this many.
const TURNS_BETWEEN_LOOKS: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs {
    /// The work of one step of a wolf that is followed by itself, with its share of the meals.
    pub(crate) wolf_step: u64,
    /// Taking a wide world apart and putting it together again takes as long as this many of its turns.
    pub(crate) jump_turns: u64,
    /// The least work of a jump, however small the world.
    pub(crate) least_jump: u64,
    /// Most crowded columns open soon, so they get this many turns before they cost a pen and a second jump.
    pub(crate) turns_to_open: u64,
}

impl Costs {
    pub(crate) const MEASURED: Self = Self { wolf_step: 12, jump_turns: 80, least_jump: 1 << 12, turns_to_open: 128 };

    /// Whether so many turns leave room for a jump that pays.
    pub(super) fn has_room_for_jump(self, planes: &Planes, turns: u64) -> bool {
        let turns_to_start = u64::from(planes.rules().regrowth()) + u64::from(planes.rules().sheep_starvation());
        turns > turns_to_start && (turns - turns_to_start).saturating_mul(turn_work(planes)) >= self.jump_work(planes)
    }

    /// The crowded columns, if it is time to jump.
    pub(super) fn columns_to_pen(self, planes: &Planes, done: u64) -> Option<Columns> {
        let most_wolves = turn_work(planes).checked_div(self.wolf_step).map_or(usize::MAX, |wolves| wolves as usize);
        let wolves = census::count_wolves_to(planes, most_wolves);
        if wolves > most_wolves {
            return None;
        }
        let crowded = spacing::crowded_columns(planes);
        // Without wolves, even a pen of every column pays: only there can cycles be found.
        let pen_pays = wolves == 0 || crowded.count() <= planes.columns() / 2;
        (crowded.is_empty() || done >= self.turns_to_open && pen_pays).then_some(crowded)
    }

    /// The turns to play before asking [`columns_to_pen`](Self::columns_to_pen) again.
    pub(super) fn turns_to_next_look(self, planes: &Planes, done: u64) -> u64 {
        let fewest = (TURNS_BETWEEN_LOOKS * row_work(planes) / turn_work(planes)).max(TURNS_BETWEEN_LOOKS);
        fewest.max(done / 2)
    }

    /// The turns between two reports of a hunt, which take as long as a jump.
    pub(super) fn turns_to_hunt(self, planes: &Planes, wolves: usize, pen: Option<&Planes>) -> u64 {
        let work = wolves as u64 * self.wolf_step + pen.map_or(0, turn_work);
        (self.jump_work(planes) / work.max(1)).max(1)
    }

    /// The turns of a world that take as long as a jump of it.
    pub(super) fn turns_worth_a_jump(self, planes: &Planes) -> u64 {
        self.jump_work(planes) / turn_work(planes)
    }

    pub(super) fn jump_work(self, planes: &Planes) -> u64 {
        (self.jump_turns * row_work(planes)).max(self.least_jump)
    }
}

/// The work of one turn.
pub(super) fn turn_work(planes: &Planes) -> u64 {
    TURN_OVERHEAD + planes.lanes() as u64 * lane_work(planes)
}

/// The work of a turn if each row had lanes to itself. A jump reads a row at a time, and gains nothing from narrow ones.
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
