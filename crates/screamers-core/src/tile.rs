//! The plain values that describe a world.

use crate::Direction;

/// The ground at one position, whether or not an animal stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Tile {
    /// Bare ground, printed `.`.
    Soil {
        /// The turns until it is grass: from 1 to [`Rules::regrowth`](crate::Rules::regrowth).
        grass_in: u8,
    },
    /// Food for one sheep, printed `#`.
    Grass,
    /// A tile on which an animal died, printed `*`. Grass never grows there again.
    Carcass,
}

impl Tile {
    /// Returns the character that a grid shows for this tile when no animal stands on it.
    pub const fn symbol(self) -> char {
        (match self {
            Self::Soil { .. } => symbol::SOIL,
            Self::Grass => symbol::GRASS,
            Self::Carcass => symbol::CARCASS,
        }) as char
    }
}

/// An animal. Between turns a tile holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Animal {
    /// A sheep walks south and eats grass. It is printed `S`.
    Sheep {
        /// The turns since its last meal, below [`Rules::sheep_starvation`](crate::Rules::sheep_starvation).
        hunger: u8,
    },
    /// A wolf walks east and eats sheep. It is printed `W`.
    Wolf {
        /// The turns since its last meal, below [`Rules::wolf_starvation`](crate::Rules::wolf_starvation).
        hunger: u8,
    },
}

impl Animal {
    /// A sheep that has just eaten.
    pub const SHEEP: Self = Self::Sheep { hunger: 0 };
    /// A wolf that has just eaten.
    pub const WOLF: Self = Self::Wolf { hunger: 0 };

    /// Returns whether the animal is a sheep, however hungry.
    pub const fn is_sheep(self) -> bool {
        matches!(self, Self::Sheep { .. })
    }

    /// Returns whether the animal is a wolf, however hungry.
    pub const fn is_wolf(self) -> bool {
        matches!(self, Self::Wolf { .. })
    }

    /// Returns the direction in which the animal moves in every turn.
    pub const fn direction(self) -> Direction {
        match self {
            Self::Sheep { .. } => Direction::South,
            Self::Wolf { .. } => Direction::East,
        }
    }

    /// Returns the number of turns since the animal's last meal.
    pub const fn hunger(self) -> u8 {
        let (Self::Sheep { hunger } | Self::Wolf { hunger }) = self;
        hunger
    }

    /// Returns the character that a grid shows for this animal.
    pub const fn symbol(self) -> char {
        (match self {
            Self::Sheep { .. } => symbol::SHEEP,
            Self::Wolf { .. } => symbol::WOLF,
        }) as char
    }
}

/// The numbers of animals and tiles. `soil`, `grass` and `carcass` also count the tiles under animals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Census {
    /// Living sheep.
    pub sheep: usize,
    /// Living wolves.
    pub wolves: usize,
    /// Tiles of soil.
    pub soil: usize,
    /// Tiles of grass.
    pub grass: usize,
    /// Tiles with a carcass.
    pub carcass: usize,
}

/// The characters of a printed grid.
pub(crate) mod symbol {
    pub(crate) const SOIL: u8 = b'.';
    pub(crate) const GRASS: u8 = b'#';
    pub(crate) const CARCASS: u8 = b'*';
    pub(crate) const SHEEP: u8 = b'S';
    pub(crate) const WOLF: u8 = b'W';
    /// A tile without an animal, in the layer of animals.
    pub(crate) const NOBODY: u8 = b'.';
}
