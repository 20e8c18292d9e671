//! The record of one animal's death.

use crate::{FateError, Position};

/// When, where and why one animal dies. See [`World::deaths`](crate::World::deaths).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Death {
    /// The turn in which it dies, numbered as in [`Fate`](crate::Fate).
    pub turn: u64,
    /// Why it dies, which also tells whether it is a sheep or a wolf.
    pub cause: Cause,
    /// Where it dies.
    pub position: Position,
    /// Where the animal stands now, in the world on which the method was called. This identifies the animal.
    pub start: Position,
}

/// Why an animal dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Cause {
    /// A wolf eats the sheep.
    SheepEaten,
    /// The sheep finds no grass in time.
    SheepStarved,
    /// The wolf finds no sheep in time.
    WolfStarved,
}

impl Cause {
    /// Returns the [`Event::name`](crate::Event::name) of such a death, such as `sheep_eaten`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SheepEaten => "sheep_eaten",
            Self::SheepStarved => "sheep_starved",
            Self::WolfStarved => "wolf_starved",
        }
    }
}

/// The error of [`World::death_of_with`](crate::World::death_of_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeathOfError {
    /// The position is not on the grid.
    #[error("{position} is outside the grid of {rows} by {columns}, whose rows and columns count from 0")]
    Outside {
        /// The position asked about.
        position: Position,
        /// The world's height.
        rows: usize,
        /// The world's width.
        columns: usize,
    },
    /// No animal stands on the tile.
    #[error("there is no animal at {position}")]
    NoAnimal {
        /// The position asked about.
        position: Position,
    },
    /// The search was cancelled, or the system refused the memory for it.
    #[error(transparent)]
    Search(#[from] FateError),
}
