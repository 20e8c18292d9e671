//! A tour whose legs can be cut and joined one at a time, even if that leaves several loops.

use std::iter;

use super::map::{Map, START};
use super::tour::Stop;

/// Stands for a leg that has been cut.
pub(super) const NONE: Stop = Stop::MAX;

/// Each stop's two neighbours.
#[derive(Clone)]
pub(super) struct Links {
    pub(super) beside: Vec<[Stop; 2]>,
    pub(super) length: i32,
}

impl Links {
    pub(super) fn new(map: &Map, order: &[Stop]) -> Self {
        let mut links = Self { beside: vec![[NONE; 2]; order.len()], length: 0 };
        iter::zip(order, order.iter().cycle().skip(1)).for_each(|(&a, &b)| links.join(map, a, b));
        links
    }

    pub(super) fn order(&self) -> Vec<Stop> {
        self.loop_from(START).collect()
    }

    /// The stops of the loop that `first` is on.
    pub(super) fn loop_from(&self, first: Stop) -> impl Iterator<Item = Stop> {
        let onwards = move |&(before, at): &(Stop, Stop)| {
            let [a, b] = self.beside[at as usize];
            Some((at, a ^ b ^ before)).filter(|&(_, next)| next != first)
        };
        iter::successors(Some((self.beside[first as usize][0], first)), onwards).map(|(_, at)| at)
    }

    fn relink(&mut self, stop: Stop, old: Stop, new: Stop) {
        let beside = &mut self.beside[stop as usize];
        beside[usize::from(beside[0] != old)] = new;
    }

    pub(super) fn cut(&mut self, map: &Map, a: Stop, b: Stop) {
        self.relink(a, b, NONE);
        self.relink(b, a, NONE);
        self.length -= map.distance(a, b);
    }

    pub(super) fn join(&mut self, map: &Map, a: Stop, b: Stop) {
        self.relink(a, NONE, b);
        self.relink(b, NONE, a);
        self.length += map.distance(a, b);
    }
}
