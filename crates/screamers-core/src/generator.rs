//! Seeded random worlds.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::engine::storage::builder::Builder;
use crate::tile::symbol;
use crate::{Rules, SizeError, World, size};

/// Scatters animals over soil. A seed gives the same world on every platform and in every release.
///
/// The shares are exact to the nearest tile; only the places are random.
///
/// ```
/// use screamers_core::Generator;
///
/// let world = Generator::new(10, 20).sheep(0.25).wolves(0.05).seed(7).generate()?;
/// assert_eq!((world.census().sheep, world.census().wolves), (50, 10));
/// # Ok::<(), screamers_core::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Generator {
    rows: usize,
    columns: usize,
    sheep: f64,
    wolves: f64,
    rules: Rules,
    seed: u64,
}

/// A [`Generator`] was asked for the impossible.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A share is negative or no number, or the two need more tiles than there are.
    #[error("the shares of sheep ({sheep}) and wolves ({wolves}) must be at least 0 and add up to at most 1")]
    Shares {
        /// The share of sheep.
        sheep: f64,
        /// The share of wolves.
        wolves: f64,
    },
}

/// Shares that add up to 1 on paper may miss it by this much as floats.
const ROUNDING: f64 = 1e-12;

impl Generator {
    /// The share of sheep unless [`sheep`](Self::sheep) is called.
    pub const DEFAULT_SHEEP: f64 = 0.15;
    /// The share of wolves unless [`wolves`](Self::wolves) is called.
    pub const DEFAULT_WOLVES: f64 = 0.02;

    /// A generator with the default shares, the contest's rules and seed 0.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, sheep: Self::DEFAULT_SHEEP, wolves: Self::DEFAULT_WOLVES, rules: Rules::CONTEST, seed: 0 }
    }

    /// Sets the share of tiles with a sheep, from 0 to 1.
    pub const fn sheep(self, share: f64) -> Self {
        Self { sheep: share, ..self }
    }

    /// Sets the share of tiles with a wolf, from 0 to 1.
    pub const fn wolves(self, share: f64) -> Self {
        Self { wolves: share, ..self }
    }

    /// Sets the world's rules. They do not change where the animals stand.
    pub const fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the seed.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes the world.
    ///
    /// # Errors
    ///
    /// When the size or a share is out of range.
    pub fn generate(&self) -> Result<World, GenerateError> {
        size::check(self.rows, self.columns)?;
        let mut tiles = (self.rows * self.columns) as u64;
        let (mut sheep, mut wolves) = self.head_counts(tiles)?;
        // Raw output only: rand's ranges and shuffles change between its releases.
        let mut random = Pcg64::new(self.seed.into(), 0);
        let mut draw = || {
            let ticket = ((u128::from(random.next_u64()) * u128::from(tiles)) >> 64) as u64;
            tiles -= 1;
            if ticket < sheep {
                sheep -= 1;
                symbol::SHEEP
            } else if ticket < sheep + wolves {
                wolves -= 1;
                symbol::WOLF
            } else {
                symbol::SOIL
            }
        };
        let mut builder = Builder::new(self.columns, self.rules, Some(self.rows));
        let mut row = vec![0; self.columns];
        for _ in 0..self.rows {
            row.fill_with(&mut draw);
            builder.push_symbols(&row)?;
        }
        Ok(World { planes: builder.finish(), turn: 0 })
    }

    fn head_counts(&self, tiles: u64) -> Result<(u64, u64), GenerateError> {
        let Self { sheep, wolves, .. } = *self;
        if !(sheep >= 0.0 && wolves >= 0.0 && sheep + wolves <= 1.0 + ROUNDING) {
            return Err(GenerateError::Shares { sheep, wolves });
        }
        let count = |share: f64| (share * tiles as f64).round() as u64;
        let free = tiles - count(sheep);
        let is_full = sheep + wolves >= 1.0 - ROUNDING;
        Ok((count(sheep), if is_full { free } else { count(wolves).min(free) }))
    }
}
