//! Chooses a solo route in such a way that the game ends even if the plan is lost at every move.
//!
//! The solver is a heuristic, so from each of two neighbouring squares it may prefer to step on the other. A squirrel
//! with no memory would then go back and forth for ever. A route therefore starts with a *rehearsal* of what that
//! squirrel would do: search, take one step, and search again.
//!
//! If the rehearsal reaches a nut within a limit, a rehearsal from any square on the way takes the same steps, so
//! losing the plan changes nothing. Otherwise the squirrel steps towards a nearest nut, and fewer than a side's length
//! of such steps reach one.

use crate::{Position, Solver, Square};

/// The work that one move may take, in the solver's units.
const WORK: u64 = 800_000_000;

/// Returns the squares to step on: a whole route, or only one step if the rehearsal fails.
pub(super) fn route(position: &Position) -> Vec<Square> {
    let board = position.board();
    let solver = Solver::new();
    // The limit is the most steps that a rehearsal may take. It must not depend on where the squirrel stands, or a
    // squirrel that lost its plan could give up halfway along a walk that it had rehearsed.
    let limit = (WORK / solver.work(board.nuts().len())).clamp(1, board.side().into()) as usize;
    rehearse(position, limit, |from| solver.solve(&Position::from_checked(board.clone(), from, Vec::new())))
}

fn rehearse(position: &Position, limit: usize, search: impl Fn(Square) -> Vec<Square>) -> Vec<Square> {
    let board = position.board();
    let you = position.you();
    let mut steps = Vec::new();
    let mut at = you;
    while steps.len() + usize::from(at.distance(board.nearest_nuts(at)[0])) <= limit {
        let route = search(at);
        at = route[0];
        if board.has_nut(at) {
            return [steps, route].concat();
        }
        if at == you || steps.contains(&at) {
            break;
        }
        steps.push(at);
    }
    vec![you.step_towards(board.nearest_nuts(you)[0])]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;
    use crate::rng::Rng;

    /// The worst possible search: from each square it takes an arbitrary first step, though always the same one.
    fn wayward(board: &Board, seed: u64, from: Square) -> Vec<Square> {
        let moves: Vec<_> = Position::new(board.clone(), from, []).unwrap().legal_moves().collect();
        vec![Rng::new(seed << 32 | u64::from(from.x) << 16 | u64::from(from.y)).pick(&moves)]
    }

    #[test]
    fn a_squirrel_with_no_memory_reaches_a_nut_however_the_search_dithers() {
        let board = Board::new(7, 7, [Square::new(0, 1), Square::new(6, 6)]).unwrap();
        for (seed, limit) in (0..300).zip((1..=7).cycle()) {
            let mut at = Square::new(3, 3);
            let mut rehearsed = Vec::new();
            for moves in 0.. {
                assert!(moves < 7 + limit, "seed {seed}");
                let position = Position::new(board.clone(), at, []).unwrap();
                let steps = rehearse(&position, limit, |from| wayward(&board, seed, from));
                assert!(rehearsed.is_empty() || steps == rehearsed, "a lost plan changed the way, seed {seed}");
                (at, rehearsed) = (steps[0], steps[1..].to_vec());
                if board.has_nut(at) {
                    break;
                }
            }
        }
    }
}
