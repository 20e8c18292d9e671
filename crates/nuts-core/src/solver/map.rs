//! The stops of a route, and which of them are worth joining.

use super::Stop;
use super::grid::Grid;
use crate::dice::Dice;
use crate::{Board, Square};

/// Where the squirrel stands.
pub(super) const START: Stop = 0;

/// Up to this many nuts, comparing every pair is cheap.
const FEW_NUTS: usize = 2000;
const NEAREST: usize = 6;

/// The start, the nuts, and last a finish that is no distance from anywhere.
///
/// A round trip that keeps the finish next to the start is an open route of the same length.
pub(super) struct Map<'a> {
    board: &'a Board,
    squares: Vec<Square>,
    /// Each stop's candidates, nearest first, one list after another.
    candidates: Vec<Stop>,
    list_starts: Vec<usize>,
}

impl<'a> Map<'a> {
    pub(super) fn new(board: &'a Board, start: Square) -> Self {
        let squares = [&[start], board.nuts()].concat();
        let mut map = Self { board, squares, candidates: Vec::new(), list_starts: vec![0] };
        let grid = (board.nuts().len() > FEW_NUTS).then(|| Grid::new(board, &map.squares));
        let mut list = Vec::new();
        for stop in 0..map.finish() {
            match &grid {
                Some(grid) => grid.nearest(map.square(stop), NEAREST, &mut list),
                None => list = map.all_around(stop),
            }
            map.candidates.extend(&list);
            map.list_starts.push(map.candidates.len());
        }
        map.list_starts.push(map.candidates.len());
        map
    }

    /// The nearest stops, and the nearest in each of eight directions, without which heaps would never be joined.
    fn all_around(&self, stop: Stop) -> Vec<Stop> {
        let here = self.square(stop);
        let offset = |other| {
            let there = self.square(other);
            (i32::from(there.x) - i32::from(here.x), i32::from(there.y) - i32::from(here.y))
        };
        let mut others: Vec<_> = (0..self.finish()).filter(|&other| other != stop).collect();
        others.sort_by_cached_key(|&other| (self.distance(stop, other), offset(other).0.abs() + offset(other).1.abs()));
        let mut seen = [false; 8];
        let mut rank = 0;
        others.retain(|&other| {
            let (x, y) = offset(other);
            let direction = usize::from(x > y) * 4 + usize::from(x > -y) * 2 + usize::from(x * y > 0);
            rank += 1;
            !std::mem::replace(&mut seen[direction], true) || rank <= NEAREST || self.distance(stop, other) == 1
        });
        others
    }

    pub(super) fn finish(&self) -> Stop {
        self.squares.len() as Stop
    }

    pub(super) fn square(&self, stop: Stop) -> Square {
        self.squares[stop as usize]
    }

    pub(super) fn distance(&self, a: Stop, b: Stop) -> i32 {
        match (self.squares.get(a as usize), self.squares.get(b as usize)) {
            (Some(a), Some(&b)) => a.distance(b).into(),
            _ => 0,
        }
    }

    pub(super) fn candidates(&self, stop: Stop) -> &[Stop] {
        &self.candidates[self.list_starts[stop as usize]..self.list_starts[stop as usize + 1]]
    }

    /// A first round trip: always on to a nearest nut.
    pub(super) fn greedy_order(&self, dice: &mut Dice) -> Vec<Stop> {
        let mut grid = Grid::new(self.board, &self.squares);
        let (mut order, mut nearest) = (vec![START], Vec::new());
        let mut at = self.square(START);
        for _ in self.board.nuts() {
            *grid.at(at) = None;
            grid.nearest(at, 1, &mut nearest);
            let next = dice.pick(&nearest);
            order.push(next);
            at = self.square(next);
        }
        order.push(self.finish());
        order
    }
}
