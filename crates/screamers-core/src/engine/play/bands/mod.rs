//! Cutting a world into *bands* of rows, each of which plays a block of turns by itself.
//!
//! A band stays in the cache meanwhile, and different bands can run on different threads. All that a band needs from
//! outside is the sheep that enter it from the north. `wide` and `narrow` are the two layouts' ways of supplying those.

mod narrow;
mod wide;

use super::death_log::DeathLog;
use crate::SizeError;
use crate::engine::storage::planes::{Planes, Strips};

/// Data of this size stays in the first-level cache.
const L1_BYTES: usize = 16 << 10;
/// Data of this size stays in the second-level cache.
pub(super) const L2_BYTES: usize = 256 << 10;

/// The turns that are to be played.
pub(crate) struct Block {
    /// The number of the last turn before the block, from which the turns of deaths are counted.
    pub(crate) now: u64,
    pub(crate) max_turns: usize,
    pub(crate) threads: usize,
}

/// Plays at least one turn of the block, and returns how many it played. Bands with few rows allow fewer turns.
pub(crate) fn play(planes: &mut Planes, block: Block, deaths: &mut DeathLog) -> Result<usize, SizeError> {
    let play = if planes.layout.is_wide() { wide::play } else { narrow::play };
    play(planes, block, deaths)
}

struct Band<'a> {
    strips: Strips<'a>,
    /// The band's own log, which is merged into the run's after the block.
    deaths: DeathLog,
}

/// Cuts the world into `count` bands of nearly equal height, each with the sheep that stand on it.
fn cut<'a>(planes: &'a mut Planes, count: usize, deaths: &DeathLog) -> Vec<Band<'a>> {
    // Rotating the sheep undoes their drift, so that each band's sheep are stored beside its own rows.
    let drift = std::mem::take(&mut planes.drift);
    let (layout, mut rest) = planes.strips();
    rest.sheep.rotate_right(drift * layout.strip_words().sheep);
    let heights = heights(layout.strips(rest.rows), count);
    heights.map(|height| Band { strips: rest.split_off_first(layout, height), deaths: deaths.fork() }).collect()
}

/// The number of strips in each of `count` bands.
fn heights(strips: usize, count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |band| (strips + band) / count)
}
