//! The four things that there are to know about a tile.

use std::fmt;

/// One thing about every tile. The four together are a world's whole grid, as in a snapshot.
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

impl Layer {
    /// In a snapshot's order, which is also that of their discriminants.
    pub(crate) const ALL: [Self; 4] = [Self::Animals, Self::Ground, Self::Timers, Self::Hunger];
}

impl fmt::Display for Layer {
    /// Its name in lower case.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["animals", "ground", "timers", "hunger"][*self as usize])
    }
}
