//! When a long run plays turns, and when it jumps. No result depends on these choices.

use super::column_set::ColumnSet;
use super::costs::{self, Costs};
use super::crowded::CrowdedColumns;
use super::run::{Run, Stop};
use super::spacing;
use super::travel::{Hunted, Jump};
use crate::SizeError;
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;

/// Runs the world until it is in a jump with no wolf left, and returns that jump. Returns `None` if the run reaches its
/// last turn first.
pub(super) fn outlast_wolves<'a>(
    mut planes: &'a mut Planes,
    run: &mut Run,
    costs: Costs,
) -> Result<Option<Jump<'a>>, Stop> {
    let mut lookout = Lookout { costs, turn: 0, crowded: planes.columns() };
    while costs.has_room_for_jump(planes, run.left()) {
        let Some(crowded) = lookout.look(planes, run)? else {
            let turns = costs.turns_to_next_look(planes, run.done());
            if !costs.has_room_for_jump(planes, run.left().saturating_sub(turns)) {
                break;
            }
            run.play(planes, turns)?;
            continue;
        };
        match Jump::start(planes, crowded, run, costs)?.hunt(run, costs)? {
            Hunted::WolvesGone(jump) => return Ok(Some(jump)),
            Hunted::Landed(world) => planes = world,
        }
    }
    run.play(planes, run.left())?;
    Ok(None)
}

/// Decides whether it is time to jump.
struct Lookout {
    costs: Costs,
    /// The turn in which the crowded columns were last counted.
    turn: u64,
    crowded: usize,
}

impl Lookout {
    /// Returns the crowded columns if a jump should start now.
    fn look(&mut self, planes: &Planes, run: &Run) -> Result<Option<ColumnSet>, SizeError> {
        let most_wolves = self.costs.most_wolves(planes);
        let wolves = census::count_wolves_to(planes, most_wolves);
        if wolves > most_wolves {
            return Ok(None);
        }
        let crowded = spacing::crowded_columns(planes);
        let count = crowded.count();
        let is_time = if count == 0 {
            true
        } else if wolves > 0 {
            // A pen with most of the columns would be played no faster than the world.
            run.done() >= self.costs.turns_to_open && count <= planes.columns() / 2
        } else {
            !self.should_wait_for_columns_to_open(planes, count, run.done())
                && self.do_laps_pay(planes, &crowded, run.left())?
        };
        (self.turn, self.crowded) = (run.done(), count);
        Ok(is_time.then_some(crowded))
    }

    /// An open column costs a jump almost nothing, so it is worth playing on while columns open fast enough.
    fn should_wait_for_columns_to_open(&self, planes: &Planes, crowded: usize, done: u64) -> bool {
        let play = |turns: u64| turns.saturating_mul(costs::turn_work(planes));
        let laps = |columns| self.costs.laps_work(planes, columns);
        // Columns open when sheep starve, which takes a while to begin.
        let is_early = done < self.costs.turns_to_open + u64::from(planes.rules().sheep_starvation());
        let has_paid = laps(self.crowded - crowded) > play(done - self.turn);
        (is_early || has_paid) && play(done) < laps(crowded)
    }

    /// Whether laps are cheaper than playing the turns that are `left`.
    fn do_laps_pay(&self, planes: &Planes, crowded: &ColumnSet, left: u64) -> Result<bool, SizeError> {
        let pays = |columns| self.costs.laps_work(planes, columns) <= left.saturating_mul(costs::turn_work(planes));
        // Equal columns are run only once, but it takes a pass over the tiles to find them.
        Ok(pays(crowded.count()) || pays(CrowdedColumns::read(planes, crowded)?.distinct()))
    }
}
