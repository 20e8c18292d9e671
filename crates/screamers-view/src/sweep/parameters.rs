//! The values that a sweep is asked to try.

use std::num::NonZeroU64;

use screamers_core::{Generator, World};

/// Two shares that add up to 1 in decimals may exceed it by this much as floats. The generator allows the same error.
const ROUNDING: f64 = 1e-12;

/// The values that a sweep tries. Each list is a *setting*. From run to run the first setting changes slowest, and the
/// seed fastest.
///
/// The caller must check that each share is from 0 to 1, and that no duration is 0.
#[derive(Clone, Debug)]
pub struct Parameters {
    /// The heights of the worlds.
    pub rows: Vec<usize>,
    /// The widths of the worlds.
    pub columns: Vec<usize>,
    /// Shares of sheep, or `None` for the generator's default.
    pub sheep: Option<Vec<f64>>,
    /// Shares of wolves, or `None` for the generator's default.
    pub wolves: Option<Vec<f64>>,
    /// The turns that soil takes to become grass.
    pub regrowth: Vec<u8>,
    /// The turns that a sheep takes to starve.
    pub sheep_starvation: Vec<u8>,
    /// The turns that a wolf takes to starve.
    pub wolf_starvation: Vec<u8>,
    /// Shares of grass among the tiles without an animal.
    pub grass: Vec<f64>,
    /// The seed of each combination's first run.
    pub first_seed: u64,
    /// The number of runs of each combination, whose seeds count up from `first_seed`.
    pub seeds: NonZeroU64,
    /// The length of a run, or `None` to run to the world's fate.
    pub turns: Option<u64>,
}

impl Parameters {
    /// The default number of rows and of columns, which is also that of `screamers gen`.
    pub const DEFAULT_SIDE: usize = 20;
    /// The most values that the command and Python accept in one list. It is enough to try every possible height.
    pub const MOST_VALUES: usize = World::MAX_SIDE;

    /// Returns the column name and the values of each setting. A share that was not given has the generator's default.
    pub(super) fn settings(&self) -> [(&'static str, Vec<f64>); 8] {
        let sides = |sides: &[usize]| sides.iter().map(|&side| side as f64).collect();
        let durations = |turns: &[u8]| turns.iter().copied().map(f64::from).collect();
        let (default_sheep, default_wolves) = shares_or_defaults(None, None);
        [
            ("rows", sides(&self.rows)),
            ("columns", sides(&self.columns)),
            ("sheep_share", self.sheep.clone().unwrap_or(vec![default_sheep])),
            ("wolves_share", self.wolves.clone().unwrap_or(vec![default_wolves])),
            ("regrowth", durations(&self.regrowth)),
            ("sheep_starvation", durations(&self.sheep_starvation)),
            ("wolf_starvation", durations(&self.wolf_starvation)),
            ("grass_share", self.grass.clone()),
        ]
    }

    /// Returns how many of all the `combinations` are skipped because their sheep and wolves add up to over 100%.
    pub(super) fn overfull(&self, combinations: u64) -> u64 {
        // A share that was not given shrinks to fit beside the other.
        let (Some(sheep), Some(mut wolves)) = (&self.sheep, self.wolves.clone()) else { return 0 };
        wolves.sort_by(f64::total_cmp);
        let too_many = |&sheep: &f64| (wolves.len() - wolves.partition_point(|&wolves| fit(sheep, wolves))) as u64;
        combinations / sheep.len() as u64 / wolves.len() as u64 * sheep.iter().map(too_many).sum::<u64>()
    }

    /// Returns whether some run starts its sheep on bare soil, where they all starve before the first grass grows.
    pub(super) fn dooms_sheep(&self) -> bool {
        let fewest_wolves = self.wolves.iter().flatten().copied().reduce(f64::min);
        let is_run = |sheep| sheep > 0.0 && fit(sheep, fewest_wolves.unwrap_or(0.0));
        let has_sheep = given(&self.sheep).any(|sheep| is_run(shares_or_defaults(sheep, fewest_wolves).0));
        let starvation = self.sheep_starvation.iter().min();
        let lasts_long_enough =
            self.turns.zip(starvation).is_none_or(|(turns, &starvation)| turns >= starvation.into());
        has_sheep && self.grass.contains(&0.0) && self.regrowth.iter().max() >= starvation && lasts_long_enough
    }
}

/// Yields each of the shares, or a single `None` if they are left to the default.
pub(super) fn given(shares: &Option<Vec<f64>>) -> impl Iterator<Item = Option<f64>> + Clone {
    shares.iter().flatten().copied().map(Some).chain(shares.is_none().then_some(None))
}

/// Returns the shares of sheep and of wolves that the generator uses, with its default in place of each `None`.
pub(super) fn shares_or_defaults(sheep: Option<f64>, wolves: Option<f64>) -> (f64, f64) {
    let generator = Generator::new(1, 1);
    let generator = sheep.map_or(generator, |share| generator.sheep(share));
    let generator = wolves.map_or(generator, |share| generator.wolves(share));
    (generator.sheep_share(), generator.wolf_share())
}

/// Returns whether a world has room for these two shares together.
pub(super) fn fit(sheep: f64, wolves: f64) -> bool {
    sheep + wolves <= 1.0 + ROUNDING
}
