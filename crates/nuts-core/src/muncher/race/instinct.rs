//! Which nut to go for next among greedy rivals, without a search. In each function our runner is the first.

use std::array;

use super::playout::Runner;
use super::view::{Nut, View};

/// Only this many nearest nuts are weighed.
const CHOICES: usize = 6;
/// What makes a nut look worse. Each step of the walk to it:
const STEP: u32 = 10;
/// A rival is on its way there, and nearer:
const LOST: u32 = 110;
/// A rival could be there as soon as we, after its own target:
const LATE: u32 = 27;
/// Each move that we would have to spare, since a nut that is safe can wait:
const SPARE: u32 = 2;
const MAX_SPARE: u16 = 6;
/// Each step from it to the two nuts nearest to it:
const GAP: u32 = 5;
const MAX_GAP: u16 = 8;

pub(super) fn is_lost(view: &View, runners: &[Runner], nut: Nut) -> bool {
    let steps = |runner: &Runner| runner.at.distance(view.square(nut));
    runners[1..].iter().any(|rival| rival.target == nut && steps(rival) < steps(&runners[0]))
}

pub(super) fn target(view: &mut View, runners: &[Runner], is_left: &[bool]) -> Option<Nut> {
    let mut left = view.ranking(runners[0].at).iter().copied().filter(|&(_, nut)| is_left[usize::from(nut)]);
    let choices: [_; CHOICES] = array::from_fn(|_| left.next());
    let mut best = (u32::MAX, None);
    view.work += 40;
    for (steps, nut) in choices.into_iter().flatten() {
        let walk = STEP * u32::from(steps);
        if walk + SPARE + 2 * GAP >= best.0 {
            break;
        }
        view.work += 20 + 6 * runners.len() as u64;
        let cost = walk + rivalry(view, runners, nut, steps) + loneliness(view, is_left, nut);
        if cost < best.0 {
            best = (cost, Some(nut));
        }
    }
    best.1
}

fn rivalry(view: &View, runners: &[Runner], nut: Nut, steps: u16) -> u32 {
    let arrival = |rival: &Runner| {
        let target = view.square(rival.target);
        rival.at.distance(target) + target.distance(view.square(nut))
    };
    let theirs = runners[1..].iter().filter(|rival| rival.habit.eats()).map(arrival).min().unwrap_or(u16::MAX);
    match theirs.saturating_sub(steps) {
        0 if is_lost(view, runners, nut) => LOST,
        0 => LATE,
        spare => SPARE * u32::from(spare.min(MAX_SPARE)),
    }
}

fn loneliness(view: &View, is_left: &[bool], nut: Nut) -> u32 {
    let mut legs = view.legs[usize::from(nut)].iter().filter(|leg| is_left[usize::from(leg.0)]);
    let mut gap = || u32::from(legs.next().map_or(MAX_GAP, |leg| leg.1.min(MAX_GAP)));
    GAP * (gap() + gap())
}
