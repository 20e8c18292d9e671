//! The grids of a run, one after another.

use std::io::{self, Write};

use screamers_core::World;

use crate::frames::Frames;
use crate::stream::Flusher;

/// Runs the world and writes the grid of each frame, after a line `turn N`. `progress` is told the turns done so far.
pub fn write_grids(
    world: &mut World,
    frames: Frames,
    mut out: impl Write,
    progress: impl FnMut(u64),
) -> io::Result<()> {
    let mut flusher = Flusher::new();
    frames.visit(world, progress, |world| {
        write!(out, "turn {}\n{world}", world.turn())?;
        flusher.before(world, frames.every.get(), &mut out)
    })
}
