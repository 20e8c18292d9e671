//! Many turns at once, in an order that stays in cache and splits between threads.

use super::death_log::DeathLog;
use super::turn::PATCH_BYTES;
use super::{bands, narrow_bands, threads};
use crate::SizeError;
use crate::engine::storage::planes::Planes;

/// With fewer tiles, waking threads costs more than it gains.
pub(crate) const MIN_PARALLEL_TILES: usize = 1 << 17;
/// With fewer tile-turns in a block, too, threads cost more than they gain.
const MIN_PARALLEL_WORK: u64 = 1 << 24;
/// With fewer turns, cutting the world into bands costs more than it gains.
const MIN_TURNS: usize = 4;
/// A run can be cancelled only between two blocks.
const MAX_TURNS: usize = 256;

/// Plays a block of 1 to `limit` turns after the turn `now`, and returns how many.
pub(crate) fn play_block(planes: &mut Planes, now: u64, limit: u64, deaths: &mut DeathLog) -> Result<u64, SizeError> {
    debug_assert!(limit > 0);
    let turns = limit.min(MAX_TURNS as u64) as usize;
    if turns < MIN_TURNS || planes.lanes() * planes.layout.lane_bytes() <= 2 * PATCH_BYTES {
        for elapsed in 1..=turns as u64 {
            deaths.tick(planes, now + elapsed)?;
        }
        return Ok(turns as u64);
    }
    let tiles = planes.rows() * planes.columns();
    let is_large = tiles >= MIN_PARALLEL_TILES && limit.saturating_mul(tiles as u64) >= MIN_PARALLEL_WORK;
    let threads = if is_large { threads::available() } else { 1 };
    let play = if planes.layout.is_wide() { bands::play } else { narrow_bands::play };
    Ok(play(planes, now, turns, threads, deaths)? as u64)
}
