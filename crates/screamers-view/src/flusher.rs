//! Decides when to flush the lines that a run writes.

use std::io::{self, Write};

use screamers_core::World;

/// This much work takes about a millisecond, so the cost of a flush is negligible beside it.
const TILE_TURNS_BETWEEN_FLUSHES: u64 = 1 << 24;
/// A smaller world counts as this many tiles, because each turn and each line also has a fixed cost.
const LEAST_TILES: usize = 1 << 13;

/// Flushes by the amount of work done, so that a slow run shows its lines promptly and a fast run still buffers them.
#[derive(Default)]
pub(crate) struct Flusher {
    /// The work since the last flush, in tiles times turns.
    tile_turns: u64,
}

impl Flusher {
    /// Call this before `world` runs `turns` turns. It flushes `out` if those turns would keep its lines waiting long.
    pub(crate) fn before(&mut self, world: &World, turns: u64, out: &mut impl Write) -> io::Result<()> {
        let tiles = (world.rows() * world.columns()).max(LEAST_TILES) as u64;
        self.tile_turns = self.tile_turns.saturating_add(tiles.saturating_mul(turns));
        if self.tile_turns < TILE_TURNS_BETWEEN_FLUSHES {
            return Ok(());
        }
        self.tile_turns = 0;
        out.flush()
    }
}
