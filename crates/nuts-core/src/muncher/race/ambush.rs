//! The best answer to rivals that only ever walk to a nearest nut.
//!
//! Such rivals can be foreseen but for their ties, so one long *line* of nuts serves better than a tree. Lines are
//! varied at random and judged in *trials*, each of which breaks the rivals' ties in its own way. The winner enters
//! again at the next move, so it grows far deeper over a game than one move could search.

use std::iter;

use super::playout::{Playout, Runner};
use super::rivals::Habit;
use super::view::{Nut, View};
use super::{Routes, Squirrel, instinct};
use crate::Square;
use crate::dice::Dice;

/// The search starts from the last line, this many of the forecast's latest routes, and as many single nuts.
const SEEDS: usize = 8;
/// The length to which a route is cut.
const SEED_NUTS: usize = 20;
/// How many lines go into each heat.
const HEATS: [usize; 3] = [4, 2, 1];
/// Each heat has new trials, so that a line that was merely lucky is found out.
const TRIALS: usize = 16;
/// A line holds all game, so only between equal meals is the earlier one better.
const LIFE: f32 = 1000.0;
/// A line that takes over what instinct did after it grows by up to this many nuts.
const GROWTH: usize = 8;

struct Line {
    nuts: Vec<Nut>,
    /// Our lead over the rivals in each trial.
    leads: [f32; TRIALS],
}

struct Ambush<'a> {
    view: &'a mut View,
    squirrels: &'a [Squirrel],
    dice: &'a mut Dice,
    trials: Vec<Dice>,
    playout: Playout,
    /// What we ate in the latest playout.
    meals: Vec<Nut>,
}

/// The nuts to go for in turn, given those of the `last` move and our `routes`. Empty if no nut may come first.
pub(super) fn line(
    view: &mut View,
    squirrels: &[Squirrel],
    last: &[Square],
    routes: &Routes,
    work: u64,
    dice: &mut Dice,
) -> Vec<Square> {
    view.discount(LIFE);
    let end = view.work + work;
    let last = last.iter().filter_map(|square| Some(view.nuts.iter().position(|nut| nut == square)? as Nut)).collect();
    let routes = routes.iter().rev().take(SEEDS).map(|route| route.iter().take(SEED_NUTS).map(|stop| stop.0).collect());
    let singles = squirrels[0].starts.iter().take(SEEDS).map(|start| vec![start.0]);

    let mut ambush = Ambush { view, squirrels, dice, trials: vec![], playout: Playout::default(), meals: vec![] };
    let mut lines: Vec<Line> = Vec::new();
    for nuts in iter::once(last).chain(routes).chain(singles) {
        if ambush.may_start(&nuts) && lines.iter().all(|line| line.nuts != nuts) {
            lines.push(Line { nuts, leads: [0.0; TRIALS] });
        }
    }
    for (heat, size) in HEATS.into_iter().enumerate() {
        ambush.rank(&mut lines);
        lines.truncate(size);
        let work = end.saturating_sub(ambush.view.work) / ((HEATS.len() - heat) * size) as u64;
        lines.iter_mut().for_each(|line| ambush.improve(line, work));
    }
    lines.iter().flat_map(|line| &line.nuts).map(|&nut| ambush.view.square(nut)).collect()
}

impl Ambush<'_> {
    fn may_start(&self, nuts: &[Nut]) -> bool {
        self.squirrels[0].starts.iter().any(|start| Some(&start.0) == nuts.first())
    }

    /// Draws new trials, and puts the best line first.
    fn rank(&mut self, lines: &mut [Line]) {
        self.trials = (0..TRIALS).map(|_| Dice::new(self.dice.below(u32::MAX as usize) as u64)).collect();
        for line in &mut *lines {
            line.leads = std::array::from_fn(|trial| self.play(&line.nuts, trial));
        }
        let total = |line: &Line| line.leads.iter().sum::<f32>();
        lines.sort_by(|a, b| total(b).total_cmp(&total(a)));
    }

    fn improve(&mut self, line: &mut Line, work: u64) {
        let end = self.view.work + work;
        while self.view.work < end {
            self.view.work += 200;
            let nuts = self.vary(&line.nuts);
            if let Some(better) = self.challenge(line, nuts) {
                *line = better;
            }
        }
    }

    /// `nuts` as a line, unless they do worse than `line`.
    fn challenge(&mut self, line: &Line, nuts: Vec<Nut>) -> Option<Line> {
        if nuts == line.nuts || !self.may_start(&nuts) {
            return None;
        }
        let (first, mut leads, mut gain) = (self.dice.below(TRIALS), line.leads, 0.0);
        for (trial, played) in (first..TRIALS).chain(0..first).zip(1_u8..) {
            leads[trial] = self.play(&nuts, trial);
            gain += leads[trial] - line.leads[trial];
            // Most changes are bad, so one is dropped once it is further behind than luck would usually put it.
            if gain < -f32::from(played).sqrt() {
                return None;
            }
        }
        // Ties let the line drift to new ground, but one that turned the squirrel round would make it dither.
        (gain > 0.0 || gain == 0.0 && nuts[0] == line.nuts[0]).then_some(Line { nuts, leads })
    }

    /// Our lead if we go for the first of `nuts`, then for each other that is not lost, and then by instinct.
    fn play(&mut self, nuts: &[Nut], trial: usize) -> f32 {
        let habit = |rival: &Squirrel| if rival.belief.is_a_threat() { Habit::Greedy } else { Habit::Aimless };
        let rivals = self.squirrels[1..].iter().map(|rival| (rival.at, habit(rival)));
        let squirrels = iter::once((self.squirrels[0].at, Habit::Plans)).chain(rivals);
        self.playout.start(self.view, squirrels, &mut self.trials[trial].clone());

        let (mut first, mut rest) = (Some(nuts[0]), nuts[1..].iter().copied());
        let aim = |view: &mut View, _, runners: &[Runner], is_left: &[bool]| {
            let is_open = |&nut: &Nut| is_left[usize::from(nut)] && !instinct::is_lost(view, runners, nut);
            first.take().or_else(|| rest.find(is_open)).or_else(|| instinct::target(view, runners, is_left))
        };
        self.meals.clear();
        self.playout.run(self.view, aim, |seat, nut, _, _| self.meals.extend((seat == 0).then_some(nut)));
        self.playout.leads()(0)
    }

    /// The line takes over the meals of a trial, loses a nut, or gains one: at its end, anywhere, or as a new turn.
    fn vary(&mut self, line: &[Nut]) -> Vec<Nut> {
        let (mut nuts, mut place) = (line.to_vec(), self.dice.below(line.len()));
        match self.dice.below(6) {
            0 | 1 => {
                let trial = self.dice.below(TRIALS);
                self.play(line, trial);
                return self.meals.iter().copied().take(line.len() + 1 + self.dice.below(GROWTH)).collect();
            }
            2 => {
                nuts.remove(place);
                return nuts;
            }
            3 => place = line.len(),
            4 => nuts.truncate(place),
            _ => {}
        }
        let from = line[..place].last().map_or(self.squirrels[0].at, |&nut| self.view.square(nut));
        let mut unvisited =
            self.view.ranking(from).iter().map(|near| near.1).filter(|nut| !line[..place].contains(nut));
        // Most often one of the very nearest.
        let choices = self.dice.pick(&[2, 4, 4, 8, 24]);
        if let Some(nut) = unvisited.nth(self.dice.below(choices)) {
            nuts.retain(|&other| other != nut);
            nuts.insert(place, nut);
        }
        nuts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::muncher::race::{Belief, rivals, router};
    use crate::{Board, Position};

    #[test]
    fn a_heap_is_robbed_while_a_greedy_rival_is_lured_away_and_a_safe_nut_waits() {
        let at = |x| Square::new(x, 0);
        let board = Board::new(24, 1, [1, 12, 13, 14, 19, 23].map(at)).unwrap();
        let mut view = View::new(&Position::new(board, at(5), [at(17)]).unwrap());
        let squirrels = [
            Squirrel { at: at(5), belief: Belief::OURSELVES, starts: router::starts(&view, at(5), &[at(4), at(6)]) },
            Squirrel { at: at(17), belief: rivals::beliefs(&[at(17)], &[])[0], starts: Vec::new() },
        ];
        let line = line(&mut view, &squirrels, &[at(1), at(12)], &Routes::new(), 1_000_000, &mut Dice::new(0));
        assert!(line[0].x >= 12, "{line:?}");
    }
}
