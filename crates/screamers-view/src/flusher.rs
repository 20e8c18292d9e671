//! When streamed lines are handed to their reader.

use std::io::{self, Write};

use screamers_core::World;

/// About a millisecond of simulation, beside which a flush costs nothing.
const TILE_TURNS_BETWEEN_FLUSHES: u64 = 1 << 24;
/// However small the world, a turn and its line take about as long as this many tiles.
const LEAST_TILES: usize = 1 << 13;

/// Keeps lines from waiting in a buffer while a slow run goes on, without a flush for each line of a quick one.
#[derive(Default)]
pub(crate) struct Flusher {
    /// The work since the last flush.
    tile_turns: u64,
}

impl Flusher {
    /// To be called before `world` runs `turns` turns.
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
