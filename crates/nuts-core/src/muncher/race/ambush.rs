//! The search against greedy rivals, which always walk to a nearest nut.
//!
//! Such rivals are predictable except for how they break ties, and that allows plans which a planner would punish:
//!
//! ```text
//! . o . . . Y . . . . . . o o o . . R . o . . . o
//! ```
//!
//! The rival `R` is nearer to the heap than we (`Y`) are, but it will fetch the two nuts in the east first. So we can
//! take the whole heap, if we leave our own nearest nut for later.
//!
//! With so little to guess, one long *line* of nuts serves better than a tree. The search changes a line at random, and
//! keeps a change that does no worse in a set of *trials*: playouts that each break the rivals' ties in their own way.
//! The best line is the starting point at the next move, so over a game it grows far deeper than one move could search.
//!
//! An ambush loses to a planner, so [`rivals`](super::rivals) decides when it is safe.

use std::iter;

use super::heuristic;
use super::playout::{Playout, Runner};
use super::rivals::Habit;
use super::squirrel::{Squirrel, US};
use super::view::{Nut, Route, View};
use crate::Square;
use crate::rng::Rng;

/// The search starts from the last move's line, this many of the forecast's latest routes, and as many single nuts.
const FIRST_LINES: usize = 8;
/// A forecast route is cut to this many nuts when it becomes a line.
const FIRST_LINE_NUTS: usize = 20;
/// How many lines are kept and improved in each round.
const SURVIVORS: [usize; 3] = [4, 2, 1];
/// Each round draws this many new trials, which exposes a line that was merely lucky in the old ones.
const TRIALS: usize = 16;
/// A line stays valid for the whole game, so later meals are hardly discounted. See [`View::discount`].
const LIFETIME: f32 = 1000.0;
/// A line that is replaced by the meals of a trial grows by up to this many nuts.
const GROWTH: usize = 8;

/// A random change to a line.
#[derive(Clone, Copy)]
enum Mutation {
    /// The line becomes the nuts that we ate in one of its trials.
    FollowTrial,
    Remove,
    Append,
    /// The line is cut short, and ends on another nut.
    Divert,
    Insert,
}

struct Line {
    nuts: Vec<Nut>,
    /// Our lead over the rivals in each trial.
    leads: [f32; TRIALS],
}

struct Ambush<'a> {
    view: &'a mut View,
    squirrels: &'a [Squirrel],
    rng: &'a mut Rng,
    trials: Vec<Rng>,
    playout: Playout,
    /// The nuts that we ate in the latest playout.
    meals: Vec<Nut>,
}

/// Returns the nuts to go for, in order, starting from the `last` move's line and our forecast `routes`. The result is
/// empty if none of our allowed steps approaches a nut.
pub(super) fn best_line(
    view: &mut View,
    squirrels: &[Squirrel],
    last: &[Square],
    routes: &[Route],
    work: u64,
    rng: &mut Rng,
) -> Vec<Square> {
    view.discount(LIFETIME);
    let end = view.work + work;
    let last = last.iter().filter_map(|square| Some(view.nuts.iter().position(|nut| nut == square)? as Nut)).collect();
    let start_of = |route: &Route| route.iter().take(FIRST_LINE_NUTS).map(|stop| stop.nut).collect();
    let routes = routes.iter().rev().take(FIRST_LINES).map(start_of);
    let singles = squirrels[US].starts.iter().take(FIRST_LINES).map(|start| vec![start.nut]);

    let mut ambush = Ambush { view, squirrels, rng, trials: vec![], playout: Playout::default(), meals: vec![] };
    let mut lines: Vec<Line> = Vec::new();
    for nuts in iter::once(last).chain(routes).chain(singles) {
        if ambush.may_start(&nuts) && lines.iter().all(|line| line.nuts != nuts) {
            lines.push(Line { nuts, leads: [0.0; TRIALS] });
        }
    }
    for (round, survivors) in SURVIVORS.into_iter().enumerate() {
        ambush.rank(&mut lines);
        lines.truncate(survivors);
        let work = end.saturating_sub(ambush.view.work) / ((SURVIVORS.len() - round) * survivors) as u64;
        lines.iter_mut().for_each(|line| ambush.improve(line, work));
    }
    lines.iter().flat_map(|line| &line.nuts).map(|&nut| ambush.view.square(nut)).collect()
}

impl Ambush<'_> {
    fn may_start(&self, nuts: &[Nut]) -> bool {
        nuts.first().is_some_and(|&nut| self.squirrels[US].may_start_with(nut))
    }

    /// Draws new trials, and sorts the lines by how they do in them, best first.
    fn rank(&mut self, lines: &mut [Line]) {
        self.trials = (0..TRIALS).map(|_| Rng::new(self.rng.below(u32::MAX as usize) as u64)).collect();
        for line in &mut *lines {
            line.leads = std::array::from_fn(|trial| self.play(&line.nuts, trial));
        }
        let total = |line: &Line| line.leads.iter().sum::<f32>();
        lines.sort_by(|a, b| total(b).total_cmp(&total(a)));
    }

    fn improve(&mut self, line: &mut Line, work: u64) {
        let end = self.view.work + work;
        while self.view.work < end {
            // This is the cost of making a variant, which also ends the loop if no variant is ever played.
            self.view.work += 200;
            let nuts = self.vary(&line.nuts);
            if let Some(better) = self.challenge(line, nuts) {
                *line = better;
            }
        }
    }

    /// Returns `nuts` as a line, unless they do worse than `line` in the trials.
    fn challenge(&mut self, line: &Line, nuts: Vec<Nut>) -> Option<Line> {
        if nuts == line.nuts || !self.may_start(&nuts) {
            return None;
        }
        let first = self.rng.below(TRIALS);
        let mut leads = line.leads;
        let mut gain = 0.0;
        for (trial, played) in (first..TRIALS).chain(0..first).zip(1_u8..) {
            leads[trial] = self.play(&nuts, trial);
            gain += leads[trial] - line.leads[trial];
            // Most changes are bad, so one is dropped as soon as it is further behind than chance would explain.
            if gain < -f32::from(played).sqrt() {
                return None;
            }
        }
        // An equally good line is accepted too, unless it changes the first nut, which would make the squirrel dither.
        (gain > 0.0 || gain == 0.0 && nuts[0] == line.nuts[0]).then_some(Line { nuts, leads })
    }

    /// Plays one trial and returns our lead. We go for the first of `nuts`, then for each later one that a rival is not
    /// about to take, and after those for the nuts that [`heuristic`] picks.
    fn play(&mut self, nuts: &[Nut], trial: usize) -> f32 {
        let habit = |rival: &Squirrel| if rival.belief.is_a_threat() { Habit::Greedy } else { Habit::Aimless };
        let rivals = self.squirrels[1..].iter().map(|rival| (rival.at, habit(rival)));
        let squirrels = iter::once((self.squirrels[US].at, Habit::Plans)).chain(rivals);
        self.playout.start(self.view, squirrels, &mut self.trials[trial].clone());

        let mut first = Some(nuts[0]);
        let mut rest = nuts[1..].iter().copied();
        let aim = |view: &mut View, _, runners: &[Runner], is_left: &[bool]| {
            let is_open = |&nut: &Nut| is_left[usize::from(nut)] && !heuristic::is_lost(view, runners, nut);
            first.take().or_else(|| rest.find(is_open)).or_else(|| heuristic::target(view, runners, is_left))
        };
        self.meals.clear();
        self.playout.run(self.view, aim, |seat, stop, _| self.meals.extend((seat == US).then_some(stop.nut)));
        self.playout.leads()(US)
    }

    /// Returns `line` with one random [`Mutation`].
    fn vary(&mut self, line: &[Nut]) -> Vec<Nut> {
        use Mutation::{Append, Divert, FollowTrial, Insert, Remove};

        let mut nuts = line.to_vec();
        let mut place = self.rng.below(line.len());
        match self.rng.pick(&[FollowTrial, FollowTrial, Remove, Append, Divert, Insert]) {
            FollowTrial => {
                let trial = self.rng.below(TRIALS);
                self.play(line, trial);
                return self.meals.iter().copied().take(line.len() + 1 + self.rng.below(GROWTH)).collect();
            }
            Remove => {
                nuts.remove(place);
                return nuts;
            }
            Append => place = line.len(),
            Divert => nuts.truncate(place),
            Insert => {}
        }
        let from = line[..place].last().map_or(self.squirrels[US].at, |&nut| self.view.square(nut));
        let mut unvisited =
            self.view.ranking(from).iter().map(|near| near.nut).filter(|nut| !line[..place].contains(nut));
        // The new nut is most often one of the very nearest.
        let choices = self.rng.pick(&[2, 4, 4, 8, 24]);
        if let Some(nut) = unvisited.nth(self.rng.below(choices)) {
            nuts.retain(|&other| other != nut);
            nuts.insert(place, nut);
        }
        nuts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::muncher::race::rivals;
    use crate::{Board, Position};

    #[test]
    fn a_heap_is_robbed_while_a_greedy_rival_is_lured_away_and_a_safe_nut_waits() {
        let at = |x| Square::new(x, 0);
        let board = Board::new(24, 1, [1, 12, 13, 14, 19, 23].map(at)).unwrap();
        let mut view = View::new(&Position::new(board, at(5), [at(17)]).unwrap());
        let stranger = rivals::beliefs(&[at(17)], &[])[0];
        let squirrels = [Squirrel::us(&view, at(5), &[at(4), at(6)]), Squirrel::rival(&view, at(17), stranger)];
        let line = best_line(&mut view, &squirrels, &[at(1), at(12)], &[], 1_000_000, &mut Rng::new(0));
        assert!(line[0].x >= 12, "{line:?}");
    }
}
