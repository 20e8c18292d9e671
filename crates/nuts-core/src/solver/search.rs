//! Iterated local search: it kicks the tour, repairs it with Lin-Kernighan chains, and keeps the result unless it is
//! longer.

use std::collections::VecDeque;
use std::{iter, mem};

use super::budget::Budget;
use super::exchange::Exchange;
use super::map::{Map, START};
use super::tour::Way::{self, Backwards, Forwards};
use super::tour::{City, Tour};
use crate::rng::Rng;

/// The most exchanges in one chain.
const DEPTH: usize = 25;
/// The longest segment that a kick moves, in cities.
const MAX_SEGMENT: usize = 50;

pub(super) struct Search<'a> {
    map: &'a Map,
    tour: Tour,
    pub(super) length: i32,
    /// The cities whose edges have changed since they were last tried.
    pending: VecDeque<City>,
    is_pending: Vec<bool>,
    chain: Vec<Exchange>,
    /// The part of the tour's work that has been taken from the budget.
    reported: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(map: &'a Map, order: Vec<City>) -> Self {
        Self {
            map,
            length: iter::zip(&order, order.iter().cycle().skip(1)).map(|(&a, &b)| map.distance(a, b)).sum(),
            pending: order.iter().copied().collect(),
            is_pending: vec![true; order.len()],
            chain: Vec::new(),
            reported: 0,
            tour: Tour::new(order),
        }
    }

    /// Searches until `work` is spent.
    pub(super) fn run(mut self, rng: &mut Rng, work: u64, budget: &mut Budget) -> Self {
        self.descend(work, budget);
        // No route can be shorter than one step for each nut.
        let lower_bound = self.map.finish() as i32 - 1;
        while self.tour.work < work && self.length > lower_bound && !budget.is_cancelled {
            self.tour.commit();
            let before = self.length;
            self.kick(rng);
            self.descend(work, budget);
            // A tour of equal length is kept. King steps give very many such tours, and the way to a shorter one often
            // leads through them.
            if self.length > before {
                self.tour.rewind(0);
                self.length = before;
            }
        }
        self
    }

    /// Returns every city in the order of the tour.
    pub(super) fn order(&self) -> &[City] {
        &self.tour.order
    }

    /// Returns the nuts in the order of the route, which leads away from the finish.
    pub(super) fn nuts(&self) -> impl Iterator<Item = City> {
        let way = if self.tour.next(START, Backwards) == self.map.finish() { Forwards } else { Backwards };
        let cities = iter::successors(Some(START), move |&city| Some(self.tour.next(city, way)));
        cities.skip(1).take_while(|&city| city != self.map.finish())
    }

    /// Makes a double-bridge move: three consecutive segments change places, which no chain can easily undo.
    fn kick(&mut self, rng: &mut Rng) {
        let Self { map, tour, .. } = self;
        tour.work += 100;
        let longest = MAX_SEGMENT.min((tour.len() - 1) / 3);
        let mut at = rng.below(tour.len()) as City;
        let edges = [(); 4].map(|()| {
            at = (0..=rng.below(longest)).fold(at, |at, _| tour.next(at, Forwards));
            (at, tour.next(at, Forwards))
        });
        if longest == 0 || edges.iter().any(|&(from, to)| map.is_fixed(from, to)) {
            return;
        }
        let [(a, b), (c, d), (e, f), (g, h)] = edges;
        for cities @ [p, q, r, s] in [[a, b, g, h], [a, g, f, e], [g, e, d, c], [e, c, b, h]] {
            self.length += map.distance(p, r) + map.distance(q, s) - map.distance(p, q) - map.distance(r, s);
            tour.flip(cities);
        }
        self.add_pending([a, b, c, d, e, f, g, h]);
    }

    fn add_pending(&mut self, cities: impl IntoIterator<Item = City>) {
        let is_pending = &mut self.is_pending;
        self.pending.extend(cities.into_iter().filter(|&city| !mem::replace(&mut is_pending[city as usize], true)));
    }

    /// Shortens the tour until no chain helps, or `work` is spent.
    pub(super) fn descend(&mut self, work: u64, budget: &mut Budget) {
        while budget.spend(self.tour.work - mem::replace(&mut self.reported, self.tour.work))
            && self.tour.work < work
            && let Some(city) = self.pending.pop_front()
        {
            self.is_pending[city as usize] = false;
            if !self.shorten(city, Forwards) {
                self.shorten(city, Backwards);
            }
        }
    }

    /// Cuts an edge of `a`, and makes one exchange after another until the tour is shorter. If that fails, it undoes
    /// them all and returns `false`.
    fn shorten(&mut self, a: City, way: Way) -> bool {
        let mut b = self.tour.next(a, way);
        if self.map.is_fixed(a, b) {
            return false;
        }
        self.tour.work += 10;
        let mut gain = self.map.distance(a, b);
        let mark = self.tour.mark();
        self.chain.clear();
        while self.chain.len() < DEPTH
            && let Some(exchange) = Exchange::find(self.map, &mut self.tour, [a, b], gain, &self.chain)
        {
            exchange.apply(&mut self.tour);
            self.chain.push(exchange);
            [.., b] = exchange.cities;
            gain = exchange.open_gain;
            let saving = gain - self.map.distance(a, b);
            if saving > 0 {
                self.length -= saving;
                while let Some(exchange) = self.chain.pop() {
                    self.add_pending(exchange.cities);
                }
                return true;
            }
        }
        self.tour.rewind(mark);
        false
    }
}
