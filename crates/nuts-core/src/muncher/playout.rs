//! A fast, rough game of the next few dozen moves, in which each rival goes for a nearest nut.

use std::mem;

use super::view::{Nut, View};
use crate::{Position, Square};

/// A nut's worth in a playout's score. It divides evenly among up to 16 squirrels.
const WHOLE_NUT: i64 = 720_720;
/// The rivals further away are left out.
const MAX_RIVALS: usize = 63;

/// What makes a nut look worse to us once our line has run out, in tenths of a step.
const STEP: u32 = 10;
const SHARED: u32 = 6;
const LONELY: u32 = 12;
const LOST: u32 = 100;

pub(super) struct Playout {
    pub(super) view: View,
    /// Ours first.
    starts: Vec<Square>,
    horizon: i64,
    runners: Vec<Runner>,
    /// By nut, and false for `View::no_nut`.
    is_left: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Runner {
    at: Square,
    target: Nut,
    taste: u32,
}

impl Runner {
    /// Breaks ties. It is fixed for a whole playout, so two lines played on one seed meet the same rivals.
    fn dislike(self, nut: Nut) -> u16 {
        (((u32::from(nut) + 1).wrapping_mul(self.taste) ^ self.taste >> 7).wrapping_mul(0x9e37_79b1) >> 16) as u16
    }
}

impl Playout {
    pub(super) fn new(position: &Position) -> Self {
        let (view, you) = (View::new(position), position.you());
        let mut starts = [&[you], position.rivals()].concat();
        starts.sort_by_key(|&square| you.distance(square));
        starts.truncate(1 + MAX_RIVALS);
        // Longer games add more noise than news, but on a sparse board it takes longer to get anywhere.
        let horizon = 32 + 2 * i64::from(you.distance(view.square((view.len() - 1).min(7) as Nut)));
        Self { is_left: vec![false; view.len() + 1], view, starts, horizon, runners: Vec::new() }
    }

    /// Our score if we go for the nuts of `line` in turn, counting a fair share of those left at the horizon.
    pub(super) fn play(&mut self, line: &[Nut], seed: u32) -> i64 {
        let (mut left, target) = (self.view.len(), self.view.no_nut());
        self.is_left[..left].fill(true);
        let tastes = (1..).map(|seat: u32| (seed.rotate_left(seat) ^ seat << 8).wrapping_mul(0x846c_a68b) | 1);
        self.runners.clear();
        self.runners.extend(self.starts.iter().zip(tastes).map(|(&at, taste)| Runner { at, target, taste }));
        let mut line = line.iter().copied();
        let mut score = 0;
        for time in 0..self.horizon {
            self.aim(&mut line);
            for runner in &mut self.runners {
                runner.at = runner.at.step_towards(self.view.square(runner.target));
            }
            for (seat, &Runner { at, .. }) in self.runners.iter().enumerate() {
                if mem::take(&mut self.is_left[usize::from(self.view.nut_at(at))]) {
                    left -= 1;
                    if seat == 0 {
                        // Of two equal meals, the earlier is the surer.
                        score += WHOLE_NUT / self.runners.iter().filter(|other| other.at == at).count() as i64 - time;
                    }
                }
            }
            self.view.work += 6 * self.runners.len() as u64;
            if left == 0 {
                break;
            }
        }
        score + left as i64 * WHOLE_NUT / self.runners.len() as i64
    }

    /// Gives a new target to each squirrel whose own is gone. We choose last, knowing the rivals' choices.
    fn aim(&mut self, line: &mut impl Iterator<Item = Nut>) {
        for seat in (0..self.runners.len()).rev() {
            let runner = self.runners[seat];
            if !self.is_left[usize::from(runner.target)] {
                self.runners[seat].target = match seat {
                    0 => line.find(|&nut| self.is_left[usize::from(nut)]).unwrap_or_else(|| self.best_nut(runner)),
                    _ => self.nearest_nut(runner),
                };
            }
        }
    }

    fn nearest_nut(&mut self, rival: Runner) -> Nut {
        self.view.rank_from(rival.at);
        let ranking = self.view.ranking(rival.at);
        let is_left = |nut: Nut| self.is_left[usize::from(nut)];
        let gone = ranking.iter().take_while(|&&(_, nut)| !is_left(nut)).count();
        let tied = ranking[gone..].iter().take_while(|&&(distance, _)| distance == ranking[gone].0);
        // One number to compare, so that the loop has no branch to mispredict.
        let key = |nut| u64::from(!is_left(nut)) << 32 | u64::from(rival.dislike(nut)) << 16 | u64::from(nut);
        let nearest = tied.fold(u64::MAX, |best, &(_, nut)| best.min(key(nut))) as Nut;
        self.view.work += 20 + gone as u64;
        nearest
    }

    /// A near nut that no rival gets to first, and that has another beside it.
    fn best_nut(&mut self, us: Runner) -> Nut {
        self.view.rank_from(us.at);
        let is_left = |nut: &Nut| self.is_left[usize::from(*nut)];
        let (mut best, mut reach, mut work) = ((u32::MAX, 0, self.view.no_nut()), u16::MAX, 20);
        for &(distance, nut) in self.view.ranking(us.at) {
            work += 1;
            if distance > reach {
                break;
            }
            if !is_left(&nut) {
                continue;
            }
            work += 10 + self.runners.len() as u64;
            let (mut is_lost, mut sharers) = (false, 0);
            for rival in self.runners[1..].iter().filter(|rival| rival.target == nut) {
                let theirs = rival.at.distance(self.view.square(nut));
                is_lost |= theirs < distance;
                sharers += u32::from(theirs == distance);
            }
            if !is_lost {
                reach = reach.min(distance + 1);
            }
            let is_lonely = !self.view.beside(nut).iter().any(is_left);
            let cost = STEP * u32::from(distance)
                + SHARED * sharers
                + LONELY * u32::from(is_lonely)
                + LOST * u32::from(is_lost);
            best = best.min((cost, us.dislike(nut), nut));
        }
        self.view.work += work;
        best.2
    }
}
