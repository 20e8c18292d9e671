//! Which turns of a run are shown.

use std::io;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use screamers_core::World;

/// The turns that become rows or frames: the starting turn, every `every`th after it, and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frames {
    /// The length of the run.
    pub turns: u64,
    /// The turns from one frame to the next.
    pub every: NonZeroU64,
}

impl Frames {
    /// The number of the last frame, counting from 0. The count itself may not fit in a `u64`.
    pub(crate) fn last(self) -> u64 {
        self.turns.div_ceil(self.every.get())
    }

    /// The turns from the start to a frame.
    pub(crate) fn turns_to(self, frame: u64) -> u64 {
        frame.saturating_mul(self.every.get()).min(self.turns)
    }

    /// The turns to the `count`th frame after the moment `done` turns from the start, which need not be a frame.
    #[cfg(feature = "player")]
    pub(crate) fn after(self, done: u64, count: u64) -> u64 {
        self.turns_to((done / self.every).saturating_add(count))
    }

    /// The turns to the last frame before the moment `done` turns from the start, or 0.
    #[cfg(feature = "player")]
    pub(crate) fn before(self, done: u64) -> u64 {
        self.turns_to(done.saturating_sub(1) / self.every)
    }

    /// Runs the world from each frame to the next, and shows it there. `progress` is told the turns done so far.
    pub(crate) fn visit(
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
