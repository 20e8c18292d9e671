//! Picks our next nut in an ambush's playout once the line has run out. It takes the cheapest of the nearest few.
//!
//! A nut costs less if it is near, if it has neighbours, and if we can only just win it, because a safe nut can wait.

use std::array;

use super::playout::Runner;
use super::squirrel::US;
use super::view::{Leg, Nut, View};

/// Only this many nearest nuts are considered.
const CHOICES: usize = 6;
/// The cost of each step of the walk to a nut.
const STEP: u32 = 10;
/// The cost of a nut that [`is_lost`].
const LOST: u32 = 110;
/// The cost of a nut that a rival could reach as soon as we can, after its own target.
const LATE: u32 = 27;
/// The cost of each move by which we would arrive before the first rival, counted up to `MAX_SPARE` moves. It makes us
/// take contested nuts before safe ones.
const SPARE: u32 = 2;
const MAX_SPARE: u16 = 6;
/// The cost of each step from the nut to its two nearest neighbours.
const GAP: u32 = 5;
const MAX_GAP: u16 = 8;

/// Returns whether a rival is on its way to `nut`, and is nearer to it than we are.
pub(super) fn is_lost(view: &View, runners: &[Runner], nut: Nut) -> bool {
    let steps = |runner: &Runner| runner.at.distance(view.square(nut));
    runners[US + 1..].iter().any(|rival| rival.target == nut && steps(rival) < steps(&runners[US]))
}

pub(super) fn target(view: &mut View, runners: &[Runner], is_left: &[bool]) -> Option<Nut> {
    let mut left = view.ranking(runners[US].at).iter().copied().filter(|leg| is_left[usize::from(leg.nut)]);
    let choices: [_; CHOICES] = array::from_fn(|_| left.next());
    let (mut best, mut least_cost) = (None, u32::MAX);
    view.work += 40;
    for Leg { nut, steps } in choices.into_iter().flatten() {
        let walk = STEP * u32::from(steps);
        // The choices come nearest first, so once even the lowest possible cost is too high, no later one can win.
        if walk + SPARE + 2 * GAP >= least_cost {
            break;
        }
        view.work += 20 + 6 * runners.len() as u64;
        let cost = walk + rivalry(view, runners, nut, steps) + loneliness(view, is_left, nut);
        if cost < least_cost {
            (best, least_cost) = (Some(nut), cost);
        }
    }
    best
}

/// Returns the part of a nut's cost that depends on when the rivals could reach it.
fn rivalry(view: &View, runners: &[Runner], nut: Nut, steps: u16) -> u32 {
    let arrival = |rival: &Runner| {
        let target = view.square(rival.target);
        rival.at.distance(target) + target.distance(view.square(nut))
    };
    let theirs =
        runners[US + 1..].iter().filter(|rival| rival.habit.moves_in_playout()).map(arrival).min().unwrap_or(u16::MAX);
    match theirs.saturating_sub(steps) {
        0 if is_lost(view, runners, nut) => LOST,
        0 => LATE,
        spare => SPARE * u32::from(spare.min(MAX_SPARE)),
    }
}

/// Returns the part of a nut's cost that depends on how far its two nearest neighbours are.
fn loneliness(view: &View, is_left: &[bool], nut: Nut) -> u32 {
    let mut legs = view.legs[usize::from(nut)].iter().filter(|leg| is_left[usize::from(leg.nut)]);
    let mut gap = || u32::from(legs.next().map_or(MAX_GAP, |leg| leg.steps.min(MAX_GAP)));
    GAP * (gap() + gap())
}
