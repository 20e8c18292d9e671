//! The three durations of a world.

use std::fmt;

/// How long grass takes to grow and animals take to starve, in turns. The default is the contest's 3, 5 and 10.
///
/// ```
/// let rules = screamers_core::Rules::new(4, 6, 20)?;
/// assert_eq!(rules.regrowth(), 4);
/// assert!(screamers_core::Rules::new(0, 6, 20).is_err());
/// # Ok::<(), screamers_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rules {
    regrowth: u8,
    sheep_starvation: u8,
    wolf_starvation: u8,
}

/// A duration of zero was given to [`Rules::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} must be from 1 to 255 turns, not 0")]
pub struct RulesError {
    name: &'static str,
}

impl Rules {
    /// The contest's rules, which are also the default.
    pub const CONTEST: Self = Self { regrowth: 3, sheep_starvation: 5, wolf_starvation: 10 };

    /// Creates rules from three durations.
    ///
    /// # Errors
    ///
    /// Returns an error if a duration is 0.
    pub const fn new(regrowth: u8, sheep_starvation: u8, wolf_starvation: u8) -> Result<Self, RulesError> {
        match (regrowth, sheep_starvation, wolf_starvation) {
            (0, _, _) => Err(RulesError { name: "regrowth" }),
            (_, 0, _) => Err(RulesError { name: "sheep starvation" }),
            (_, _, 0) => Err(RulesError { name: "wolf starvation" }),
            _ => Ok(Self { regrowth, sheep_starvation, wolf_starvation }),
        }
    }

    /// Returns the same rules with another [`regrowth`](Self::regrowth).
    ///
    /// # Errors
    ///
    /// Returns an error if `turns` is 0.
    pub const fn with_regrowth(self, turns: u8) -> Result<Self, RulesError> {
        Self::new(turns, self.sheep_starvation, self.wolf_starvation)
    }

    /// Returns the same rules with another [`sheep_starvation`](Self::sheep_starvation).
    ///
    /// # Errors
    ///
    /// Returns an error if `turns` is 0.
    pub const fn with_sheep_starvation(self, turns: u8) -> Result<Self, RulesError> {
        Self::new(self.regrowth, turns, self.wolf_starvation)
    }

    /// Returns the same rules with another [`wolf_starvation`](Self::wolf_starvation).
    ///
    /// # Errors
    ///
    /// Returns an error if `turns` is 0.
    pub const fn with_wolf_starvation(self, turns: u8) -> Result<Self, RulesError> {
        Self::new(self.regrowth, self.sheep_starvation, turns)
    }

    /// Returns how many whole turns a tile is soil before grass grows, at the start and after every meal.
    pub const fn regrowth(self) -> u8 {
        self.regrowth
    }

    /// Returns how many turns after its last meal a sheep starves. It survives if it eats in the last of those turns.
    pub const fn sheep_starvation(self) -> u8 {
        self.sheep_starvation
    }

    /// Returns how many turns after its last meal a wolf starves. It survives if it eats in the last of those turns.
    pub const fn wolf_starvation(self) -> u8 {
        self.wolf_starvation
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CONTEST
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { regrowth, sheep_starvation, wolf_starvation } = self;
        write!(f, "regrowth {regrowth}, sheep starvation {sheep_starvation}, wolf starvation {wolf_starvation}")
    }
}
