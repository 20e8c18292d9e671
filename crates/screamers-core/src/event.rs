//! What happens in a turn.

use crate::{Position, Tile};

/// Something that happened on one tile, as reported by [`World::tick_with`](crate::World::tick_with).
///
/// A death carries the `ground` that its carcass replaced, as it stood before the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A wolf ate a sheep.
    SheepEaten {
        /// Where they met.
        position: Position,
        /// What the carcass replaced.
        ground: Tile,
    },
    /// A sheep turned grass into soil.
    GrassEaten {
        /// Where it arrived.
        position: Position,
    },
    /// A wolf starved.
    WolfStarved {
        /// Where it arrived.
        position: Position,
        /// What the carcass replaced.
        ground: Tile,
    },
    /// A sheep starved.
    SheepStarved {
        /// Where it arrived.
        position: Position,
        /// What the carcass replaced.
        ground: Tile,
    },
    /// Soil became grass.
    GrassGrew {
        /// Where.
        position: Position,
    },
}

impl Event {
    /// Where it happened.
    pub const fn position(&self) -> Position {
        match *self {
            Self::SheepEaten { position, .. }
            | Self::GrassEaten { position }
            | Self::WolfStarved { position, .. }
            | Self::SheepStarved { position, .. }
            | Self::GrassGrew { position } => position,
        }
    }
}
