//! A tour stored as an array, whose changes can be undone.

use self::Way::{Backwards, Forwards};

/// The index of a point that a tour must visit. See [`Map`](super::map::Map).
pub(super) type City = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forwards,
    Backwards,
}

impl Way {
    pub(super) fn reversed(self) -> Self {
        if self == Forwards { Backwards } else { Forwards }
    }
}

pub(super) struct Tour {
    pub(super) order: Vec<City>,
    /// Each city's index in `order`.
    places: Vec<u32>,
    /// The reversals since the last `commit`, as first index and length.
    journal: Vec<(usize, usize)>,
    /// The work spent on this tour so far: one for each city moved, and what the search adds.
    pub(super) work: u64,
}

impl Tour {
    pub(super) fn new(order: Vec<City>) -> Self {
        let mut places = vec![0; order.len()];
        for (&city, place) in order.iter().zip(0..) {
            places[city as usize] = place;
        }
        Self { order, places, journal: Vec::new(), work: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    fn place(&self, city: City) -> usize {
        self.places[city as usize] as usize
    }

    /// Brings an index below twice the length into range, without dividing.
    fn wrap(&self, index: usize) -> usize {
        if index >= self.len() { index - self.len() } else { index }
    }

    /// Returns the city after `city`, going forwards or backwards.
    pub(super) fn next(&self, city: City, way: Way) -> City {
        self.order[self.wrap(self.place(city) + if way == Forwards { 1 } else { self.len() - 1 })]
    }

    /// Returns the direction from a city to one of its two neighbours.
    pub(super) fn way(&self, from: City, to: City) -> Way {
        if self.next(from, Forwards) == to { Forwards } else { Backwards }
    }

    /// Returns the number of edges from one city to another, going forwards or backwards.
    pub(super) fn edges_between(&self, from: City, to: City, way: Way) -> usize {
        let (from, to) = if way == Forwards { (from, to) } else { (to, from) };
        self.wrap(self.place(to) + self.len() - self.place(from))
    }

    /// Replaces the edges `a`–`b` and `c`–`d`, which run the same way, by `a`–`c` and `b`–`d`.
    pub(super) fn flip(&mut self, [a, b, c, d]: [City; 4]) {
        let (first, last, after) = if self.way(a, b) == Forwards { (b, c, d) } else { (c, b, a) };
        let inside = self.edges_between(first, last, Forwards) + 1;
        // Reversing either of the two segments gives the same tour, so the shorter one is reversed.
        let outside = self.len() - inside;
        let segment = if inside <= outside { (self.place(first), inside) } else { (self.place(after), outside) };
        self.reverse(segment);
        self.journal.push(segment);
    }

    fn reverse(&mut self, (first, length): (usize, usize)) {
        for offset in 0..length / 2 {
            let (i, j) = (self.wrap(first + offset), self.wrap(first + length - 1 - offset));
            let (a, b) = (self.order[i], self.order[j]);
            (self.order[i], self.order[j]) = (b, a);
            (self.places[a as usize], self.places[b as usize]) = (j as u32, i as u32);
        }
        self.work += length as u64;
    }

    /// Returns a mark that [`rewind`](Self::rewind) can go back to, until the next commit.
    pub(super) fn mark(&self) -> usize {
        self.journal.len()
    }

    pub(super) fn rewind(&mut self, mark: usize) {
        while self.journal.len() > mark
            && let Some(segment) = self.journal.pop()
        {
            self.reverse(segment);
        }
    }

    pub(super) fn commit(&mut self) {
        self.journal.clear();
    }
}
