//! A fast game up to the horizon, in which each squirrel walks to a target and takes another once that is gone.

use std::mem;

use super::rivals::Habit;
use super::view::{Nut, View};
use crate::Square;
use crate::dice::Dice;

#[derive(Default)]
pub(super) struct Playout {
    pub(super) runners: Vec<Runner>,
    /// By nut, and false for `View::no_nut`.
    is_left: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) at: Square,
    pub(super) habit: Habit,
    pub(super) target: Nut,
    /// Its shares of nuts, each at the worth of its time.
    pub(super) score: f32,
    /// Breaks ties between nearest nuts.
    taste: u32,
}

impl Playout {
    pub(super) fn start(&mut self, view: &View, squirrels: impl Iterator<Item = (Square, Habit)>, dice: &mut Dice) {
        let runner = |(at, habit)| Runner {
            at,
            habit,
            target: view.no_nut(),
            score: 0.0,
            taste: dice.below(u32::MAX as usize) as u32 | 1,
        };
        self.runners.clear();
        self.runners.extend(squirrels.map(runner));
        self.is_left.clear();
        self.is_left.resize(view.len(), true);
        self.is_left.push(false);
    }

    /// `aim` picks a nut that is left for a seat that plans, or else that seat goes for a nearest one. Seat 0 picks
    /// last. `eat` hears of each share: the seat, the nut, the time, and whether it is the first share of that nut.
    pub(super) fn run(
        &mut self,
        view: &mut View,
        mut aim: impl FnMut(&mut View, usize, &[Runner], &[bool]) -> Option<Nut>,
        mut eat: impl FnMut(usize, Nut, u16, bool),
    ) {
        let (runners, is_left) = (&mut self.runners[..], &mut self.is_left[..]);
        let mut left = view.len();
        for time in 1..view.horizon() {
            for seat in (0..runners.len()).rev() {
                let runner = &runners[seat];
                if !is_left[usize::from(runner.target)] && runner.habit.eats() {
                    let planned = if runner.habit == Habit::Plans { aim(view, seat, runners, is_left) } else { None };
                    runners[seat].target = planned.unwrap_or_else(|| runner.nearest_nut(view, is_left));
                }
            }
            for runner in runners.iter_mut().filter(|runner| runner.habit.eats()) {
                runner.at = runner.at.step_towards(view.square(runner.target));
            }
            for first in 0..runners.len() {
                let at = runners[first].at;
                let nut = view.nut_at(at);
                if mem::take(&mut is_left[usize::from(nut)]) {
                    left -= 1;
                    let share =
                        view.worth[time] / runners[first..].iter().filter(|other| other.at == at).count() as f32;
                    for (seat, runner) in runners.iter_mut().enumerate().skip(first).filter(|(_, other)| other.at == at)
                    {
                        runner.score += share;
                        eat(seat, nut, time as u16, seat == first);
                    }
                }
            }
            view.work += 12 * runners.len() as u64;
            if left == 0 {
                break;
            }
        }
    }

    /// Each seat's score less the mean of the others'.
    pub(super) fn leads(&self) -> impl Fn(usize) -> f32 {
        let all: f32 = self.runners.iter().map(|runner| runner.score).sum();
        let rivals = (self.runners.iter().filter(|runner| runner.habit.eats()).count() - 1).max(1) as f32;
        move |seat| self.runners[seat].score - (all - self.runners[seat].score) / rivals
    }
}

impl Runner {
    fn nearest_nut(&self, view: &mut View, is_left: &[bool]) -> Nut {
        let ranking = view.ranking(self.at);
        let gone = ranking.iter().take_while(|&&(_, nut)| !is_left[usize::from(nut)]).count();
        let tied = ranking[gone..].iter().take_while(|&&(distance, _)| distance == ranking[gone].0);
        // One number to compare, so that the loop has no branch to mispredict.
        let key = |nut: Nut| {
            let dislike =
                ((u32::from(nut) + 1).wrapping_mul(self.taste) ^ self.taste >> 7).wrapping_mul(0x9e37_79b1) >> 16;
            u64::from(!is_left[usize::from(nut)]) << 32 | u64::from(dislike) << 16 | u64::from(nut)
        };
        let nearest = tied.fold(u64::MAX, |best, &(_, nut)| best.min(key(nut))) as Nut;
        view.work += 20 + gone as u64;
        nearest
    }
}
