//! Squares and king steps.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// A square of a board, with `0,0` at the lower left. It prints and parses as a bot's answer: `x,y`, with no spaces or
/// line end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column, which grows to the east.
    pub x: u16,
    /// The row, which grows to the north.
    pub y: u16,
}

impl Square {
    /// Returns the square `x,y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Returns the number of king steps to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Returns the square one step closer to `target`, taking diagonal steps first. A square that is the target returns
    /// itself.
    #[must_use]
    #[inline]
    pub fn step_towards(self, target: Self) -> Self {
        let closer = |from: u16, to: u16| match from.cmp(&to) {
            Ordering::Less => from + 1,
            Ordering::Equal => from,
            Ordering::Greater => from - 1,
        };
        Self::new(closer(self.x, target.x), closer(self.y, target.y))
    }

    /// Returns a hash that is the same on every platform, made by the finaliser of SplitMix64.
    pub(crate) fn fingerprint(self) -> u64 {
        let stir = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
        let bits = (u64::from(self.x) << 16 | u64::from(self.y)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        stir(stir(stir(bits, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The error from parsing text that is not a [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a square as x,y with no spaces")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.parse().ok().filter(|_| !text.starts_with('+')).ok_or(ParseSquareError);
        let (x, y) = text.split_once(',').ok_or(ParseSquareError)?;
        Ok(Self::new(number(x)?, number(y)?))
    }
}
