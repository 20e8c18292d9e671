//! A move among rivals: judge their habits, forecast everybody's routes, and play those out in search trees.
//! Rivals that have never been anything but greedy are ambushed instead.

mod ambush;
mod endgame;
mod forecast;
mod instinct;
mod playout;
mod prices;
mod rivals;
mod router;
mod steps;
mod trees;
mod view;

pub(super) use rivals::Guess;
use rivals::{Belief, Habit};
use router::Route;
use trees::Trees;
use view::View;

use crate::dice::Dice;
use crate::{Position, Square};

/// The work of a move grows with the nuts, the squares and the length of a walk across them, up to a limit.
const WORK_A_STEP: u64 = 96;
const MAX_WORK: u64 = 48_000_000;
/// The forecast gets one part in this many, and the trees or the ambush the rest.
const FORECAST_PARTS: u64 = 4;
/// The rivals further away are left out.
const MAX_RIVALS: usize = 63;

/// One squirrel's routes, earliest first.
type Routes = Vec<Route>;

/// What is carried from one move to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// The square that we move to.
    pub(super) next: Square,
    /// The moves that may then still be spent freely.
    pub(super) patience: u16,
    /// The nuts to go for in turn, if the rivals are being ambushed.
    pub(super) line: Vec<Square>,
    pub(super) guesses: Vec<Guess>,
}

struct Squirrel {
    at: Square,
    belief: Belief,
    /// The nuts that it may go for first.
    starts: Route,
}

/// `last` is the `patience` that is left and the memory of the last move, unless the plan was lost.
pub(super) fn choose(position: &Position, last: Option<(u16, &Memory)>) -> Memory {
    let (board, you) = (position.board(), position.you());
    let is_opening = steps::is_opening(position);
    let (patience, line, guesses) = match last {
        Some((patience, memory)) => (patience, &memory.line[..], &memory.guesses[..]),
        None => (if is_opening { board.side() } else { 0 }, &[][..], &[][..]),
    };
    let mut squares = position.rivals().to_vec();
    squares.sort_by_key(|&square| you.distance(square));
    squares.truncate(MAX_RIVALS);
    let beliefs = rivals::beliefs(&squares, guesses);
    let steps = steps::allowed(position, patience > 0, beliefs[0].chance(Habit::Plans) > 0.5);

    let mut view = View::new(position);
    let rival = |(&at, &belief): (&Square, &Belief)| Squirrel {
        at,
        belief,
        starts: view.nuts.iter().zip(0..).map(|(&nut, number)| (number, at.distance(nut))).collect(),
    };
    let us = Squirrel { at: you, belief: Belief::OURSELVES, starts: router::starts(&view, you, &steps) };
    let squirrels: Vec<_> = [us].into_iter().chain(squares.iter().zip(&beliefs).map(rival)).collect();

    let area = u64::from(board.width()) * u64::from(board.height());
    let work = (WORK_A_STEP * view.len() as u64 * area * u64::from(board.side())).min(MAX_WORK);
    let mut dice = Dice::new(board.fingerprint() ^ you.fingerprint());
    let routes = forecast::routes(&mut view, &squirrels, work / FORECAST_PARTS, &mut dice);
    let work = work - work / FORECAST_PARTS;
    // The opening walk decides too much to wait for evidence. The trust ends at a meal, which renews the patience.
    let is_on_trust = last.map_or(is_opening, |(_, memory)| !line.is_empty() && memory.patience == patience);
    let (line, targets): (_, Vec<Vec<_>>) = if rivals::seem_greedy(&beliefs, is_on_trust) {
        let line = ambush::line(&mut view, &squirrels, line, &routes[0], work, &mut dice);
        let ours = line.iter().take(1).map(|&nut| (nut, 1.0)).collect();
        let firsts = |routes: &Routes| routes.iter().map(|route| (view.square(route[0].0), 1.0)).collect();
        (line, [ours].into_iter().chain(routes[1..].iter().map(firsts)).collect())
    } else {
        let mut trees = Trees::new(&view, &squirrels, &routes);
        trees.search(&mut view, work, &mut dice);
        (Vec::new(), (0..squirrels.len()).map(|seat| trees.first_targets(&view, seat)).collect())
    };

    let next = best_step(you, &steps, &targets[0]);
    let guess = |(seat, rival): (usize, &Squirrel)| Guess::new(position, rival.at, rival.belief, &targets[seat], next);
    Memory {
        next,
        patience: patience.saturating_sub(1),
        line,
        guesses: squirrels.iter().enumerate().skip(1).map(guess).collect(),
    }
}

/// A king has up to three shortest ways to the favourite target. This is the one that also nears the most others.
fn best_step(you: Square, steps: &[Square], targets: &[(Square, f32)]) -> Square {
    let Some(&(favourite, _)) = targets.iter().max_by_key(|&&(_, visits)| visits as u32) else { return steps[0] };
    let merit = |&step: &Square| {
        let nears = |target| step.distance(target) < you.distance(target);
        let support: f32 = targets.iter().filter(|&&(target, _)| nears(target)).map(|&(_, visits)| visits).sum();
        (nears(favourite), support as u32, step == you.step_towards(favourite))
    };
    steps.iter().copied().max_by_key(merit).unwrap_or(you)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Generator};

    #[test]
    fn an_ambush_begins_at_the_opening_and_lasts_until_the_rival_strays() {
        let board = Generator::new().side(11).nuts(10).generate(1).unwrap();
        let centre = board.centre();
        let greedy_step = centre.step_towards(board.nearest_nuts(centre)[0]);
        for (rivals_step, goes_on) in [(greedy_step, true), (centre, false)] {
            let mut game = Game::new(board.clone(), 2).unwrap();
            let first = choose(&game.position(0).unwrap(), None);
            game.step(&[Some(first.next), Some(rivals_step)]).unwrap();
            let second = choose(&game.position(0).unwrap(), Some((first.patience, &first)));
            assert_eq!((!first.line.is_empty(), !second.line.is_empty()), (true, goes_on));
        }
    }
}
