//! Which turns of a run are shown.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use screamers_core::World;

use crate::flusher::Flusher;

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
        let mut flusher = Flusher::default();
        self.visit(world, progress, |world| {
            show(world, out)?;
            flusher.before(world, self.every.get(), out)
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
