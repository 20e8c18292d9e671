//! Single tiles and animals. Positions must be on the grid, and values must fit the rules.

use std::hint::select_unpredictable;

use super::planes::Planes;
use crate::engine::simd::lane::set_bits;
use crate::{Animal, Position, Tile};

impl Planes {
    #[inline(always)]
    pub(crate) fn tile(&self, position: Position) -> Tile {
        tile(self.soil.get(position), self.carcass.has(position))
    }

    pub(crate) fn set_tile(&mut self, position: Position, tile: Tile) {
        self.carcass.set(position, (tile == Tile::Carcass).into());
        self.soil.set(position, if let Tile::Soil { grass_in } = tile { grass_in } else { 0 });
    }

    pub(crate) fn animal(&self, position: Position) -> Option<Animal> {
        match (self.sheep.get(position), self.wolves.get(position)) {
            (0, 0) => None,
            (life, 0) => Some(Animal::Sheep { hunger: self.rules().sheep_starvation() - life }),
            (_, life) => Some(Animal::Wolf { hunger: self.rules().wolf_starvation() - life }),
        }
    }

    pub(crate) fn set_animal(&mut self, position: Position, animal: Option<Animal>) {
        let (sheep, wolf) = match animal {
            Some(Animal::Sheep { hunger }) => (self.rules().sheep_starvation() - hunger, 0),
            Some(Animal::Wolf { hunger }) => (0, self.rules().wolf_starvation() - hunger),
            None => (0, 0),
        };
        self.sheep.set(position, sheep);
        self.wolves.set(position, wolf);
        self.hunted[position.row] |= wolf != 0;
    }

    /// Where the animals are, row by row.
    pub(crate) fn occupied(&self) -> impl Iterator<Item = Position> {
        let lanes = self.layout.wide_lanes();
        (0..self.rows()).flat_map(move |row| (0..lanes).map(move |lane| (row, lane))).flat_map(|(row, lane)| {
            let words = self.animals_in(row, lane).into_iter().zip(4 * lane..);
            words.flat_map(move |(animals, word)| set_bits(animals).map(move |bit| Position::new(row, word * 64 + bit)))
        })
    }

    fn animals_in(&self, row: usize, lane: usize) -> [u64; 4] {
        (self.sheep.row(row).any(lane) | self.wolves.row(row).any(lane)).0
    }
}

#[inline]
pub(crate) fn tile(timer: u8, is_carcass: bool) -> Tile {
    let overgrown = select_unpredictable(is_carcass, Tile::Carcass, Tile::Grass);
    select_unpredictable(timer == 0, overgrown, Tile::Soil { grass_in: timer })
}
