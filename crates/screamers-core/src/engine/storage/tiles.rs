//! Reading and editing single tiles and animals. Callers check that positions are on the grid and values are valid.

use std::hint::select_unpredictable;

use super::planes::Planes;
use crate::{Animal, Position, Rules, Tile};

impl Planes {
    #[inline(always)]
    pub(crate) fn tile(&self, position: Position) -> Tile {
        let fields = self.fields();
        tile(fields.soil.get(position), fields.carcass.has(position))
    }

    pub(crate) fn set_tile(&mut self, position: Position, tile: Tile) {
        let mut fields = self.fields_mut();
        fields.carcass.set(position, (tile == Tile::Carcass).into());
        fields.soil.set(position, timer(tile));
    }

    #[inline]
    pub(crate) fn animal(&self, position: Position) -> Option<Animal> {
        let fields = self.fields();
        if let life @ 1.. = fields.sheep.get(position) {
            Some(Animal::Sheep { hunger: self.rules().sheep_starvation() - life })
        } else if self.may_have_wolf(position.row)
            && let life @ 1.. = fields.wolves.get(position)
        {
            Some(Animal::Wolf { hunger: self.rules().wolf_starvation() - life })
        } else {
            None
        }
    }

    pub(crate) fn set_animal(&mut self, position: Position, animal: Option<Animal>) {
        let (sheep, wolf) = lives(animal, self.rules());
        self.fields_mut().sheep.set(position, sheep);
        if wolf != 0 || self.may_have_wolf(position.row) {
            self.wolves_mut(position.row..position.row + 1).set(position, wolf);
        }
    }
}

/// Returns the tile with these numbers in the soil and carcass fields.
///
/// It has no branches, because the processor could not predict them on mixed ground.
#[inline(always)]
pub(crate) fn tile(timer: u8, is_carcass: bool) -> Tile {
    let without_soil = select_unpredictable(is_carcass, Tile::Carcass, Tile::Grass);
    select_unpredictable(timer == 0, without_soil, Tile::Soil { grass_in: timer })
}

/// Returns the number that the soil field holds for a tile.
pub(super) fn timer(tile: Tile) -> u8 {
    if let Tile::Soil { grass_in } = tile { grass_in } else { 0 }
}

/// Returns the numbers that the sheep's field and the wolves' field hold for an animal.
pub(super) fn lives(animal: Option<Animal>, rules: Rules) -> (u8, u8) {
    match animal {
        Some(Animal::Sheep { hunger }) => (rules.sheep_starvation() - hunger, 0),
        Some(Animal::Wolf { hunger }) => (0, rules.wolf_starvation() - hunger),
        None => (0, 0),
    }
}
