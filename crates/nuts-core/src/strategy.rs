//! The names of the built-in ways to play.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

/// A built-in way to play, which a [`Player`](crate::Player) follows. It prints and parses as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// The strongest strategy, both solo and among rivals. It moves exactly as the `nut_muncher` command does, and
    /// ignores the seed.
    Muncher,
    /// Steps towards a nearest nut, picked at random at each move.
    Nearest,
    /// Follows the solo route from where it starts, and skips the nuts that rivals take. It ignores the seed.
    Route,
    /// Makes any legal move.
    Random,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The strategy's name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The error from parsing text that names no [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", Strategy::ALL.iter().map(|strategy| strategy.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseStrategyError;

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|strategy| strategy.name() == name).ok_or(ParseStrategyError)
    }
}
