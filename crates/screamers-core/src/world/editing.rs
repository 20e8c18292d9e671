//! Editing single tiles and animals.

use super::World;
use crate::{Animal, Position, Tile};

/// An edit was refused, and the world is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The position is not on the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// The soil's timer is 0 or above the rules' regrowth.
    #[error("grass_in must be from 1 to {regrowth}, not {grass_in}")]
    Timer {
        /// The timer given.
        grass_in: u8,
        /// The most that the rules allow.
        regrowth: u8,
    },
    /// The animal would be dead already.
    #[error("hunger must be below {starvation}, not {hunger}")]
    Hunger {
        /// The hunger given.
        hunger: u8,
        /// The hunger at which it starves.
        starvation: u8,
    },
}

impl World {
    /// Replaces the ground at `position`. An animal on it stays.
    ///
    /// # Errors
    ///
    /// Outside the grid, or when the rules do not allow the soil's timer.
    pub fn set_tile(&mut self, position: Position, tile: Tile) -> Result<(), EditError> {
        let regrowth = self.rules().regrowth();
        match tile {
            _ if !self.contains(position) => return Err(EditError::Outside(position)),
            Tile::Soil { grass_in } if !(1..=regrowth).contains(&grass_in) => {
                return Err(EditError::Timer { grass_in, regrowth });
            }
            _ => self.planes.set_tile(position, tile),
        }
        Ok(())
    }

    /// Replaces the animal at `position`. `None` removes it and leaves no carcass.
    ///
    /// # Errors
    ///
    /// Outside the grid, or when the animal's hunger is not below its starvation time.
    pub fn set_animal(&mut self, position: Position, animal: Option<Animal>) -> Result<(), EditError> {
        if !self.contains(position) {
            return Err(EditError::Outside(position));
        }
        let (hunger, starvation) = match animal {
            Some(Animal::Sheep { hunger }) => (hunger, self.rules().sheep_starvation()),
            Some(Animal::Wolf { hunger }) => (hunger, self.rules().wolf_starvation()),
            None => (0, 1),
        };
        if hunger >= starvation {
            return Err(EditError::Hunger { hunger, starvation });
        }
        self.planes.set_animal(position, animal);
        Ok(())
    }
}
