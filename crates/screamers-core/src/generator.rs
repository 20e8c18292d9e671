//! Seeded random worlds.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::engine::storage::builder::{Builder, batches};
use crate::tile::symbol::{GRASS, SHEEP, SOIL, WOLF};
use crate::{Rules, SizeError, World, size};

/// Scatters animals and grass over soil. A seed gives the same world on every platform and in every release.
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
    sheep: Option<f64>,
    wolves: Option<f64>,
    grass: f64,
    rules: Rules,
    seed: u64,
}

/// The settings of a [`Generator`] are invalid.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A share is negative or NaN, or the two shares add up to more than 1.
    #[error("the shares of sheep ({sheep}) and wolves ({wolves}) must be at least 0 and add up to at most 1")]
    Shares {
        /// The share of sheep.
        sheep: f64,
        /// The share of wolves.
        wolves: f64,
    },
    /// The share of grass is not from 0 to 1.
    #[error("the share of grass ({0}) must be from 0 to 1")]
    Grass(f64),
}

/// The tolerance for rounding errors in the test of whether two shares add up to 1.
const ROUNDING: f64 = 1e-12;

impl Generator {
    /// The share of sheep unless [`sheep`](Self::sheep) is called. It is lowered if the wolves leave too little room.
    pub const DEFAULT_SHEEP: f64 = 0.15;
    /// The share of wolves unless [`wolves`](Self::wolves) is called. It is lowered if the sheep leave too little room.
    pub const DEFAULT_WOLVES: f64 = 0.02;

    /// Creates a generator with the default shares, no grass, the contest's rules and seed 0.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, sheep: None, wolves: None, grass: 0.0, rules: Rules::CONTEST, seed: 0 }
    }

    /// Sets the share of tiles with a sheep, from 0 to 1.
    pub const fn sheep(self, share: f64) -> Self {
        Self { sheep: Some(share), ..self }
    }

    /// Sets the share of tiles with a wolf, from 0 to 1.
    pub const fn wolves(self, share: f64) -> Self {
        Self { wolves: Some(share), ..self }
    }

    /// Sets the share of grass among the tiles without an animal, from 0 to 1. The animals' places stay the same.
    ///
    /// In a world that starts without grass, all sheep starve unless [`Rules::sheep_starvation`] is longer than
    /// [`Rules::regrowth`].
    pub const fn grass(self, share: f64) -> Self {
        Self { grass: share, ..self }
    }

    /// Sets the world's rules. They do not change where the animals stand.
    pub const fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the seed.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Returns the share of sheep that the generator will use.
    pub fn sheep_share(&self) -> f64 {
        self.sheep.unwrap_or(Self::DEFAULT_SHEEP.min(room_beside(self.wolves.unwrap_or(0.0))))
    }

    /// Returns the share of wolves that the generator will use.
    pub fn wolf_share(&self) -> f64 {
        self.wolves.unwrap_or(Self::DEFAULT_WOLVES.min(room_beside(self.sheep_share())))
    }

    /// Makes the world.
    ///
    /// # Errors
    ///
    /// Returns an error if the size or a share is out of range.
    pub fn generate(&self) -> Result<World, GenerateError> {
        size::check(self.rows, self.columns)?;
        let tiles = (self.rows * self.columns) as u64;
        let (mut sheep, mut animals) = self.head_counts(tiles)?;
        if !(0.0..=1.0).contains(&self.grass) {
            return Err(GenerateError::Grass(self.grass));
        }
        let mut grass = nearest_count(self.grass, tiles - animals);
        let mut animal_lots = Lots { random: Pcg64::new(self.seed.into(), 0), left: tiles };
        // Grass has its own random numbers, so that adding it does not change where a seed puts the animals.
        let mut grass_lots = Lots { random: Pcg64::new(!u128::from(self.seed), 1), left: tiles - animals };

        let mut builder = Builder::new(self.columns, self.rules, Some(self.rows));
        let mut symbols = Vec::new();
        for batch in batches(self.rows, self.columns) {
            symbols.resize(batch.len() * self.columns, 0);
            for tile in &mut symbols {
                let lot = animal_lots.draw();
                let (is_sheep, is_animal) = (lot < sheep, lot < animals);
                sheep -= u64::from(is_sheep);
                animals -= u64::from(is_animal);
                // This is a table lookup because a branch would be mispredicted at every animal.
                *tile = [SOIL, WOLF, SHEEP][usize::from(is_animal) + usize::from(is_sheep)];
            }
            if grass > 0 {
                for tile in symbols.iter_mut().filter(|tile| **tile == SOIL) {
                    let is_grass = grass_lots.draw() < grass;
                    grass -= u64::from(is_grass);
                    *tile = [SOIL, GRASS][usize::from(is_grass)];
                }
            }
            builder.push_symbols(&symbols)?;
        }
        Ok(World { planes: builder.finish(), turn: 0 })
    }

    /// Returns the number of sheep, and the number of all animals.
    fn head_counts(&self, tiles: u64) -> Result<(u64, u64), GenerateError> {
        let (sheep, wolves) = (self.sheep_share(), self.wolf_share());
        if !(sheep >= 0.0 && wolves >= 0.0 && sheep + wolves <= 1.0 + ROUNDING) {
            return Err(GenerateError::Shares { sheep, wolves });
        }
        let is_full = sheep + wolves >= 1.0 - ROUNDING;
        let sheep = nearest_count(sheep, tiles);
        Ok((sheep, if is_full { tiles } else { tiles.min(sheep + nearest_count(wolves, tiles)) }))
    }
}

fn room_beside(share: f64) -> f64 {
    (1.0 - share).max(0.0)
}

fn nearest_count(share: f64, tiles: u64) -> u64 {
    (share * tiles as f64).round() as u64
}

/// Selection sampling: each tile draws a number below the count of tiles that are left, and is chosen if that number
/// is below the count that is still wanted. This picks an exact count in one pass.
struct Lots {
    random: Pcg64,
    left: u64,
}

impl Lots {
    #[inline(always)]
    fn draw(&mut self) -> u64 {
        // This uses the generator's raw output, because the results of rand's ranges change between its releases.
        let lot = (u128::from(self.random.next_u64()) * u128::from(self.left)) >> 64;
        self.left -= 1;
        lot as u64
    }
}
