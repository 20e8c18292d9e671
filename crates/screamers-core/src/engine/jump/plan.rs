//! When a long run plays turns, and when it jumps. No result depends on these choices.

use super::costs::{self, Costs};
use super::run::{Run, Stop};
use super::travel::Jump;
use super::{crowded, spacing};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;

/// Plays turns until a jump is cheaper, and starts that jump. Returns `None` if the run reaches its last turn first.
pub(super) fn play_until_jump<'a>(
    planes: &'a mut Planes,
    run: &mut Run,
    costs: Costs,
) -> Result<Option<Jump<'a>>, Stop> {
    let mut last_count = Count { turn: 0, crowded: planes.columns() };
    while costs.has_room_for_jump(planes, run.left()) {
        let most_wolves = costs.most_wolves(planes);
        let wolves = census::count_wolves_to(planes, most_wolves);
        if wolves <= most_wolves {
            let crowded = spacing::crowded_columns(planes);
            let count = Count { turn: run.done(), crowded: crowded.count() };
            // Laps cannot include wolves, so a world that has both wolves and crowded columns must be played.
            let may_walk_laps = wolves == 0 && !should_wait_for_columns_to_open(planes, costs, last_count, count);
            let do_laps_pay = |columns| costs.laps_work(planes, columns) <= costs::play_work(planes, run.left());
            // Counting the distinct columns takes a pass over the tiles, so that is tried last.
            if count.crowded == 0
                || may_walk_laps
                    && (do_laps_pay(count.crowded) || do_laps_pay(crowded::count_distinct(planes, &crowded)?))
            {
                return Jump::start(planes, crowded, run, costs).map(Some);
            }
            last_count = count;
        }
        run.play(planes, costs::turns_to_next_look(planes, run.done()).min(run.left()))?;
    }
    run.play(planes, run.left())?;
    Ok(None)
}

/// The number of crowded columns after some turn.
#[derive(Clone, Copy)]
struct Count {
    turn: u64,
    crowded: usize,
}

/// A column that opens needs no laps. So it is worth playing on while the columns that open save more work than the
/// turns cost, and also early in the run, because columns open only once their sheep begin to starve. The wait ends
/// when it has cost as much as the laps would.
fn should_wait_for_columns_to_open(planes: &Planes, costs: Costs, before: Count, now: Count) -> bool {
    let saved = costs.laps_work(planes, before.crowded - now.crowded);
    let is_saving_work = saved > costs::play_work(planes, now.turn - before.turn);
    let is_early = now.turn < costs.turns_to_open + u64::from(planes.rules().sheep_starvation());
    (is_saving_work || is_early) && costs::play_work(planes, now.turn) < costs.laps_work(planes, now.crowded)
}
