//! Iterated local search.

use super::Stop;
use super::map::{Map, START};
use super::tour::Tour;
use crate::dice::Dice;

pub(super) struct Search<'a> {
    map: &'a Map<'a>,
    tour: Tour,
    pub(super) length: i32,
    pending: Vec<Stop>,
    is_pending: Vec<bool>,
}

impl<'a> Search<'a> {
    pub(super) fn run(map: &'a Map<'a>, dice: &mut Dice, work: u64) -> Self {
        let order = map.greedy_order(dice);
        let length = order.windows(2).map(|leg| map.distance(leg[0], leg[1])).sum();
        let is_pending = vec![true; order.len()];
        let mut search = Self { map, pending: order.clone(), tour: Tour::new(order), length, is_pending };
        search.descend(work);
        while search.tour.work < work {
            search.tour.commit();
            let before = search.length;
            search.kick(dice);
            search.descend(work);
            if search.length > before {
                search.tour.rewind(0);
                search.length = before;
            }
        }
        search
    }

    pub(super) fn stops(&self) -> impl Iterator<Item = Stop> {
        let forwards = self.tour.next(START, false) == self.map.finish();
        std::iter::successors(Some(START), move |&stop| Some(self.tour.next(stop, forwards)))
            .take(self.tour.len() - 1)
            .skip(1)
    }

    fn is_fixed(&self, a: Stop, b: Stop) -> bool {
        a.min(b) == START && a.max(b) == self.map.finish()
    }

    fn flip(&mut self, a: Stop, b: Stop, c: Stop, d: Stop) {
        let map = self.map;
        self.length += map.distance(a, c) + map.distance(b, d) - map.distance(a, b) - map.distance(c, d);
        self.tour.flip(a, b, c, d);
        for stop in [a, b, c, d] {
            if !std::mem::replace(&mut self.is_pending[stop as usize], true) {
                self.pending.push(stop);
            }
        }
    }

    fn kick(&mut self, dice: &mut Dice) {
        let mut a = dice.below(self.tour.len()) as Stop;
        for _ in 0..3 {
            self.tour.work += 10;
            let forwards = dice.below(2) == 0;
            let b = self.tour.next(a, forwards);
            let near = self.map.candidates(a);
            let c = if near.is_empty() { dice.below(self.tour.len()) as Stop } else { dice.pick(near) };
            let d = self.tour.next(c, forwards);
            if c != a && c != b && d != a && !self.is_fixed(a, b) && !self.is_fixed(c, d) {
                self.flip(a, b, c, d);
                a = d;
            }
        }
    }

    fn descend(&mut self, work: u64) {
        while self.tour.work < work
            && let Some(stop) = self.pending.pop()
        {
            self.is_pending[stop as usize] = false;
            let _ = self.improve(stop, true) || self.improve(stop, false);
        }
    }

    fn improve(&mut self, a: Stop, forwards: bool) -> bool {
        let map = self.map;
        let b = self.tour.next(a, forwards);
        self.tour.work += 10;
        for &d in map.candidates(b).iter().take_while(|&&d| map.distance(b, d) < map.distance(a, b)) {
            let c = self.tour.next(d, !forwards);
            let gain = map.distance(a, b) + map.distance(c, d) - map.distance(a, c) - map.distance(b, d);
            if gain > 0 && !self.is_fixed(c, d) {
                self.flip(a, b, c, d);
                return true;
            }
        }
        false
    }
}
