//! A valuable route for given prices, by dynamic programming over nuts and times.
//!
//! For each nut and time it keeps the best route that ends there and then. Routes compete only with others that end in
//! the same place, so a long walk to a rich heap is not crowded out by quick gains nearby.

use super::prices::{Prices, WORTH_BITS};
use super::view::{MAX_NUTS, Nut, View};
use crate::Square;

/// Nuts, each with the time at which it is reached.
pub(super) type Route = Vec<(Nut, u16)>;

/// A route is dropped when it would have to eat faster than the best by this part of the usual rate to catch up.
const CATCH_UP: f32 = 0.3;

/// An *offer* is a route's worth, and below it the number of the stop that it comes from. The best is the greatest.
const STOP_BITS: u32 = 31 - WORTH_BITS;
const STOP_MASK: i32 = (1 << STOP_BITS) - 1;

/// The end of a route that was worth going on from.
#[derive(Clone, Copy, Default)]
struct Stop {
    nut: Nut,
    before: u16,
    /// A bit for each nut on the route.
    eaten: [u64; MAX_NUTS / 64],
}

#[derive(Default)]
pub(super) struct Router {
    /// By time and nut.
    offers: Vec<i32>,
    /// The first is the start.
    stops: Vec<Stop>,
}

impl Router {
    /// `starts` has the earliest time at each nut that a route may begin with.
    pub(super) fn best(&mut self, view: &mut View, prices: &Prices, starts: &[(Nut, u16)]) -> Route {
        let (nuts, table) = (view.len(), &prices.table[..]);
        self.stops.clear();
        self.stops.push(Stop::default());
        self.offers.clear();
        self.offers.resize(table.len(), 0);
        for cell in starts.iter().map(|&(nut, time)| usize::from(time) * nuts + usize::from(nut)) {
            if let Some(price) = table.get(cell) {
                self.offers[cell] = (price + 1) << STOP_BITS;
            }
        }

        // By nut: the best offer at an earlier time. To come later with no more is no use.
        let mut earlier = vec![0; nuts];
        let mut worthy = vec![0; nuts + 1];
        let (mut best, mut best_stop, mut future) = (0, 0, view.worth[1..].iter().sum::<f32>());
        for time in 1..view.horizon() {
            future -= view.worth[time];
            let offers = &self.offers[time * nuts..][..nuts];
            let lead = (CATCH_UP * future / view.spacing * prices.whole) as i32;
            let least = offers.iter().copied().fold(best, i32::max) - ((lead + 1) << STOP_BITS);
            let mut count = 0;
            for (nut, (&offer, &earlier)) in offers.iter().zip(&earlier).enumerate() {
                // With no branch to mispredict.
                worthy[count] = nut;
                count += usize::from(offer > earlier.max(least));
            }
            for &nut in worthy[..count].iter().take(STOP_MASK as usize - self.stops.len()) {
                let offer = self.offers[time * nuts + nut];
                earlier[nut] = offer | STOP_MASK;
                if offer > best | STOP_MASK {
                    (best, best_stop) = (offer, self.stops.len());
                }
                self.go_on(view, table, nut, time, offer);
            }
        }
        view.work += table.len() as u64;
        self.trace(view, table, starts, best_stop)
    }

    /// Makes an offer along each leg. A route may pass over a nut that it has eaten, for nothing.
    fn go_on(&mut self, view: &mut View, table: &[i32], nut: usize, time: usize, offer: i32) {
        let before = (offer & STOP_MASK) as u16;
        let mut eaten = self.stops[usize::from(before)].eaten;
        eaten[nut / 64] |= 1 << (nut % 64);
        let offer = offer & !STOP_MASK | self.stops.len() as i32;
        self.stops.push(Stop { nut: nut as Nut, before, eaten });
        for &(next, distance) in &view.legs[nut] {
            let next = usize::from(next);
            let cell = (time + usize::from(distance)) * view.len() + next;
            let Some(price) = table.get(cell) else { break };
            let is_fresh = 1 - (eaten[next / 64] >> (next % 64) & 1) as i32;
            self.offers[cell] = self.offers[cell].max(offer + ((price * is_fresh) << STOP_BITS));
        }
        view.work += 8 + 2 * view.legs[nut].len() as u64;
    }

    /// The route to `stop`, without the nuts that it only passed over.
    fn trace(&self, view: &View, table: &[i32], starts: &[(Nut, u16)], mut stop: usize) -> Route {
        let mut nuts = Vec::new();
        while stop != 0 {
            nuts.push(self.stops[stop].nut);
            stop = self.stops[stop].before.into();
        }
        let mut route = Route::new();
        for &nut in nuts.iter().rev() {
            let time = match route.last() {
                Some(&(last, time)) => time + view.square(last).distance(view.square(nut)),
                None => starts.iter().find(|start| start.0 == nut).map_or(u16::MAX, |start| start.1),
            };
            let price = table.get(usize::from(time) * view.len() + usize::from(nut));
            if price > Some(&0) && route.iter().all(|&(eaten, _)| eaten != nut) {
                route.push((nut, time));
            }
        }
        route
    }
}

/// The nuts that a squirrel on `from` can walk straight to by one of these first `steps`, with their distances.
pub(super) fn starts(view: &View, from: Square, steps: &[Square]) -> Route {
    let is_ahead =
        |&nut: &Nut| steps.iter().any(|step| step.distance(view.square(nut)) < from.distance(view.square(nut)));
    (0..view.no_nut()).filter(is_ahead).map(|nut| (nut, from.distance(view.square(nut)))).collect()
}
