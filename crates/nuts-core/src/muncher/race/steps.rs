//! Decides which steps the search may choose among. This is what makes every game end, whatever the rivals do.
//!
//! A search can go back and forth between two squares for ever. So after the opening and after each meal it gets only
//! as many *free moves* as the board's side is long. Once those are spent, or when no saved plan fits, every step must
//! lead towards a nearest nut, or in a solved endgame towards the sure share.
//!
//! The *opening* is a position with every squirrel on the centre. It grants free moves without a plan, so it must never
//! come again. We therefore keep off the centre whenever all the rivals could step there too.

use super::endgame;
use super::rivals::{Belief, Habit};
use crate::{Position, Square};

pub(super) fn is_opening(position: &Position) -> bool {
    let board = position.board();
    can_avoid_centre(position) && position.squirrels().iter().all(|&square| square == board.centre())
}

/// Returns whether we can keep off the centre. We cannot if the board is too narrow to go round it, if it holds a nut,
/// or in a solved endgame, whose best step may lead there.
fn can_avoid_centre(position: &Position) -> bool {
    let board = position.board();
    board.width().min(board.height()) >= 3 && !board.has_nut(board.centre()) && !endgame::is_small(position)
}

/// Returns the allowed steps, of which there is at least one. Staying put is allowed only in a solved endgame.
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
    let must_avoid_centre =
        can_avoid_centre(position) && position.rivals().iter().all(|rival| rival.distance(centre) <= 1);
    let mut steps: Vec<_> = position.legal_moves().collect();
    steps.retain(|&step| step != you && !(must_avoid_centre && step == centre));
    if !is_free {
        // Only the steps that end closest to a nearest nut are kept. When the forbidden centre is in the way, none gets
        // closer. The steps that stay beside the centre are then kept, because they lead round it.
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
