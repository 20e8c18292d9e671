//! The boards of a tournament.

use std::path::PathBuf;

use nuts_core::{Board, Family, GenerateError, Generator};

/// Where a tournament's boards come from.
#[derive(Clone, Debug)]
pub enum Boards {
    /// Boards that were read from files, each with its path as the user gave it.
    Files(Vec<(PathBuf, Board)>),
    /// Boards that are generated when a game needs them.
    Generated {
        /// The generator's settings.
        shape: Shape,
        /// The seed of the first board. The others count up from it.
        seed: u64,
        /// The number of boards.
        count: usize,
    },
}

/// The options of `nuts gen` that shape a board.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The number of squares along a side.
    pub side: u16,
    /// The pattern of the nuts.
    pub family: Family,
    /// The number of nuts, or `None` for as many as the pattern gives.
    pub nuts: Option<usize>,
}

impl Shape {
    /// Generates the board for `seed`.
    pub fn generate(&self, seed: u64) -> Result<Board, GenerateError> {
        let generator = Generator::new().side(self.side).family(self.family);
        self.nuts.map_or(generator, |nuts| generator.nuts(nuts)).generate(seed)
    }
}

impl Boards {
    pub(super) fn count(&self) -> usize {
        match self {
            Self::Files(files) => files.len(),
            Self::Generated { count, .. } => *count,
        }
    }

    pub(super) fn get(&self, index: usize) -> Result<Board, GenerateError> {
        match self {
            Self::Files(files) => Ok(files[index].1.clone()),
            Self::Generated { shape, seed, .. } => shape.generate(seed.wrapping_add(index as u64)),
        }
    }

    /// Returns the name by which the results call a board.
    pub(crate) fn name(&self, index: usize) -> String {
        match self {
            Self::Files(files) => files[index].0.display().to_string(),
            Self::Generated { seed, .. } => format!("gen-{}", seed.wrapping_add(index as u64)),
        }
    }
}
