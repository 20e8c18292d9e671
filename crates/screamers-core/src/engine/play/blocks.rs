//! Playing a *block* of turns at once, in an order that stays in the cache and can be shared between threads.

use super::death_log::DeathLog;
use super::{bands, threads};
use crate::SizeError;
use crate::engine::storage::planes::Planes;

/// In a world with fewer tiles, waking threads costs more than it gains.
pub(crate) const MIN_PARALLEL_TILES: usize = 1 << 17;
/// Threads also cost more than they gain if the tiles times the turns left to play are fewer than this.
const MIN_PARALLEL_WORK: u64 = 1 << 24;
/// Cutting a world into bands moves its sheep in memory, which a block of fewer turns does not win back.
const MIN_BANDED_TURNS: usize = 8;
/// Bands that threads share win that back sooner.
const MIN_SHARED_TURNS: usize = 2;
/// A run can be cancelled only between two blocks, so a block must be short.
const MAX_TURNS: usize = 256;

/// Plays between 1 and `limit` turns after the turn `now`, and returns how many it played.
pub(crate) fn play_block(planes: &mut Planes, now: u64, limit: u64, deaths: &mut DeathLog) -> Result<u64, SizeError> {
    debug_assert!(limit > 0);
    let turns = limit.min(MAX_TURNS as u64) as usize;
    let tiles = planes.rows() * planes.columns();
    let is_large = tiles >= MIN_PARALLEL_TILES && limit.saturating_mul(tiles as u64) >= MIN_PARALLEL_WORK;
    let threads = if is_large { threads::available() } else { 1 };
    if threads > 1 && turns >= MIN_SHARED_TURNS || planes.bytes() > bands::L2_BYTES && turns >= MIN_BANDED_TURNS {
        return Ok(bands::play(planes, bands::Block { now, max_turns: turns, threads }, deaths)? as u64);
    }
    (1..=turns as u64).try_for_each(|elapsed| deaths.tick(planes, now + elapsed))?;
    Ok(turns as u64)
}
