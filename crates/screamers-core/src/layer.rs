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
        f.pad(Layers { animals: "animals", ground: "ground", timers: "timers", hunger: "hunger" }.get(*self))
    }
}

/// Holds a `T` for each layer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layers<T> {
    pub(crate) animals: T,
    pub(crate) ground: T,
    pub(crate) timers: T,
    pub(crate) hunger: T,
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Animals, Self::Ground, Self::Timers, Self::Hunger];
}

impl<T> Layers<T> {
    #[inline(always)]
    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Layers<U> {
        let Self { animals, ground, timers, hunger } = self;
        Layers { animals: change(animals), ground: change(ground), timers: change(timers), hunger: change(hunger) }
    }

    pub(crate) fn get(self, layer: Layer) -> T {
        match layer {
            Layer::Animals => self.animals,
            Layer::Ground => self.ground,
            Layer::Timers => self.timers,
            Layer::Hunger => self.hunger,
        }
    }

    pub(crate) fn each_mut(&mut self) -> Layers<&mut T> {
        let Self { animals, ground, timers, hunger } = self;
        Layers { animals, ground, timers, hunger }
    }
}

impl Layers<Vec<u8>> {
    pub(crate) fn as_slices(&self) -> Layers<&[u8]> {
        Layers { animals: &self.animals, ground: &self.ground, timers: &self.timers, hunger: &self.hunger }
    }
}
