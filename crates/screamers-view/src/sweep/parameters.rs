//! The values that a sweep is asked to try, and their validation.

use std::num::NonZeroU64;

use screamers_core::{Generator, Rules, RulesError, SizeError, World};
use strum::{IntoStaticStr, VariantArray};

/// Two shares that add up to 1 in decimals may exceed it by this much as floats. The generator allows the same error.
const ROUNDING: f64 = 1e-12;

/// The values that a sweep tries. From run to run the first list changes slowest, and the seed fastest. Shares are from
/// 0 to 1.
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
    /// The number of runs of each combination, whose seeds count up from `first_seed`.
    pub seeds: NonZeroU64,
    /// The length of a run, or `None` to run to the world's fate.
    pub turns: Option<u64>,
}

/// Why [`Parameters`] are invalid.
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
    /// In every combination, the shares of sheep and wolves add up to over 100%.
    #[error("there is nothing to run: the shares of sheep and wolves add up to over 100% in every combination")]
    Overfull,
    /// The last seed does not fit in a `u64`.
    #[error("the seeds would count past {}", u64::MAX)]
    Seeds,
    /// The number of runs does not fit in a `u64`.
    #[error("a sweep can have at most {} runs", u64::MAX)]
    TooManyRuns,
}

/// What a sweep can vary.
///
/// The first setting changes slowest from run to run. Each converts into the name of its column.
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
    /// The default number of rows and of columns, which is also that of `screamers gen`.
    pub const DEFAULT_SIDE: usize = 20;
    /// The most values that the command and Python accept in one list. It is enough to try every possible height.
    pub const MOST_VALUES: usize = World::MAX_SIDE;

    /// Returns the values of a setting. The list is empty for a share that is left to its default.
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

    /// Returns how many values of a setting are tried.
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
        // Each value is combined with all values of the other settings, so it is enough to check the extremes.
        check_size(least(&self.rows), least(&self.columns))?;
        check_size(most(&self.rows), most(&self.columns))?;
        Rules::new(least(&self.regrowth), least(&self.sheep_starvation), least(&self.wolf_starvation))?;
        self.first_seed.checked_add(self.seeds.get() - 1).map(drop).ok_or(SweepError::Seeds)
    }

    /// Returns how many pairs of a share of sheep and a share of wolves add up to over 100%.
    pub(super) fn overfull_pairs(&self) -> u64 {
        let (Some(sheep), Some(mut wolves)) = (&self.sheep, self.wolves.clone()) else { return 0 };
        wolves.sort_by(f64::total_cmp);
        sheep.iter().map(|&sheep| (wolves.len() - wolves.partition_point(|&wolves| fit(sheep, wolves))) as u64).sum()
    }

    /// Returns whether some run starts its sheep on bare soil, where they all starve before the first grass grows.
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

/// Returns the shares of sheep and of wolves that the generator uses, with its default in place of each `None`.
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
