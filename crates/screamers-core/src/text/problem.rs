//! A contest input.

use std::fmt;

use crate::World;

/// A world and how long to run it. It parses from the contest's input format and prints as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Problem {
    /// The turns that the header asks for.
    pub turns: u64,
    /// The world at the start.
    pub world: World,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turns, world } = self;
        write!(f, "{turns} {} {}\n{world}", world.rows(), world.columns())
    }
}
