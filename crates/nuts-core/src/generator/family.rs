//! The names of the patterns.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

/// A pattern of nuts. It prints and parses as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Family {
    /// Nuts scattered over about a fifth of the squares.
    Uniform,
    /// Round heaps.
    Clusters,
    /// A heap in each corner, and a few strays.
    Corners,
    /// Nested squares with gaps.
    Frames,
    /// A slanted grid with gaps.
    Lattice,
    /// Rows of block letters.
    Letters,
    /// The walls of a maze.
    Maze,
    /// Circles that cross.
    Rings,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The family's name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The error from parsing text that names no [`Family`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", Family::ALL.iter().map(|family| family.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseFamilyError;

impl FromStr for Family {
    type Err = ParseFamilyError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|family| family.name() == name).ok_or(ParseFamilyError)
    }
}
