//! How the squirrel picks a move among rivals.
//!
//! A nut is only worth something to the squirrel that gets there first. Here `Y` is us, `R` is a rival and each `o` is
//! a nut:
//!
//! ```text
//! R . o . . Y . . . . . . . o o
//! ```
//!
//! Our nearest nut is nearer still to the rival, and walking towards it would throw away our lead in the race for the
//! other two. So a move depends on where the rivals will go, and [`choose`] finds it in five stages:
//!
//! 1. [`rivals`] judges from each rival's past steps whether it plans, is greedy, wanders or copies us.
//! 2. [`steps`] lists the steps that we may take. It allows fewer in a solved [`endgame`], and when no nut has been
//!    eaten for a long time.
//! 3. [`forecast`] finds the likely routes of every squirrel, including ours.
//! 4. A search plays those routes out, and gives a weight to each nut that we could go for first. That search is
//!    [`ambush`] at the opening and for as long as every rival has only been greedy, and otherwise [`trees`].
//! 5. We take an allowed step towards the nut with the most weight.
//!
//! A *seat* is a squirrel's number: ours is 0, and the rivals follow, nearest first. A *meal* is the eating of a nut by
//! any squirrel. *Time* counts the moves from now. The searches count *work* and never read a clock, so the same
//! positions always give the same moves.
//!
//! In self-play at low effort, each of these changes was worth about the following percentage of a duel's nuts:
//!
//! - Choosing by the forecast alone, so that rivals never react, loses 1.
//! - Discounting later nuts twice as steeply loses 1.
//! - Ambushing without evidence of greed loses 0.5 against the benchmark's `trees`.
//! - Six times the work gains only 0.5.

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
/// The forecast gets one of this many equal parts of a move's work, and the search gets the others.
const FORECAST_PARTS: u64 = 4;
/// Only this many nearest rivals are modelled, because each one makes every playout slower.
const MAX_RIVALS: usize = 63;

/// The chosen move, and what the next move needs to know about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// The square that we move to.
    pub(super) next: Square,
    /// The number of moves for which we may still go anywhere, before we must head for a nearest nut. See [`steps`].
    pub(super) free_moves: u16,
    /// The nuts that an ambush goes for, in order. This is empty if the move was not part of an ambush.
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

/// Chooses a move. `last` is `None` at the start of a game, and when no saved [`Plan`](crate::Plan) leads to this
/// position.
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
    // From the opening until the first meal, an ambush needs no evidence that the rivals are greedy, because that first
    // walk decides too much to wait for any. An ambush that is under way also goes on until the next meal.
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
    (WORK_FACTOR * view.len() as u64 * board.area() as u64 * u64::from(board.side())).min(MAX_WORK)
}

/// Returns each seat's targets: for us the first nut of the `line`, and for a rival the first nut of each of its
/// `routes`.
fn targets_in_an_ambush(view: &View, line: &[Square], routes: &[Vec<Route>]) -> Vec<Vec<Target>> {
    let first_nut = |route: &Route| Target::of_unit_weight(view.square(route[0].nut));
    let mut targets: Vec<Vec<_>> = routes.iter().map(|routes| routes.iter().map(first_nut).collect()).collect();
    targets[US] = line.first().copied().map(Target::of_unit_weight).into_iter().collect();
    targets
}

/// Returns the step towards the target with the most weight. Up to three steps lead there equally fast, so this takes
/// the one that also approaches the most weight of other targets, and among equals the diagonal.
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
