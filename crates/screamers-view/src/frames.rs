//! Which turns of a run are shown.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use screamers_core::World;

/// This many tiles times turns take about ten times as long as a flush.
const SLOW_STEP: u64 = 1 << 20;
/// A smaller world counts as this many tiles, because each turn also has a fixed cost.
const LEAST_TILES: usize = 1 << 13;

/// The turns that become rows or frames: the starting turn, every `every`th after it, and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frames {
    /// The length of the run.
    pub turns: u64,
    /// The turns from one frame to the next.
    pub every: NonZeroU64,
}

impl Frames {
    /// Returns the index of the last frame, counting from 0. The number of frames itself may not fit in a `u64`.
    pub fn last(self) -> u64 {
        self.turns.div_ceil(self.every.get())
    }

    /// Returns the number of turns from the start to a frame.
    pub(crate) fn turns_to(self, frame: u64) -> u64 {
        frame.saturating_mul(self.every.get()).min(self.turns)
    }

    /// Like [`visit`](Self::visit), for a `show` that writes lines to `out`, which is flushed as the run goes on.
    pub fn write<W: Write>(
        self,
        world: &mut World,
        out: &mut W,
        progress: impl FnMut(u64),
        mut show: impl FnMut(&World, &mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        self.visit(world, progress, |world| {
            show(world, out)?;
            flush_if_slow(world, self.every.get(), out)
        })
    }

    /// Runs the world and calls `show` at each frame. `progress` is called with the number of turns done so far.
    pub fn visit(
        self,
        world: &mut World,
        mut progress: impl FnMut(u64),
        mut show: impl FnMut(&World) -> io::Result<()>,
    ) -> io::Result<()> {
        show(world)?;
        for frame in 0..self.last() {
            let from = self.turns_to(frame);
            let advanced = world.try_advance_with(self.turns_to(frame + 1) - from, |jump| {
                progress(from + jump.done);
                ControlFlow::Continue(())
            });
            advanced.map_err(|error| io::Error::new(io::ErrorKind::OutOfMemory, error))?;
            show(world)?;
        }
        Ok(())
    }
}

/// Flushes `out` if `world` will take long to run `turns` turns, so that a slow run shows each line promptly. The lines
/// of a fast run stay buffered, and soon fill the buffer anyway.
pub(crate) fn flush_if_slow(world: &World, turns: u64, out: &mut impl Write) -> io::Result<()> {
    let tiles = (world.rows() * world.columns()).max(LEAST_TILES) as u64;
    if tiles.saturating_mul(turns) >= SLOW_STEP { out.flush() } else { Ok(()) }
}
