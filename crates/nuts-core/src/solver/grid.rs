//! Finds the cities near a square, on boards with too many nuts to compare every pair.

use super::tour::City;
use crate::{Board, Square};

/// The city on each square, if any.
#[derive(Clone)]
pub(super) struct Grid {
    width: i32,
    height: i32,
    cities: Vec<Option<City>>,
}

impl Grid {
    pub(super) fn new(board: &Board, squares: &[Square]) -> Self {
        let (width, height) = (i32::from(board.width()), i32::from(board.height()));
        let mut grid = Self { width, height, cities: vec![None; (width * height) as usize] };
        for (&square, city) in squares.iter().zip(0..) {
            *grid.at(square) = Some(city);
        }
        grid
    }

    pub(super) fn remove(&mut self, square: Square) {
        *self.at(square) = None;
    }

    fn at(&mut self, square: Square) -> &mut Option<City> {
        &mut self.cities[usize::from(square.x) * self.height as usize + usize::from(square.y)]
    }

    /// Fills `found` with the cities nearest to `from`, ring by ring, until it has `count` or there are no more.
    pub(super) fn nearest(&self, from: Square, count: usize, found: &mut Vec<City>) {
        let (x, y) = (i32::from(from.x), i32::from(from.y));
        found.clear();
        for radius in 1..self.width.max(self.height) {
            for column in (x - radius).max(0)..=(x + radius).min(self.width - 1) {
                let cities = &self.cities[(column * self.height) as usize..][..self.height as usize];
                if (column - x).abs() == radius {
                    let rows = (y - radius).max(0) as usize..=(y + radius).min(self.height - 1) as usize;
                    found.extend(cities[rows].iter().flatten());
                } else {
                    found.extend([y - radius, y + radius].iter().filter_map(|&row| *cities.get(row as usize)?));
                }
            }
            if found.len() >= count {
                return;
            }
        }
    }
}
