//! A round trip that can be rewired, and wound back.

use self::Way::{Backwards, Forwards};

/// The number of a square that a route must visit.
pub(super) type Stop = u32;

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
    order: Vec<Stop>,
    /// Each stop's index in `order`.
    places: Vec<u32>,
    /// The reversals since the last `commit`, as first index and length.
    journal: Vec<(usize, usize)>,
    /// The work spent on this tour so far: one for each stop moved, and what the search adds.
    pub(super) work: u64,
}

impl Tour {
    pub(super) fn new(order: Vec<Stop>) -> Self {
        let mut places = vec![0; order.len()];
        for (&stop, place) in order.iter().zip(0..) {
            places[stop as usize] = place;
        }
        Self { order, places, journal: Vec::new(), work: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    pub(super) fn order(&self) -> &[Stop] {
        &self.order
    }

    fn place(&self, stop: Stop) -> usize {
        self.places[stop as usize] as usize
    }

    /// Brings an index below twice the length into range, without dividing.
    fn wrap(&self, index: usize) -> usize {
        if index >= self.len() { index - self.len() } else { index }
    }

    /// The stop after `stop`, going forwards or backwards.
    pub(super) fn next(&self, stop: Stop, way: Way) -> Stop {
        self.order[self.wrap(self.place(stop) + if way == Forwards { 1 } else { self.len() - 1 })]
    }

    /// The way from a stop to one beside it.
    pub(super) fn way(&self, from: Stop, to: Stop) -> Way {
        if self.next(from, Forwards) == to { Forwards } else { Backwards }
    }

    /// How many legs lie between two stops, going forwards or backwards.
    pub(super) fn legs(&self, from: Stop, to: Stop, way: Way) -> usize {
        let (from, to) = if way == Forwards { (from, to) } else { (to, from) };
        self.wrap(self.place(to) + self.len() - self.place(from))
    }

    /// Replaces the legs `a`–`b` and `c`–`d`, which run the same way, by `a`–`c` and `b`–`d`.
    pub(super) fn flip(&mut self, [a, b, c, d]: [Stop; 4]) {
        let (first, last, after) = if self.way(a, b) == Forwards { (b, c, d) } else { (c, b, a) };
        let inside = self.legs(first, last, Forwards) + 1;
        let outside = self.len() - inside;
        let stretch = if inside <= outside { (self.place(first), inside) } else { (self.place(after), outside) };
        self.reverse(stretch);
        self.journal.push(stretch);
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

    /// A point that [`rewind`](Self::rewind) can go back to, until the next commit.
    pub(super) fn mark(&self) -> usize {
        self.journal.len()
    }

    pub(super) fn rewind(&mut self, mark: usize) {
        while self.journal.len() > mark
            && let Some(stretch) = self.journal.pop()
        {
            self.reverse(stretch);
        }
    }

    pub(super) fn commit(&mut self) {
        self.journal.clear();
    }
}
