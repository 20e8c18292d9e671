//! Editing tiles and animals, one at a time or a set at once.

use super::{PositionSet, World};
use crate::{Animal, Direction, Position, Tile};

/// An edit was refused, and the world is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The position is not on the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// The soil's timer is 0 or above the rules' regrowth.
    #[error("grass_in must be from 1 to {regrowth}, the regrowth, not {grass_in}")]
    Timer {
        /// The timer given.
        grass_in: u8,
        /// The most that the rules allow.
        regrowth: u8,
    },
    /// The hunger is so high that the animal would already have starved.
    #[error("hunger must be below {starvation}, not {hunger}")]
    Hunger {
        /// The hunger given.
        hunger: u8,
        /// The hunger at which it starves.
        starvation: u8,
    },
    /// The set has other numbers of rows or columns than the world.
    #[error("the set is {} by {}, but the world is {} by {}", set.0, set.1, world.0, world.1)]
    #[non_exhaustive]
    Size {
        /// The set's rows and columns.
        set: (usize, usize),
        /// The world's rows and columns.
        world: (usize, usize),
    },
}

impl World {
    /// Replaces the ground at `position`. An animal on it stays.
    ///
    /// # Errors
    ///
    /// Returns an error if the position is outside the grid, or if the rules do not allow the soil's timer.
    pub fn set_tile(&mut self, position: Position, tile: Tile) -> Result<(), EditError> {
        self.check_position(position)?;
        self.check_tile(tile)?;
        self.planes.set_tile(position, tile);
        Ok(())
    }

    /// Replaces the animal at `position`. `None` removes it and leaves no carcass.
    ///
    /// # Errors
    ///
    /// Returns an error if the position is outside the grid, or if the hunger is not below the starvation time.
    pub fn set_animal(&mut self, position: Position, animal: Option<Animal>) -> Result<(), EditError> {
        self.check_position(position)?;
        self.check_animal(animal)?;
        self.planes.set_animal(position, animal);
        Ok(())
    }

    /// Does [`set_tile`](Self::set_tile) for every member of a set, in less time than a turn takes.
    ///
    /// # Errors
    ///
    /// Returns an error if the set's size differs from the world's, or if the rules do not allow the soil's timer.
    pub fn set_tiles(&mut self, positions: &PositionSet, tile: Tile) -> Result<(), EditError> {
        self.check_size(positions)?;
        self.check_tile(tile)?;
        self.planes.set_tiles(&positions.0, tile);
        Ok(())
    }

    /// Does [`set_animal`](Self::set_animal) for every member of a set, in less time than a turn takes.
    ///
    /// This replaces any animal that is already on those tiles. To keep them, subtract [`occupied`](Self::occupied)
    /// from the set first.
    ///
    /// # Errors
    ///
    /// Returns an error if the set's size differs from the world's, or if the hunger is not below the starvation time.
    pub fn set_animals(&mut self, positions: &PositionSet, animal: Option<Animal>) -> Result<(), EditError> {
        self.check_size(positions)?;
        self.check_animal(animal)?;
        self.planes.set_animals(&positions.0, animal);
        Ok(())
    }

    /// Moves each animal in `who` by one tile, if that tile was free before the call. The other animals stay. An animal
    /// keeps its hunger, and neither eats nor is eaten until the next turn.
    ///
    /// Returns the tiles at which animals arrived, so that you can update a set that tracks them.
    ///
    /// ```
    /// use screamers_core::{Direction, Position, World};
    ///
    /// let mut world: World = "SS.W".parse()?;
    /// let arrived = world.move_animals(&world.sheep(), Direction::East)?;
    /// assert_eq!(world.to_string(), "S.SW\n"); // the first sheep was blocked by the second
    /// assert!(arrived.iter().eq([Position::new(0, 2)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if the set's size differs from the world's.
    pub fn move_animals(&mut self, who: &PositionSet, direction: Direction) -> Result<PositionSet, EditError> {
        self.check_size(who)?;
        Ok(PositionSet(self.planes.move_animals(&who.0, direction)))
    }

    fn check_position(&self, position: Position) -> Result<(), EditError> {
        if self.contains(position) { Ok(()) } else { Err(EditError::Outside(position)) }
    }

    fn check_size(&self, positions: &PositionSet) -> Result<(), EditError> {
        let set = (positions.rows(), positions.columns());
        let world = (self.rows(), self.columns());
        if set == world { Ok(()) } else { Err(EditError::Size { set, world }) }
    }

    fn check_tile(&self, tile: Tile) -> Result<(), EditError> {
        let regrowth = self.rules().regrowth();
        match tile {
            Tile::Soil { grass_in } if !(1..=regrowth).contains(&grass_in) => {
                Err(EditError::Timer { grass_in, regrowth })
            }
            _ => Ok(()),
        }
    }

    fn check_animal(&self, animal: Option<Animal>) -> Result<(), EditError> {
        let (hunger, starvation) = match animal {
            Some(Animal::Sheep { hunger }) => (hunger, self.rules().sheep_starvation()),
            Some(Animal::Wolf { hunger }) => (hunger, self.rules().wolf_starvation()),
            None => return Ok(()),
        };
        if hunger < starvation { Ok(()) } else { Err(EditError::Hunger { hunger, starvation }) }
    }
}
