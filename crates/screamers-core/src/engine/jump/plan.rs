//! When a long run plays turns, and when it jumps. No result depends on these choices.

use super::costs::{self, Costs};
use super::run::{Run, Stop};
use super::travel::{Hunted, Jump};
use super::{crowded, spacing};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;

/// Runs the world until it is in a jump with no wolf left, and returns that jump. Returns `None` if the run reaches its
/// last turn first.
pub(super) fn outlast_wolves<'a>(
    mut planes: &'a mut Planes,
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
            let is_time_to_jump = if count.crowded == 0 {
                true
            } else if wolves > 0 {
                // A pen with most of the columns would be played no faster than the world.
                count.turn >= costs.turns_to_open && count.crowded <= planes.columns() / 2
            } else {
                let do_laps_pay = |columns| costs.laps_work(planes, columns) <= costs::play_work(planes, run.left());
                // Counting the distinct columns takes a pass over the tiles, so that is tried last.
                !should_wait_for_columns_to_open(planes, costs, last_count, count)
                    && (do_laps_pay(count.crowded) || do_laps_pay(crowded::count_distinct(planes, &crowded)?))
            };
            last_count = count;
            if is_time_to_jump {
                match Jump::start(planes, crowded, run)?.hunt(run, costs)? {
                    Hunted::WolvesGone(jump) => return Ok(Some(jump)),
                    Hunted::Landed(world) => planes = world,
                }
                continue;
            }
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
