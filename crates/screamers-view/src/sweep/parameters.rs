//! What a sweep is asked to try, and whether it can.

use std::num::NonZeroU64;

use screamers_core::{Generator, Rules, RulesError, SizeError, World};
use strum::{IntoStaticStr, VariantArray};

/// Shares that add up to 1 on paper may miss it by this much as floats, and the generator still takes them.
const ROUNDING: f64 = 1e-12;

/// What a sweep is asked to try. The first list changes slowest, and the seed fastest. Shares are from 0 to 1.
#[derive(Clone, Debug)]
pub struct Parameters {
    /// Heights.
    pub rows: Vec<usize>,
    /// Widths.
    pub columns: Vec<usize>,
    /// Shares of sheep, or `None` for the generator's default.
    pub sheep: Option<Vec<f64>>,
    /// Shares of wolves, likewise.
    pub wolves: Option<Vec<f64>>,
    /// Values of [`Rules::regrowth`].
    pub regrowth: Vec<u8>,
    /// Values of [`Rules::sheep_starvation`].
    pub sheep_starvation: Vec<u8>,
    /// Values of [`Rules::wolf_starvation`].
    pub wolf_starvation: Vec<u8>,
    /// Shares of grass among the tiles without an animal.
    pub grass: Vec<f64>,
    /// The seed of each combination's first run.
    pub first_seed: u64,
    /// The runs of each combination.
    pub seeds: NonZeroU64,
    /// The length of a run, or `None` to run to the world's fate.
    pub turns: Option<u64>,
}

/// A sweep that cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SweepError {
    /// A list is empty.
    #[error("a sweep needs at least one value of {0}")]
    Empty(&'static str),
    /// A size is out of range.
    #[error("cannot sweep {0} rows by {1} columns: {2}")]
    Size(usize, usize, SizeError),
    /// A duration is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Every combination would be skipped.
    #[error("there is nothing to run: the shares of sheep and wolves add up to over 100% in every combination")]
    Overfull,
    /// The seeds would wrap.
    #[error("the seeds would count past {}", u64::MAX)]
    Seeds,
    /// The runs cannot be counted.
    #[error("a sweep can have at most {} runs", u64::MAX)]
    TooManyRuns,
}

/// What a sweep can vary.
///
/// They are in order from the one that changes slowest, and each converts into the name of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Setting {
    Rows,
    Columns,
    SheepShare,
    WolvesShare,
    Regrowth,
    SheepStarvation,
    WolfStarvation,
    GrassShare,
}

impl Parameters {
    /// The rows and the columns unless the user gives them, as for `screamers gen`.
    pub const DEFAULT_SIDE: usize = 20;
    /// The most values that a front should put in one list. It is enough for every height.
    pub const MOST_VALUES: usize = World::MAX_SIDE;

    /// The values of a setting. A share that is left to its default has none.
    pub(super) fn values(&self, setting: Setting) -> Vec<f64> {
        let sides = |sides: &[usize]| sides.iter().map(|&side| side as f64).collect();
        let durations = |turns: &[u8]| turns.iter().copied().map(f64::from).collect();
        match setting {
            Setting::Rows => sides(&self.rows),
            Setting::Columns => sides(&self.columns),
            Setting::SheepShare => self.sheep.clone().unwrap_or_default(),
            Setting::WolvesShare => self.wolves.clone().unwrap_or_default(),
            Setting::Regrowth => durations(&self.regrowth),
            Setting::SheepStarvation => durations(&self.sheep_starvation),
            Setting::WolfStarvation => durations(&self.wolf_starvation),
            Setting::GrassShare => self.grass.clone(),
        }
    }

    /// How many values of a setting are tried.
    pub(super) fn count(&self, setting: Setting) -> u64 {
        match setting {
            Setting::SheepShare if self.sheep.is_none() => 1,
            Setting::WolvesShare if self.wolves.is_none() => 1,
            _ => self.values(setting).len() as u64,
        }
    }

    pub(super) fn check(&self) -> Result<(), SweepError> {
        if let Some(empty) = Setting::VARIANTS.iter().find(|&&setting| self.count(setting) == 0) {
            return Err(SweepError::Empty(empty.into()));
        }
        // Every value meets every other, so it is enough to check the extremes.
        check_size(least(&self.rows), least(&self.columns))?;
        check_size(most(&self.rows), most(&self.columns))?;
        Rules::new(least(&self.regrowth), least(&self.sheep_starvation), least(&self.wolf_starvation))?;
        self.first_seed.checked_add(self.seeds.get() - 1).map(drop).ok_or(SweepError::Seeds)
    }

    /// How many pairs of a share of sheep and one of wolves add up to over 100%.
    pub(super) fn overfull_pairs(&self) -> u64 {
        let (Some(sheep), Some(mut wolves)) = (&self.sheep, self.wolves.clone()) else { return 0 };
        wolves.sort_by(f64::total_cmp);
        sheep.iter().map(|&sheep| (wolves.len() - wolves.partition_point(|&wolves| fit(sheep, wolves))) as u64).sum()
    }

    /// Whether some run has sheep on bare soil that all starve before the first grass grows.
    pub(super) fn dooms_sheep(&self) -> bool {
        let fewest_wolves = self.wolves.as_ref().and_then(|shares| shares.iter().copied().reduce(f64::min));
        let has_sheep = match &self.sheep {
            Some(shares) => shares.iter().any(|&sheep| sheep > 0.0 && fit(sheep, fewest_wolves.unwrap_or(0.0))),
            None => shares_or_defaults(None, fewest_wolves).0 > 0.0,
        };
        let starvation = least(&self.sheep_starvation);
        let lasts_long_enough = self.turns.is_none_or(|turns| turns >= starvation.into());
        has_sheep && self.grass.contains(&0.0) && most(&self.regrowth) >= starvation && lasts_long_enough
    }
}

/// The shares of sheep and of wolves that the generator uses when it is given these.
pub(super) fn shares_or_defaults(sheep: Option<f64>, wolves: Option<f64>) -> (f64, f64) {
    let generator = Generator::new(1, 1);
    let generator = sheep.map_or(generator, |share| generator.sheep(share));
    let generator = wolves.map_or(generator, |share| generator.wolves(share));
    (generator.sheep_share(), generator.wolf_share())
}

pub(super) fn fit(sheep: f64, wolves: f64) -> bool {
    sheep + wolves <= 1.0 + ROUNDING
}

fn check_size(rows: usize, columns: usize) -> Result<(), SweepError> {
    let error = match (rows.max(columns), rows.saturating_mul(columns)) {
        (_, 0) => SizeError::Empty,
        (side, _) if side > World::MAX_SIDE => SizeError::SideTooLong,
        (_, tiles) if tiles > World::MAX_TILES => SizeError::TooManyTiles,
        _ => return Ok(()),
    };
    Err(SweepError::Size(rows, columns, error))
}

fn least<T: Ord + Copy + Default>(values: &[T]) -> T {
    values.iter().copied().min().unwrap_or_default()
}

fn most<T: Ord + Copy + Default>(values: &[T]) -> T {
    values.iter().copied().max().unwrap_or_default()
}
