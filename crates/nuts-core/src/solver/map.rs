//! The cities of a route, and which of them are worth joining.

use std::mem;

use super::grid::Grid;
use super::tour::City;
use crate::rng::Rng;
use crate::{Board, Square};

/// The city on which the squirrel stands.
pub(super) const START: City = 0;

/// Up to this many nuts, comparing every pair is cheaper than searching the board.
const FEW_NUTS: usize = 1500;
const NEAREST: usize = 6;

/// The cities: first the start, then the nuts, and last a *finish* whose distance from every city is zero.
///
/// A tour that keeps the finish next to the start is an open route of the same length.
pub(super) struct Map {
    squares: Vec<Square>,
    /// This is `None` on a board with few nuts.
    grid: Option<Grid>,
    /// Each city's *candidates*, the cities worth joining it to, with their distances. The lists follow one another.
    candidates: Vec<(City, i32)>,
    list_starts: Vec<usize>,
}

impl Map {
    pub(super) fn new(board: &Board, start: Square) -> Self {
        let squares = [&[start], board.nuts()].concat();
        let grid = (board.nuts().len() > FEW_NUTS).then(|| Grid::new(board, &squares));
        let mut map = Self { squares, grid, candidates: Vec::new(), list_starts: vec![0] };
        let mut near = Vec::new();
        for city in 0..map.finish() {
            match &map.grid {
                Some(grid) => grid.nearest(map.square(city), NEAREST, &mut near),
                None => near = map.all_around(city),
            }
            map.candidates.push((map.finish(), 0));
            for &other in &near {
                map.candidates.push((other, map.distance(city, other)));
            }
            map.list_starts.push(map.candidates.len());
        }
        map.list_starts.push(map.candidates.len());
        map
    }

    /// Returns the nearest cities, and the nearest in each octant. Without the latter, separate heaps would never be
    /// joined.
    fn all_around(&self, city: City) -> Vec<City> {
        let here = self.square(city);
        let manhattan = |there: Square| here.x.abs_diff(there.x) + here.y.abs_diff(there.y);
        let mut others: Vec<_> = (0..self.finish()).filter(|&other| other != city).collect();
        others.sort_by_cached_key(|&other| (self.distance(city, other), manhattan(self.square(other))));
        let mut seen = [false; 8];
        let wanted = |&(rank, other): &(usize, City)| {
            let is_first_in_octant = !mem::replace(&mut seen[here.octant(self.square(other))], true);
            is_first_in_octant || rank < NEAREST || self.distance(city, other) == 1
        };
        others.into_iter().enumerate().filter(wanted).map(|(_, other)| other).collect()
    }

    pub(super) fn has_few_nuts(&self) -> bool {
        self.grid.is_none()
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
        let list = &self.candidates[self.list_starts[city as usize]..self.list_starts[city as usize + 1]];
        list.iter().copied().take_while(move |&(_, distance)| distance < limit)
    }

    /// Returns a first tour, which always goes on to a nearest nut.
    pub(super) fn greedy_order(&self, rng: &mut Rng) -> Vec<City> {
        let mut order: Vec<_> = (START..=self.finish()).collect();
        let nuts = 1..order.len() - 1;
        if let Some(mut grid) = self.grid.clone() {
            let mut nearest = Vec::new();
            for next in nuts {
                let at = self.square(order[next - 1]);
                grid.remove(at);
                grid.nearest(at, 1, &mut nearest);
                order[next] = rng.pick(&nearest);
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
