//! A *playout* is a fast, simplified game up to the horizon. Each squirrel walks to a target nut, and takes another
//! target once that nut is gone.

use std::mem;

use super::rivals::Habit;
use super::view::{Nut, Stop, View};
use crate::Square;
use crate::rng::Rng;

#[derive(Default)]
pub(super) struct Playout {
    runners: Vec<Runner>,
    /// Whether each nut is still there. One more entry, for `View::no_nut`, is always false.
    is_left: Vec<bool>,
}

/// A squirrel during a playout.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) at: Square,
    pub(super) habit: Habit,
    pub(super) target: Nut,
    /// The sum of its shares of nuts, each discounted by the time at which it was eaten.
    score: f32,
    /// The seed of its order of preference among nuts that are equally near.
    tie_breaker: u32,
}

impl Playout {
    pub(super) fn start(&mut self, view: &View, squirrels: impl Iterator<Item = (Square, Habit)>, rng: &mut Rng) {
        let runner = |(at, habit)| Runner {
            at,
            habit,
            target: view.no_nut(),
            score: 0.0,
            tie_breaker: rng.below(u32::MAX as usize) as u32 | 1,
        };
        self.runners.clear();
        self.runners.extend(squirrels.map(runner));
        self.is_left.clear();
        self.is_left.resize(view.len(), true);
        self.is_left.push(false);
    }

    /// Plays up to the horizon, or until the nuts are gone.
    ///
    /// The callback `aim` is called whenever a planner needs a target, for our seat last. It returns a nut that is
    /// left, or `None` for a nearest one. The callback `eat` is called for each share of a nut, with the seat, the
    /// stop, and whether this is the first share of that nut.
    pub(super) fn run(
        &mut self,
        view: &mut View,
        mut aim: impl FnMut(&mut View, usize, &[Runner], &[bool]) -> Option<Nut>,
        mut eat: impl FnMut(usize, Stop, bool),
    ) {
        let runners = &mut self.runners[..];
        let is_left = &mut self.is_left[..];
        let mut left = view.len();
        for time in 1..view.horizon() {
            for seat in (0..runners.len()).rev() {
                let runner = &runners[seat];
                if !is_left[usize::from(runner.target)] && runner.habit.moves_in_playout() {
                    let planned = if runner.habit == Habit::Plans { aim(view, seat, runners, is_left) } else { None };
                    runners[seat].target = planned.unwrap_or_else(|| runner.nearest_nut(view, is_left));
                }
            }
            for runner in runners.iter_mut().filter(|runner| runner.habit.moves_in_playout()) {
                runner.at = runner.at.step_towards(view.square(runner.target));
            }
            for first in 0..runners.len() {
                let at = runners[first].at;
                let nut = view.nut_at(at);
                if mem::take(&mut is_left[usize::from(nut)]) {
                    left -= 1;
                    let eaters = runners[first..].iter().filter(|other| other.at == at).count();
                    let share = view.worth[time] / eaters as f32;
                    for (runner, seat) in runners[first..].iter_mut().zip(first..).filter(|(other, _)| other.at == at) {
                        runner.score += share;
                        eat(seat, Stop { nut, time: time as u16 }, seat == first);
                    }
                }
            }
            view.work += 12 * runners.len() as u64;
            if left == 0 {
                break;
            }
        }
    }

    /// Returns a function that gives a seat's *lead*: its score less the mean of the other seats' scores. This is what
    /// every search tries to raise.
    pub(super) fn leads(&self) -> impl Fn(usize) -> f32 {
        let all: f32 = self.runners.iter().map(|runner| runner.score).sum();
        let rivals = (self.runners.iter().filter(|runner| runner.habit.moves_in_playout()).count() - 1).max(1) as f32;
        move |seat| self.runners[seat].score - (all - self.runners[seat].score) / rivals
    }
}

impl Runner {
    fn nearest_nut(&self, view: &mut View, is_left: &[bool]) -> Nut {
        let ranking = view.ranking(self.at);
        let gone = ranking.iter().take_while(|leg| !is_left[usize::from(leg.nut)]).count();
        let tied = ranking[gone..].iter().take_while(|leg| leg.steps == ranking[gone].steps);
        // The key sorts eaten nuts last and the others in a random order. It is one number, so comparing keys needs no
        // branch.
        let key = |nut: Nut| {
            let mixed = (u32::from(nut) + 1).wrapping_mul(self.tie_breaker) ^ self.tie_breaker >> 7;
            let rank = mixed.wrapping_mul(0x9e37_79b1) >> 16;
            u64::from(!is_left[usize::from(nut)]) << 32 | u64::from(rank) << 16 | u64::from(nut)
        };
        let nearest = tied.fold(u64::MAX, |best, leg| best.min(key(leg.nut))) as Nut;
        view.work += 20 + gone as u64;
        nearest
    }
}
