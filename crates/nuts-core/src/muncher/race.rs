//! Looks ahead among rivals.
//!
//! A *line* is a list of nuts to go for in turn. Lines compete in playouts on common random numbers; the best are kept
//! and varied, round after round, and the winner enters again at the next move. So a line grows over a game's moves
//! far deeper than one move could search.

use std::cmp::Reverse;

use super::playout::Playout;
use super::view::Nut;
use crate::dice::Dice;
use crate::{Position, Square};

/// The work of a move grows with the square of the nuts left, up to a limit.
const WORK_A_PAIR: u64 = 15_000;
const MAX_WORK: u64 = 36_000_000;

const NEAR_TARGETS: usize = 8;
const FAR_TARGETS: usize = 8;
const ROUNDS: u64 = 16;
const SURVIVORS: usize = 4;
const VARIATIONS: usize = 12;

struct Line {
    nuts: Vec<Nut>,
    total: i64,
}

struct Race {
    you: Square,
    playout: Playout,
    dice: Dice,
    /// A line must start with one of this many nearest nuts.
    first_nuts: Nut,
    lines: Vec<Line>,
}

/// The nuts to go for, at least one, given those of the last move. Unless `is_free`, the first is a nearest nut.
pub(super) fn targets(position: &Position, last: &[Square], is_free: bool) -> Vec<Square> {
    let (board, you) = (position.board(), position.you());
    let playout = Playout::new(position);
    let view = &playout.view;
    let first_nuts = if is_free { view.len() } else { board.nearest_nuts(you).len().min(view.len()) } as Nut;
    let work = (WORK_A_PAIR * view.len().pow(2) as u64).min(MAX_WORK);
    let last = last.iter().filter(|&&square| board.contains(square)).map(|&square| view.nut_at(square));
    let last = last.filter(|&nut| nut != view.no_nut()).collect();
    let dice = Dice::new((board.nuts().len() as u64) << 32 | u64::from(you.x) << 16 | u64::from(you.y));

    let mut race = Race { you, playout, dice, first_nuts, lines: Vec::new() };
    race.enter(last);
    race.enter_single_nuts();
    race.evolve(work * 2 / 3);
    race.knock_out(work / 3);
    race.lines[0].nuts.iter().map(|&nut| race.playout.view.square(nut)).collect()
}

impl Race {
    fn enter(&mut self, nuts: Vec<Nut>) {
        let starts_well = nuts.first().is_some_and(|&first| first < self.first_nuts);
        if starts_well && self.lines.iter().all(|line| line.nuts != nuts) {
            self.lines.push(Line { nuts, total: 0 });
        }
    }

    /// The nearest nuts, and then those most unlike the ones so far, which finds other heaps.
    fn enter_single_nuts(&mut self) {
        let square = |nut| self.playout.view.square(nut);
        let mut chosen: Vec<_> = (0..self.first_nuts).take(NEAR_TARGETS).collect();
        for _ in 0..FAR_TARGETS {
            let novelty = |&nut: &Nut| {
                let gap = chosen.iter().map(|&other| square(nut).distance(square(other))).min().unwrap_or(0);
                (1000 * u32::from(gap) / (u32::from(self.you.distance(square(nut))) + 2), Reverse(nut))
            };
            chosen.extend((0..self.first_nuts).max_by_key(novelty));
        }
        chosen.into_iter().for_each(|nut| self.enter(vec![nut]));
    }

    fn evolve(&mut self, work: u64) {
        for _ in 0..ROUNDS {
            self.compare(work / ROUNDS);
            self.lines.truncate(SURVIVORS);
            self.lines.iter_mut().for_each(|line| line.total = 0);
            for parent in (0..self.lines.len()).cycle().take(VARIATIONS) {
                let nuts = self.vary(self.lines[parent].nuts.clone());
                self.enter(nuts);
            }
        }
    }

    /// Drops the worse half until one line is left.
    fn knock_out(&mut self, work: u64) {
        let heats = self.lines.len().next_power_of_two().ilog2();
        for _ in 0..heats {
            self.compare(work / u64::from(heats));
            self.lines.truncate(self.lines.len().div_ceil(2));
        }
    }

    /// Plays every line on the same seeds until `work` is spent, and puts the best first.
    fn compare(&mut self, work: u64) {
        let end = self.playout.view.work + work;
        while self.playout.view.work < end && self.lines.len() > 1 {
            let seed = self.dice.below(u32::MAX as usize) as u32;
            for line in &mut self.lines {
                line.total += self.playout.play(&line.nuts, seed);
            }
        }
        self.lines.sort_by_key(|line| Reverse(line.total));
    }

    /// Half the time the line grows at its end. Otherwise it loses a nut, gains one, or takes a new turn.
    fn vary(&mut self, mut nuts: Vec<Nut>) -> Vec<Nut> {
        let anywhere = self.dice.below(nuts.len());
        let place = match self.dice.below(6) {
            0 => {
                nuts.remove(anywhere);
                return nuts;
            }
            1 => anywhere,
            2 => {
                nuts.truncate(anywhere);
                anywhere
            }
            _ => nuts.len(),
        };
        let view = &mut self.playout.view;
        let from = nuts[..place].last().map_or(self.you, |&nut| view.square(nut));
        view.rank_from(from);
        let mut unvisited = view.ranking(from).iter().map(|&(_, nut)| nut).filter(|nut| !nuts[..place].contains(nut));
        let choices = self.dice.pick(&[2, 4, 4, 8, 24]);
        if let Some(nut) = unvisited.nth(self.dice.below(choices)) {
            nuts.retain(|&other| other != nut);
            nuts.insert(place, nut);
        }
        nuts
    }
}
