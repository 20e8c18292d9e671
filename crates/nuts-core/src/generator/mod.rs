//! Generates boards from a seed, within the contest's rules.

mod family;
mod patterns;

pub use family::{Family, ParseFamilyError};

use crate::rng::Rng;
use crate::{Board, Square};

/// Generates boards like the contest's: the side is odd, the centre has no nut, and at most half the squares have one.
///
/// ```
/// use nuts_core::{Family, Generator};
///
/// let board = Generator::new().side(15).family(Family::Clusters).nuts(40).generate(7)?;
/// assert_eq!((board.width(), board.nuts().len()), (15, 40));
/// # Ok::<(), nuts_core::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Generator {
    side: u16,
    family: Family,
    nuts: Option<usize>,
}

/// Why a [`Generator`]'s settings are invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The side is even or out of range.
    #[error("the side must be an odd number from 3 to {}, not {}", Board::MAX_SIDE, .0)]
    Side(u16),
    /// There would be no nuts, or nuts on over half the squares.
    #[error("this board takes 1 to {most} nuts (half its squares), not {given}")]
    #[non_exhaustive]
    Nuts {
        /// The number asked for.
        given: usize,
        /// The most that fit.
        most: usize,
    },
}

impl Generator {
    /// Creates a generator of [`Family::Uniform`] boards of 25 by 25, the size of the contest's finals.
    pub fn new() -> Self {
        Self { side: 25, family: Family::Uniform, nuts: None }
    }

    /// Sets the number of squares along a side.
    pub fn side(self, side: u16) -> Self {
        Self { side, ..self }
    }

    /// Sets the pattern.
    pub fn family(self, family: Family) -> Self {
        Self { family, ..self }
    }

    /// Sets the number of nuts. The pattern is thinned to reach it, or more nuts are scattered around the pattern. By
    /// default a board has as many nuts as its pattern gives.
    pub fn nuts(self, nuts: usize) -> Self {
        Self { nuts: Some(nuts), ..self }
    }

    /// Returns the board for `seed`, which is the same in every release.
    ///
    /// # Errors
    /// If the side or the number of nuts breaks the contest's rules.
    pub fn generate(&self, seed: u64) -> Result<Board, GenerateError> {
        let side = self.side;
        if side.is_multiple_of(2) || !(3..=Board::MAX_SIDE).contains(&side) {
            return Err(GenerateError::Side(side));
        }
        let most = usize::from(side).pow(2) / 2;
        if let Some(given) = self.nuts.filter(|nuts| !(1..=most).contains(nuts)) {
            return Err(GenerateError::Nuts { given, most });
        }
        let mut rng = Rng::new(seed);
        let is_in_pattern = patterns::draw(self.family, side, &mut rng);
        let centre = Square::new(side / 2, side / 2);
        let squares = (0..side).flat_map(|x| (0..side).map(move |y| Square::new(x, y)));
        let (mut nuts, mut rest): (Vec<_>, Vec<_>) =
            squares.filter(|&square| square != centre).partition(|&square| is_in_pattern(square));
        let count = self.nuts.unwrap_or(nuts.len().clamp(1, most));
        rng.shuffle(&mut nuts);
        rng.shuffle(&mut rest);
        nuts.append(&mut rest);
        nuts.truncate(count);
        Ok(Board::from_checked(Square::new(side - 1, side - 1), nuts))
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}
