//! Which steps the search may choose among. This is what makes every game end, whatever the rivals do.
//!
//! A search can swing between two squares for ever. So it has only a side's length of *free moves* after the opening
//! and after each meal. Once those are spent, or when no saved plan fits, every step must bring a meal closer.
//!
//! The *opening*, with every squirrel on the centre, gives free moves without a plan. It must not come again, so we
//! keep off the centre whenever all the rivals could step there too.

use super::endgame;
use super::rivals::{Belief, Habit};
use crate::{Position, Square};

pub(super) fn is_opening(position: &Position) -> bool {
    let board = position.board();
    can_avoid_centre(position) && position.squirrels().iter().all(|&square| square == board.centre())
}

/// Whether we can keep off the centre. A narrow board has no way round it, and an endgame's best step may lead there.
fn can_avoid_centre(position: &Position) -> bool {
    let board = position.board();
    board.width().min(board.height()) >= 3 && !board.has_nut(board.centre()) && !endgame::is_small(position)
}

/// At least one step. We rest only where an exact endgame allows it.
pub(super) fn allowed(position: &Position, free_moves: u16, nearest_rival: Belief) -> Vec<Square> {
    let is_free = free_moves > 0;
    // Against a rival that does not plan, the search can hope for more than the sure share.
    if endgame::is_small(position) && (!is_free || nearest_rival.chance(Habit::Plans) > 0.5) {
        let solution = endgame::solve(position);
        if solution.sure_share > 0 && (!is_free || solution.is_settled) {
            return if is_free { solution.safe } else { solution.quickest };
        }
    }
    let you = position.you();
    let centre = position.board().centre();
    let may_reopen = can_avoid_centre(position) && position.rivals().iter().all(|rival| rival.distance(centre) <= 1);
    let mut steps: Vec<_> = position.legal_moves().collect();
    steps.retain(|&step| step != you && !(may_reopen && step == centre));
    if !is_free {
        // A step closer to a nearest nut ranks best. If the centre blocks them all, a step that stays beside it is
        // next.
        let nearest = position.board().nearest_nuts(you);
        let rank = |step: Square| {
            let distance = nearest.iter().map(|&nut| step.distance(nut)).min();
            let is_wasted = distance >= Some(you.distance(nearest[0])) && step.distance(centre) > 1;
            (distance, is_wasted)
        };
        let best = steps.iter().map(|&step| rank(step)).min();
        steps.retain(|&step| Some(rank(step)) == best);
    }
    steps
}
