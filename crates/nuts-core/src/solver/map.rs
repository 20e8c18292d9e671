//! The cities of a route, and which of them are worth joining.

use super::tour::City;
use crate::neighbours::{NEAREST, neighbours};
use crate::rng::Rng;
use crate::{Board, Square};

/// The city on which the squirrel stands.
pub(super) const START: City = 0;

/// Up to this many nuts, comparing every pair is cheaper than searching the board.
const FEW_NUTS: usize = 1500;

/// The cities: first the start, then the nuts, and last a *finish* whose distance from every city is zero.
///
/// A tour that keeps the finish next to the start is an open route of the same length.
pub(super) struct Map {
    squares: Vec<Square>,
    board: Board,
    /// The city on each square that has one, by [`Board::index`].
    cities: Vec<City>,
    /// For each city its *candidates*: the cities that are worth joining it to, with their distances, nearest first.
    candidates: Vec<Vec<(City, i32)>>,
}

impl Map {
    pub(super) fn new(board: &Board, start: Square) -> Self {
        let squares = [&[start], board.nuts()].concat();
        let mut cities = vec![START; board.area()];
        squares.iter().zip(0..).for_each(|(&square, city)| cities[board.index(square)] = city);
        let mut map = Self { squares, board: board.clone(), cities, candidates: Vec::new() };
        // The start is put on this board as a nut, so that it is found as a candidate too.
        let with_start = Board::from_checked(board.corner(), map.squares.clone());
        for (&here, city) in map.squares.iter().zip(0..) {
            let near: Vec<_> = match map.has_few_nuts() {
                true => neighbours(here, &map.squares, 1).map(|other| other as City).collect(),
                false => with_start.nuts_around(here, NEAREST).into_iter().map(|square| map.city(square)).collect(),
            };
            let candidates = [map.finish()].into_iter().chain(near).map(|other| (other, map.distance(city, other)));
            map.candidates.push(candidates.collect());
        }
        // The finish has no candidates of its own.
        map.candidates.push(Vec::new());
        map
    }

    pub(super) fn has_few_nuts(&self) -> bool {
        self.board.nut_count() <= FEW_NUTS
    }

    /// Returns the city on `square`, which must be the start or hold a nut.
    fn city(&self, square: Square) -> City {
        self.cities[self.board.index(square)]
    }

    pub(super) fn finish(&self) -> City {
        self.squares.len() as City
    }

    /// Returns whether this is the edge between the start and the finish, which may never be cut.
    pub(super) fn is_fixed(&self, a: City, b: City) -> bool {
        a.min(b) == START && a.max(b) == self.finish()
    }

    pub(super) fn square(&self, city: City) -> Square {
        self.squares[city as usize]
    }

    pub(super) fn distance(&self, a: City, b: City) -> i32 {
        match (self.squares.get(a as usize), self.squares.get(b as usize)) {
            (Some(a), Some(&b)) => a.distance(b).into(),
            _ => 0,
        }
    }

    /// Returns the candidates of `city` that are nearer than `limit`, with their distances, nearest first.
    pub(super) fn candidates(&self, city: City, limit: i32) -> impl Iterator<Item = (City, i32)> {
        self.candidates[city as usize].iter().copied().take_while(move |&(_, distance)| distance < limit)
    }

    /// Returns a first tour, which always goes on to a nearest nut.
    pub(super) fn greedy_order(&self, rng: &mut Rng) -> Vec<City> {
        let mut order: Vec<_> = (START..=self.finish()).collect();
        let nuts = 1..order.len() - 1;
        if !self.has_few_nuts() {
            let mut left = self.board.clone();
            for next in nuts {
                let nut = rng.pick(&left.nearest_nuts(self.square(order[next - 1])));
                left.take_nut(nut);
                order[next] = self.city(nut);
            }
        } else {
            rng.shuffle(&mut order[nuts.clone()]);
            for next in nuts.clone() {
                let nearest = (next..nuts.end).min_by_key(|&nut| self.distance(order[next - 1], order[nut]));
                order.swap(next, nearest.unwrap_or(next));
            }
        }
        order
    }
}
