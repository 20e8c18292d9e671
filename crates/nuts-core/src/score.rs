//! Exact scores.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::ToPrimitive;

/// A number of nuts, as an exact fraction. It uses big integers, because with 47 squirrels the common denominator of
/// all possible shares no longer fits in 64 bits.
///
/// It prints in lowest terms, as `3` or `7/2`. The default is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(Ratio<BigUint>);

impl Score {
    /// Returns the part of a nut that each squirrel gets when this many arrive together.
    pub(crate) fn share(squirrels: usize) -> Self {
        Self(Ratio::new(1u8.into(), squirrels.into()))
    }

    /// Returns the nearest float. To find a winner, compare the scores themselves, because different scores may round
    /// to the same float.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::INFINITY)
    }
}

impl From<u64> for Score {
    fn from(nuts: u64) -> Self {
        Self(Ratio::from_integer(nuts.into()))
    }
}

impl AddAssign<&Self> for Score {
    fn add_assign(&mut self, other: &Self) {
        self.0 += &other.0;
    }
}

impl Add for &Score {
    type Output = Score;

    fn add(self, other: Self) -> Score {
        Score(&self.0 + &other.0)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        &self + &other
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}

impl<'a> Sum<&'a Self> for Score {
    fn sum<I: Iterator<Item = &'a Self>>(scores: I) -> Self {
        Self(scores.map(|score| &score.0).sum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
