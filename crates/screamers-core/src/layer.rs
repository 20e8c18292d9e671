//! The four layers of a world, each with one byte for every tile.

use std::fmt;

/// One property of the tiles, as a byte for each. The four layers together hold the whole grid, as a snapshot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Layer {
    /// `b'S'` for a sheep, `b'W'` for a wolf and `b'.'` for none.
    Animals,
    /// `b'.'` for soil, `b'#'` for grass and `b'*'` for a carcass, also under an animal.
    Ground,
    /// The turns until soil is grass, and 0 on other ground.
    Timers,
    /// The turns since an animal's last meal, and 0 where there is none.
    Hunger,
}

impl fmt::Display for Layer {
    /// Prints the layer's name in lower case.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["animals", "ground", "timers", "hunger"][*self as usize])
    }
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Animals, Self::Ground, Self::Timers, Self::Hunger];
}

/// A `T` for each layer, in the order of [`Layer::ALL`]. The index of a layer is `layer as usize`.
pub(crate) type Layers<T> = [T; 4];
