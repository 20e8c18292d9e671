//! The plain values that describe a world.

use std::fmt;

/// A place on the grid. Positions sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From 0 in the north.
    pub row: usize,
    /// From 0 in the west.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// The ground at one position, whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Bare ground, printed `.`.
    Soil {
        /// The turns until it is grass: from 1 to [`Rules::regrowth`](crate::Rules::regrowth).
        grass_in: u8,
    },
    /// Food for one sheep, printed `#`.
    Grass,
    /// Where an animal died and nothing grows again, printed `*`.
    Carcass,
}

/// An animal. Between turns a tile holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    /// Walks south and eats grass, printed `S`.
    Sheep {
        /// The turns since its last meal, below [`Rules::sheep_starvation`](crate::Rules::sheep_starvation).
        hunger: u8,
    },
    /// Walks east and eats sheep, printed `W`.
    Wolf {
        /// The turns since its last meal, below [`Rules::wolf_starvation`](crate::Rules::wolf_starvation).
        hunger: u8,
    },
}

/// How much there is of everything. `soil`, `grass` and `carcass` count every tile, also under animals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
}
