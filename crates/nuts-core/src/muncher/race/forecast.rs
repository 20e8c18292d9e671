//! Forecasts every squirrel's route by *fictitious play*: in each round, each squirrel takes the best route against the
//! mix of all the routes that the others took in earlier rounds.
//!
//! Answering only the latest routes would go round in circles, because each route invites another answer. The mix over
//! all rounds settles on the routes that a good player would choose among.
//!
//! To find a best route, [`prices`](super::prices) gives each nut a price for each time of arrival, and
//! [`router`](super::router) collects as much of that as it can.

use super::playout::Playout;
use super::prices::{Prices, Visits};
use super::rivals::Habit;
use super::router::Router;
use super::squirrel::Squirrel;
use super::view::{Route, View};
use crate::rng::Rng;

/// Routes are searched for this many squirrels, including us. Those further away are assumed to be greedy.
const MAX_PLANNERS: usize = 8;
const MIN_ROUNDS: usize = 3;
/// Each round is assumed to cost at least this much work, which ends the forecast early where rounds are cheap.
const ROUND_WORK: u64 = 30_000;

/// Returns for each seat its route from each round in which it planned, earliest first.
pub(super) fn routes(view: &mut View, squirrels: &[Squirrel], work: u64, rng: &mut Rng) -> Vec<Vec<Route>> {
    let mut routes = vec![Vec::new(); squirrels.len()];
    // Each of the first `MAX_PLANNERS` seats has its own visits, and all the other seats share one more entry. That
    // entry counts only the first of them to reach a nut, so that a nut's chances add up to at most 1.
    let mut visits: Vec<_> = squirrels.iter().take(MAX_PLANNERS + 1).map(|_| Visits::new(view)).collect();
    let mut prices = Prices::default();
    let mut router = Router::default();
    let end = view.work + work;
    for round in 1..=MIN_ROUNDS.max((work / ROUND_WORK) as usize) {
        if round > MIN_ROUNDS && view.work >= end {
            break;
        }
        let mut habits: Vec<_> = squirrels.iter().map(|squirrel| squirrel.belief.draw(rng)).collect();
        for habit in habits.iter_mut().skip(MAX_PLANNERS).filter(|habit| **habit == Habit::Plans) {
            *habit = Habit::Greedy;
        }
        let greedy = greedy_routes(view, squirrels, &habits, &routes, rng);
        // The seats go in reverse, so that our route answers the rivals' newest ones.
        for (seat, squirrel) in squirrels.iter().enumerate().rev() {
            if habits[seat] == Habit::Plans {
                let others = squirrels[..seat].iter().chain(&squirrels[seat + 1..]);
                let threats: Vec<_> = others.filter(|other| other.belief.is_a_threat()).map(|other| other.at).collect();
                prices.set(view, &threats, visits[..seat].iter().chain(&visits[seat + 1..]), rng);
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

/// Returns each seat's meals in a playout where the greedy walk to nearest nuts and the planners follow their latest
/// routes.
fn greedy_routes(
    view: &mut View,
    squirrels: &[Squirrel],
    habits: &[Habit],
    routes: &[Vec<Route>],
    rng: &mut Rng,
) -> Vec<Route> {
    let mut meals = vec![Route::new(); squirrels.len()];
    if habits.contains(&Habit::Greedy) {
        let mut playout = Playout::default();
        playout.start(view, squirrels.iter().zip(habits).map(|(squirrel, &habit)| (squirrel.at, habit)), rng);
        playout.run(
            view,
            |_, seat, _, is_left| {
                routes[seat].last()?.iter().map(|stop| stop.nut).find(|&nut| is_left[usize::from(nut)])
            },
            |seat, stop, is_first| meals[seat].extend((is_first || seat < MAX_PLANNERS).then_some(stop)),
        );
    }
    meals
}
