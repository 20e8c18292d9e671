//! What happens in a turn.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use crate::{Position, Tile};

/// Something that happened on one tile, as reported by [`World::tick_with`](crate::World::tick_with).
///
/// A death carries the `ground` that its carcass replaced, as it stood before the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Event {
    /// A wolf ate a sheep.
    SheepEaten {
        /// The tile on which they met.
        position: Position,
        /// The ground that the carcass replaced.
        ground: Tile,
    },
    /// A sheep turned grass into soil.
    GrassEaten {
        /// The tile at which the animal arrived in this turn.
        position: Position,
    },
    /// A wolf starved.
    WolfStarved {
        /// The tile at which the animal arrived in this turn.
        position: Position,
        /// The ground that the carcass replaced.
        ground: Tile,
    },
    /// A sheep starved.
    SheepStarved {
        /// The tile at which the animal arrived in this turn.
        position: Position,
        /// The ground that the carcass replaced.
        ground: Tile,
    },
    /// Soil became grass.
    GrassGrew {
        /// The tile that is now grass.
        position: Position,
    },
}

impl Event {
    /// Returns the tile on which the event happened.
    pub const fn position(&self) -> Position {
        match *self {
            Self::SheepEaten { position, .. }
            | Self::GrassEaten { position }
            | Self::WolfStarved { position, .. }
            | Self::SheepStarved { position, .. }
            | Self::GrassGrew { position } => position,
        }
    }

    /// Returns the set that holds only this event's kind.
    ///
    /// ```
    /// use screamers_core::{Event, EventKinds, Position};
    ///
    /// let event = Event::GrassGrew { position: Position::new(0, 0) };
    /// assert!(!EventKinds::DEATHS.contains(event.kind()));
    /// ```
    pub const fn kind(&self) -> EventKinds {
        match self {
            Self::SheepEaten { .. } => EventKinds::SHEEP_EATEN,
            Self::GrassEaten { .. } => EventKinds::GRASS_EATEN,
            Self::WolfStarved { .. } => EventKinds::WOLF_STARVED,
            Self::SheepStarved { .. } => EventKinds::SHEEP_STARVED,
            Self::GrassGrew { .. } => EventKinds::GRASS_GREW,
        }
    }

    /// Returns the name of the event's kind, such as `sheep_eaten`. It is the same in every release.
    pub const fn name(&self) -> &'static str {
        EventKinds::NAMES[self.kind().0.trailing_zeros() as usize]
    }
}

/// A set of kinds of [`Event`], for [`World::tick_with_only`](crate::World::tick_with_only). The operator `|` gives the
/// union of two sets.
///
/// ```
/// use screamers_core::EventKinds;
///
/// let starved = EventKinds::SHEEP_STARVED | EventKinds::WOLF_STARVED;
/// assert!(EventKinds::DEATHS.contains(starved));
/// assert!(starved.names().eq(["wolf_starved", "sheep_starved"]));
/// assert_eq!(EventKinds::from_name("grass_grew"), Some(EventKinds::GRASS_GREW));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EventKinds(u8);

impl EventKinds {
    /// [`Event::SheepEaten`].
    pub const SHEEP_EATEN: Self = Self(1);
    /// [`Event::GrassEaten`].
    pub const GRASS_EATEN: Self = Self(1 << 1);
    /// [`Event::WolfStarved`].
    pub const WOLF_STARVED: Self = Self(1 << 2);
    /// [`Event::SheepStarved`].
    pub const SHEEP_STARVED: Self = Self(1 << 3);
    /// [`Event::GrassGrew`].
    pub const GRASS_GREW: Self = Self(1 << 4);
    /// The three kinds in which an animal dies.
    pub const DEATHS: Self = Self(Self::SHEEP_EATEN.0 | Self::WOLF_STARVED.0 | Self::SHEEP_STARVED.0);
    /// Every kind.
    pub const ALL: Self = Self((1 << Self::NAMES.len()) - 1);
    /// No kind.
    pub const NONE: Self = Self(0);

    /// The name of each kind, in the order of their bits, which is also the order of a turn's steps.
    const NAMES: [&str; 5] = ["sheep_eaten", "grass_eaten", "wolf_starved", "sheep_starved", "grass_grew"];

    /// Returns the kind that has this [`Event::name`], or [`DEATHS`](Self::DEATHS) for `deaths`.
    pub fn from_name(name: &str) -> Option<Self> {
        let bit = Self::NAMES.iter().position(|&known| known == name);
        if name == "deaths" { Some(Self::DEATHS) } else { Some(Self(1 << bit?)) }
    }

    /// Returns the [`Event::name`] of each kind in the set, in the order of a turn's steps.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        (0..Self::NAMES.len()).filter(move |bit| self.contains(Self(1 << bit))).map(|bit| Self::NAMES[bit])
    }

    /// Returns whether this set has every kind that `other` has.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for EventKinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for EventKinds {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl fmt::Debug for EventKinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}
