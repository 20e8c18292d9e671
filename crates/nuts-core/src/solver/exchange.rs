//! Ways to swap two or three edges of a tour for others.

use super::map::Map;
use super::tour::{City, Tour, Way};

/// A change that starts by cutting the edge `a`–`b`. It joins `b`–`c`, cuts `c`–`d`, joins `d`–`e`, cuts `e`–`f`, and
/// closes the tour with `f`–`a`.
#[derive(Clone, Copy)]
pub(super) struct Exchange {
    shape: Shape,
    pub(super) cities: [City; 6],
    /// The length of the edges cut less that of the edges joined, not counting the closing edge.
    pub(super) open_gain: i32,
}

#[derive(Clone, Copy)]
enum Shape {
    /// A 2-opt move, for which `e` and `f` repeat `c` and `d`.
    Reverse,
    /// Two 2-opt moves in a row.
    ReverseTwice,
    /// An Or-opt move of any length: the segment `b`…`e` moves to after `c`.
    Move,
    /// The segments `b`…`f` and `e`…`c` are each reversed in place.
    ReverseBoth,
}

impl Exchange {
    /// Searches for an exchange that starts by cutting `a`–`b`. The `chain` holds the exchanges made so far, and `gain`
    /// is what they and this cut have saved. The first exchange that shortens the tour is returned. Failing that, it is
    /// the one with the largest open gain that cuts no edge which the chain has joined.
    pub(super) fn find(map: &Map, tour: &mut Tour, [a, b]: [City; 2], gain: i32, chain: &[Self]) -> Option<Self> {
        let way = tour.way(a, b);
        let mut best: Option<Self> = None;
        let may_cut = |edge| !chain.iter().any(|earlier| earlier.joins(edge));
        for (c, bc) in map.candidates(b, gain) {
            if c == a || c == tour.next(b, way) {
                continue;
            }
            // A city is "inside" if it lies on the segment from `b` to `c`.
            let span = tour.edges_between(b, c, way);
            for d_is_inside in [true, false] {
                let d = tour.next(c, if d_is_inside { way.reversed() } else { way });
                if map.is_fixed(c, d) || d == a {
                    continue;
                }
                let gain = gain - bc + map.distance(c, d);
                if d_is_inside && gain > map.distance(d, a) {
                    return Some(Self { shape: Shape::Reverse, cities: [a, b, c, d, c, d], open_gain: gain });
                }
                let beside_d = [tour.next(d, Way::Forwards), tour.next(d, Way::Backwards)];
                for (e, de) in map.candidates(d, gain) {
                    tour.work += 8;
                    if beside_d.contains(&e) || e == a {
                        continue;
                    }
                    let e_is_inside = tour.edges_between(b, e, way) < span;
                    let shapes: &[_] = match (d_is_inside, e_is_inside) {
                        (true, _) => &[(Shape::ReverseTwice, e_is_inside)],
                        (false, true) => &[(Shape::Move, true), (Shape::ReverseBoth, false)],
                        (false, false) => &[],
                    };
                    for &(shape, f_is_after) in shapes {
                        let f = tour.next(e, if f_is_after { way } else { way.reversed() });
                        if f == a || map.is_fixed(e, f) {
                            continue;
                        }
                        let open_gain = gain - de + map.distance(e, f);
                        let exchange = Self { shape, cities: [a, b, c, d, e, f], open_gain };
                        if open_gain > map.distance(f, a) {
                            return Some(exchange);
                        }
                        if best.is_none_or(|best| open_gain > best.open_gain) && may_cut([e, f]) && may_cut([c, d]) {
                            best = Some(exchange);
                        }
                    }
                }
            }
        }
        best
    }

    fn joins(&self, edge: [City; 2]) -> bool {
        let [_, b, c, d, e, _] = self.cities;
        [[b, c], [c, b], [d, e], [e, d]].contains(&edge)
    }

    pub(super) fn apply(&self, tour: &mut Tour) {
        let [a, b, c, d, e, f] = self.cities;
        let flips: &[_] = match self.shape {
            Shape::Reverse => &[[a, b, d, c]],
            Shape::ReverseTwice => &[[a, b, d, c], [a, d, f, e]],
            Shape::Move => &[[a, b, c, d], [a, c, f, e], [c, e, b, d]],
            Shape::ReverseBoth => &[[a, b, f, e], [b, e, c, d]],
        };
        flips.iter().for_each(|&edges| tour.flip(edges));
    }
}
