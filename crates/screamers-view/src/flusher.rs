//! When streamed lines are handed to their reader.

use std::io::{self, Write};

use screamers_core::World;

/// About a millisecond of simulation, beside which a flush costs nothing.
const TILE_TURNS_BETWEEN_FLUSHES: u64 = 1 << 24;

/// Keeps lines from waiting in a buffer while a slow run goes on, without a flush for each line of a quick one.
#[derive(Default)]
pub(crate) struct Flusher {
    /// The work since the last flush.
    tile_turns: u64,
}

impl Flusher {
    /// To be called before `world` runs `turns` turns.
    pub(crate) fn before(&mut self, world: &World, turns: u64, out: &mut impl Write) -> io::Result<()> {
        // A narrow row costs as much as a full vector of tiles.
        let tiles = world.rows() as u64 * world.columns().max(512) as u64;
        self.tile_turns = self.tile_turns.saturating_add(tiles.saturating_mul(turns));
        if self.tile_turns < TILE_TURNS_BETWEEN_FLUSHES {
            return Ok(());
        }
        self.tile_turns = 0;
        out.flush()
    }
}
