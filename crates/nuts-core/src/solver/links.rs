//! A form of tour for crossover, whose edges can be cut and joined one at a time even if that leaves several subtours.

use std::iter;

use super::map::Map;
use super::tour::City;

/// Stands for the missing neighbour after an edge has been cut.
pub(super) const NONE: City = City::MAX;

/// A tour, stored as each city's two neighbours.
#[derive(Clone)]
pub(super) struct Links {
    pub(super) neighbours: Vec<[City; 2]>,
    pub(super) length: i32,
}

impl Links {
    pub(super) fn new(map: &Map, order: &[City]) -> Self {
        let mut links = Self { neighbours: vec![[NONE; 2]; order.len()], length: 0 };
        iter::zip(order, order.iter().cycle().skip(1)).for_each(|(&a, &b)| links.join(map, a, b));
        links
    }

    /// Returns the cities of the subtour that `first` is on, in order.
    pub(super) fn subtour_from(&self, first: City) -> impl Iterator<Item = City> {
        let onwards = move |&(before, at): &(City, City)| {
            let [a, b] = self.neighbours[at as usize];
            // One of the two neighbours is `before`, so the XOR gives the other.
            Some((at, a ^ b ^ before)).filter(|&(_, next)| next != first)
        };
        iter::successors(Some((self.neighbours[first as usize][0], first)), onwards).map(|(_, at)| at)
    }

    fn relink(&mut self, city: City, old: City, new: City) {
        let neighbours = &mut self.neighbours[city as usize];
        neighbours[usize::from(neighbours[0] != old)] = new;
    }

    pub(super) fn cut(&mut self, map: &Map, a: City, b: City) {
        self.relink(a, b, NONE);
        self.relink(b, a, NONE);
        self.length -= map.distance(a, b);
    }

    pub(super) fn join(&mut self, map: &Map, a: City, b: City) {
        self.relink(a, NONE, b);
        self.relink(b, NONE, a);
        self.length += map.distance(a, b);
    }
}
