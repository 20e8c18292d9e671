//! How the squirrel picks a move among rivals. [`choose`] has five stages:
//!
//! 1. [`rivals`] judges from each rival's past steps whether it plans, is greedy, wanders or copies us.
//! 2. [`steps`] lists the steps that we may take. It narrows them in an exact [`endgame`], and when a meal is overdue.
//! 3. [`forecast`] finds the likely routes of every squirrel, ours too.
//! 4. A search plays those routes out, and weighs the nuts that we could go for first. As a rule that search is
//!    [`trees`]. It is [`ambush`] at the opening, and for as long as every rival has only been greedy.
//! 5. We take an allowed step towards the nut with the most weight.
//!
//! A *seat* is a squirrel's number: ours is 0, and the rivals follow, nearest first. A *meal* is anybody's eating a
//! nut. *Time* counts the moves from now. Searches count *work* and never read a clock, so a game can be replayed.

mod ambush;
mod endgame;
mod forecast;
mod heuristic;
mod playout;
mod prices;
mod rivals;
mod router;
mod squirrel;
mod steps;
mod trees;
mod view;

pub(super) use rivals::Prediction;
use squirrel::{Squirrel, US};
use view::{Route, Target, View};

use crate::rng::Rng;
use crate::{Board, Position, Square};

/// A move's work is `WORK_FACTOR` × nuts × squares × the longer side, and at most `MAX_WORK`.
const WORK_FACTOR: u64 = 96;
const MAX_WORK: u64 = 48_000_000;
/// The forecast gets one part in this many of the work, and the search the rest.
const FORECAST_PARTS: u64 = 4;
/// Only the nearest rivals are modelled, since each makes every playout dearer.
const MAX_RIVALS: usize = 63;

/// The chosen move, and what is carried from it to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// The square that we move to.
    pub(super) next: Square,
    /// How many more moves need not bring a meal closer: see [`steps`].
    pub(super) free_moves: u16,
    /// The nuts that an ambush goes for in turn. It is empty if this move was no ambush.
    pub(super) line: Vec<Square>,
    /// What each rival is expected to do on this move.
    pub(super) predictions: Vec<Prediction>,
}

/// The move that led to the present position.
#[derive(Clone, Copy)]
pub(super) struct LastMove<'a> {
    pub(super) memory: &'a Memory,
    pub(super) had_meal: bool,
}

impl LastMove<'_> {
    pub(super) fn free_moves(self, position: &Position) -> u16 {
        if self.had_meal { position.board().side() } else { self.memory.free_moves }
    }
}

/// There is no `last` move at the start of a game, or when no saved [`Plan`](crate::Plan) leads to this position.
pub(super) fn choose(position: &Position, last: Option<LastMove>) -> Memory {
    let you = position.you();
    let is_opening = steps::is_opening(position);

    let mut rivals = position.rivals().to_vec();
    rivals.sort_by_key(|&rival| you.distance(rival));
    rivals.truncate(MAX_RIVALS);
    let beliefs = rivals::beliefs(&rivals, last.map_or(&[], |last| &last.memory.predictions));

    let free_moves = match last {
        Some(last) => last.free_moves(position),
        None if is_opening => position.board().side(),
        None => 0,
    };
    let steps = steps::allowed(position, free_moves, beliefs[0]);

    let mut view = View::new(position);
    let mut squirrels = vec![Squirrel::us(&view, you, &steps)];
    squirrels.extend(rivals.iter().zip(&beliefs).map(|(&at, &belief)| Squirrel::rival(&view, at, belief)));
    let mut rng = Rng::new(position.board().fingerprint() ^ you.fingerprint());
    let work = work_for(position.board(), &view);
    let routes = forecast::routes(&mut view, &squirrels, work / FORECAST_PARTS, &mut rng);

    let search_work = work - work / FORECAST_PARTS;
    let last_line = last.map_or(&[][..], |last| &last.memory.line);
    // An ambush needs no evidence of greed at the opening, whose first walk decides too much to wait for any. Nor does
    // one that is under way, until the next meal.
    let needs_no_evidence = last.map_or(is_opening, |last| !last_line.is_empty() && !last.had_meal);
    let mut line = Vec::new();
    let targets = if rivals::none_has_strayed(&beliefs) && (needs_no_evidence || rivals::have_shown_greed(&beliefs)) {
        line = ambush::best_line(&mut view, &squirrels, last_line, &routes[US], search_work, &mut rng);
        targets_in_an_ambush(&view, &line, &routes)
    } else {
        trees::first_targets(&mut view, &squirrels, &routes, search_work, &mut rng)
    };

    let next = best_step(you, &steps, &targets[US]);
    let predictions = (1..squirrels.len())
        .map(|seat| Prediction::new(position, squirrels[seat].at, squirrels[seat].belief, &targets[seat], next))
        .collect();
    Memory { next, free_moves: free_moves.saturating_sub(1), line, predictions }
}

fn work_for(board: &Board, view: &View) -> u64 {
    let squares = u64::from(board.width()) * u64::from(board.height());
    (WORK_FACTOR * view.len() as u64 * squares * u64::from(board.side())).min(MAX_WORK)
}

/// By seat: for us the first nut of the `line`, and for a rival the first nut of each of its `routes`.
fn targets_in_an_ambush(view: &View, line: &[Square], routes: &[Vec<Route>]) -> Vec<Vec<Target>> {
    let first_nut = |route: &Route| Target::plain(view.square(route[0].nut));
    let mut targets: Vec<Vec<_>> = routes.iter().map(|routes| routes.iter().map(first_nut).collect()).collect();
    targets[US] = line.first().copied().map(Target::plain).into_iter().collect();
    targets
}

/// A king has up to three shortest ways to the heaviest target. This step takes the way that also nears the most weight
/// of the other targets, and among equals the diagonal.
fn best_step(you: Square, steps: &[Square], targets: &[Target]) -> Square {
    let Some(favourite) = targets.iter().max_by_key(|target| target.weight as u32) else { return steps[0] };
    let merit = |&step: &Square| {
        let nears = |target: &Target| step.distance(target.square) < you.distance(target.square);
        let support: f32 = targets.iter().filter(|target| nears(target)).map(|target| target.weight).sum();
        (nears(favourite), support as u32, step == you.step_towards(favourite.square))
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
            let second = choose(&game.position(0).unwrap(), Some(LastMove { memory: &first, had_meal: false }));
            assert_eq!((!first.line.is_empty(), !second.line.is_empty()), (true, goes_on));
        }
    }
}
