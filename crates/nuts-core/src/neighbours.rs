//! Picks the squares that a route may sensibly go on to, so that a search need not try every pair.

use std::mem;

use crate::Square;

/// This many nearest squares are always neighbours.
pub(crate) const NEAREST: usize = 6;

/// Returns the indices of the *neighbours* of `from` among `squares`, nearest first. They are the [`NEAREST`] squares,
/// all those within `radius`, and the nearest in each octant. Without the last, no route would lead from one heap of
/// nuts to another.
pub(crate) fn neighbours(from: Square, squares: &[Square], radius: u16) -> impl Iterator<Item = usize> {
    let manhattan = |to: Square| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
    let mut others: Vec<_> = (0..squares.len()).filter(|&other| squares[other] != from).collect();
    others.sort_by_cached_key(|&other| (from.distance(squares[other]), manhattan(squares[other])));
    let mut seen = [false; 8];
    let is_neighbour = move |&(rank, other): &(usize, usize)| {
        let is_first_in_octant = !mem::replace(&mut seen[octant(from, squares[other])], true);
        is_first_in_octant || rank < NEAREST || from.distance(squares[other]) <= radius
    };
    others.into_iter().enumerate().filter(is_neighbour).map(|(_, other)| other)
}

/// Returns which of eight equal sectors around `from` holds `to`, as a number from 0 to 7.
fn octant(from: Square, to: Square) -> usize {
    let (x, y) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    usize::from(x > y) * 4 + usize::from(x > -y) * 2 + usize::from(x * y > 0)
}
