//! Which steps the search may choose among. This is what makes every game end, whatever the rivals do.
//!
//! Looking ahead can dither, so it is free for only a side's length of moves after the opening and after each meal.
//! Once those are spent, or when the plan is lost, every step must bring a meal closer.

use super::endgame;
use crate::{Position, Square};

/// Whether the game begins here. No step that is allowed leads to such a position, so this comes only once.
pub(super) fn is_opening(position: &Position) -> bool {
    let board = position.board();
    has_an_opening(position) && position.squirrels().iter().all(|&square| square == board.centre())
}

/// On a narrow board there is no way round the centre, and an endgame's steps must not be hindered.
fn has_an_opening(position: &Position) -> bool {
    let board = position.board();
    board.width().min(board.height()) >= 3 && !board.has_nut(board.centre()) && !endgame::is_small(position)
}

/// At least one step. A rival that `plays_well` is given no chance in an endgame whose result is settled.
pub(super) fn allowed(position: &Position, is_free: bool, plays_well: bool) -> Vec<Square> {
    if endgame::is_small(position) && (plays_well || !is_free) {
        let verdict = endgame::solve(position);
        match verdict.sure_share {
            0 => {}
            _ if !is_free => return verdict.quickest,
            _ if verdict.is_settled => return verdict.safe,
            _ => {}
        }
    }
    let (board, you, centre) = (position.board(), position.you(), position.board().centre());
    let may_reopen = has_an_opening(position) && position.rivals().iter().all(|rival| rival.distance(centre) <= 1);
    let mut steps: Vec<_> =
        position.legal_moves().filter(|&step| step != you && !(may_reopen && step == centre)).collect();
    if !is_free {
        // The least is one closer, unless the centre is in the way. Then it is no further, and clears the way.
        let nearest = board.nearest_nuts(you);
        let rank = |step: Square| {
            let distance = nearest.iter().map(|&nut| step.distance(nut)).min();
            (distance, distance >= Some(you.distance(nearest[0])) && step.distance(centre) > 1)
        };
        let least = steps.iter().map(|&step| rank(step)).min();
        steps.retain(|&step| Some(rank(step)) == least);
    }
    steps
}
