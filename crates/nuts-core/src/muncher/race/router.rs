//! Finds a valuable route for given prices, by dynamic programming over nuts and times.
//!
//! For each nut and time it keeps the best route that ends there and then, as a *label*. Routes compete only with
//! others that end in the same place, so a long walk to a rich heap is not crowded out by quick gains nearby.

use super::prices::{Prices, WORTH_BITS};
use super::view::{MAX_NUTS, Nut, Route, Stop, View};

/// A route is dropped when it trails the best by more than this fraction of what a squirrel usually eats in the time
/// left.
const CATCH_UP: f32 = 0.3;

/// An *offer* is a candidate route to some nut and time. It has the route's worth in its high bits and the number of
/// the label that it extends in its low bits, so one integer `max` keeps the better of two.
const LABEL_BITS: u32 = 31 - WORTH_BITS;
const LABEL_MASK: i32 = (1 << LABEL_BITS) - 1;

/// The end of a route that was good enough to extend.
#[derive(Clone, Copy, Default)]
struct Label {
    nut: Nut,
    /// The label that this one extends.
    before: u16,
    /// A bit for each nut on the route.
    eaten: [u64; MAX_NUTS / 64],
}

#[derive(Default)]
pub(super) struct Router {
    /// The best offer so far for each time and nut.
    offers: Vec<i32>,
    /// Label 0 is the empty route.
    labels: Vec<Label>,
}

impl Router {
    /// Returns the best route found. `starts` has each nut that it may begin with, and the earliest time there.
    pub(super) fn best(&mut self, view: &mut View, prices: &Prices, starts: &[Stop]) -> Route {
        let nuts = view.len();
        let table = &prices.table[..];
        self.labels.clear();
        self.labels.push(Label::default());
        self.offers.clear();
        self.offers.resize(table.len(), 0);
        for cell in starts.iter().map(|start| usize::from(start.time) * nuts + usize::from(start.nut)) {
            if let Some(price) = table.get(cell) {
                self.offers[cell] = (price + 1) << LABEL_BITS;
            }
        }

        // This holds each nut's best offer at an earlier time. A route that arrives later must be worth more to be of
        // use.
        let mut earlier = vec![0; nuts];
        let (mut best, mut best_label) = (0, 0);
        let mut worth_left: f32 = view.worth[1..].iter().sum();
        for time in 1..view.horizon() {
            worth_left -= view.worth[time];
            let offers = &self.offers[time * nuts..][..nuts];
            let lead = (CATCH_UP * worth_left / view.spacing * prices.full_price) as i32;
            let least = offers.iter().copied().fold(best, i32::max) - ((lead + 1) << LABEL_BITS);
            for (nut, earlier) in earlier.iter_mut().enumerate() {
                let offer = self.offers[time * nuts + nut];
                if offer > least.max(*earlier) && self.labels.len() < LABEL_MASK as usize {
                    *earlier = offer | LABEL_MASK;
                    if offer > best | LABEL_MASK {
                        (best, best_label) = (offer, self.labels.len());
                    }
                    self.extend(view, table, nut, time, offer);
                }
            }
        }
        view.work += table.len() as u64;
        self.trace(view, table, starts, best_label)
    }

    /// Turns `offer` into a label, and makes an offer for each nut that a leg leads to. A route may pass over a nut
    /// that it has already eaten, but gains nothing there.
    fn extend(&mut self, view: &mut View, table: &[i32], nut: usize, time: usize, offer: i32) {
        let before = (offer & LABEL_MASK) as u16;
        let mut eaten = self.labels[usize::from(before)].eaten;
        eaten[nut / 64] |= 1 << (nut % 64);
        let offer = offer & !LABEL_MASK | self.labels.len() as i32;
        self.labels.push(Label { nut: nut as Nut, before, eaten });
        for leg in &view.legs[nut] {
            let next = usize::from(leg.nut);
            let cell = (time + usize::from(leg.steps)) * view.len() + next;
            let Some(price) = table.get(cell) else { break };
            let is_fresh = 1 - (eaten[next / 64] >> (next % 64) & 1) as i32;
            self.offers[cell] = self.offers[cell].max(offer + ((price * is_fresh) << LABEL_BITS));
        }
        view.work += 8 + 2 * view.legs[nut].len() as u64;
    }

    /// Returns the route that ends in `label`, without the nuts that it only passed over.
    fn trace(&self, view: &View, table: &[i32], starts: &[Stop], mut label: usize) -> Route {
        let mut nuts = Vec::new();
        while label != 0 {
            nuts.push(self.labels[label].nut);
            label = self.labels[label].before.into();
        }
        let mut route = Route::new();
        for &nut in nuts.iter().rev() {
            let time = match route.last() {
                Some(last) => Some(last.time + view.square(last.nut).distance(view.square(nut))),
                None => starts.iter().find(|start| start.nut == nut).map(|start| start.time),
            };
            let Some(time) = time else { continue };
            let price = table.get(usize::from(time) * view.len() + usize::from(nut));
            if price > Some(&0) && route.iter().all(|stop| stop.nut != nut) {
                route.push(Stop { nut, time });
            }
        }
        route
    }
}
