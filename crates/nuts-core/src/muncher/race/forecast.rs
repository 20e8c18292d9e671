//! Fictitious play: round after round, each squirrel takes the best route against the mix of the others' routes so far.
//!
//! No single round is to be trusted, as each invites an answer. The mix over all rounds settles on the routes that a
//! good player would choose among.

use super::playout::Playout;
use super::prices::{Prices, Visits};
use super::rivals::Habit;
use super::router::{Route, Router};
use super::view::View;
use super::{Routes, Squirrel};
use crate::dice::Dice;

/// Routes are searched for this many squirrels. Those further from us are taken to go for nearest nuts.
const MAX_PLANNERS: usize = 8;
const LEAST_ROUNDS: usize = 3;
/// A round is counted as at least this much work, which stops it early where there is little to find.
const ROUND_WORK: u64 = 30_000;

/// Each squirrel's routes from the rounds in which it planned, earliest first.
pub(super) fn routes(view: &mut View, squirrels: &[Squirrel], work: u64, dice: &mut Dice) -> Vec<Routes> {
    let mut routes = vec![Routes::new(); squirrels.len()];
    // The last is shared by all who do not plan. They eat each nut once between them, so their chances add up.
    let mut visits: Vec<_> = squirrels.iter().take(MAX_PLANNERS + 1).map(|_| Visits::new(view)).collect();
    let (mut prices, mut router, end) = (Prices::default(), Router::default(), view.work + work);
    for round in 1..=LEAST_ROUNDS.max((work / ROUND_WORK) as usize) {
        if round > LEAST_ROUNDS && view.work >= end {
            break;
        }
        let habit = |(seat, squirrel): (usize, &Squirrel)| match squirrel.belief.draw(dice) {
            Habit::Plans if seat >= MAX_PLANNERS => Habit::Greedy,
            habit => habit,
        };
        let habits: Vec<_> = squirrels.iter().enumerate().map(habit).collect();
        let greedy = greedy_routes(view, squirrels, &habits, &routes, dice);
        for (seat, squirrel) in squirrels.iter().enumerate().rev() {
            if habits[seat] == Habit::Plans {
                let is_rival = |&(other, rival): &(usize, &Squirrel)| other != seat && rival.belief.is_a_threat();
                let rivals: Vec<_> = squirrels.iter().enumerate().filter(is_rival).map(|(_, rival)| rival.at).collect();
                prices.set(view, &rivals, visits[..seat].iter().chain(&visits[seat + 1..]), dice);
                let route = router.best(view, &prices, &squirrel.starts);
                visits[seat].add(view, &route, round);
                routes[seat].extend((!route.is_empty()).then_some(route));
            } else {
                visits[seat.min(MAX_PLANNERS)].add(view, &greedy[seat], round);
            }
        }
    }
    routes
}

/// What the greedy squirrels eat while those that plan follow their latest routes.
fn greedy_routes(
    view: &mut View,
    squirrels: &[Squirrel],
    habits: &[Habit],
    routes: &[Routes],
    dice: &mut Dice,
) -> Vec<Route> {
    let mut meals = vec![Route::new(); squirrels.len()];
    if habits.contains(&Habit::Greedy) {
        let mut playout = Playout::default();
        playout.start(view, squirrels.iter().zip(habits).map(|(squirrel, &habit)| (squirrel.at, habit)), dice);
        let planned = |seat: usize| routes[seat].last().filter(|_| habits[seat] == Habit::Plans);
        playout.run(
            view,
            |_, seat, _, is_left| planned(seat)?.iter().map(|stop| stop.0).find(|&nut| is_left[usize::from(nut)]),
            |seat, nut, time, is_first| meals[seat].extend((is_first || seat < MAX_PLANNERS).then_some((nut, time))),
        );
    }
    meals
}
