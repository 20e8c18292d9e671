//! Asking how a world ends.

use std::ops::ControlFlow;

use super::World;
use crate::engine::jump::{self, Costs};
use crate::{Fate, FateError, Progress};

impl World {
    /// Tells when the dying ends and what is left. It runs a copy, so the world itself does not move.
    ///
    /// ```
    /// let world: screamers_core::World = "S..\nW..\n...".parse()?;
    /// let fate = world.fate();
    /// assert_eq!((fate.last_wolf_death, fate.last_death), (Some(10), Some(10)));
    /// assert_eq!((fate.sheep, fate.carcass, fate.period_laps), (1, 1, Some(2)));
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// When the system refuses the memory. [`fate_with`](Self::fate_with) does not.
    pub fn fate(&self) -> Fate {
        self.fate_with(|_| ControlFlow::Continue(())).expect("the system refused the memory for a copy of the world")
    }

    /// Like [`fate`](Self::fate), but lets `observe` follow and cancel the copy's run, as
    /// [`advance_with`](Self::advance_with) does. The run has no end, so its `total` is `u64::MAX`.
    ///
    /// # Errors
    ///
    /// When it is cancelled, or the system refuses the memory.
    pub fn fate_with(&self, mut observe: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Fate, FateError> {
        jump::fate(&self.planes, self.turn, Costs::MEASURED, &mut observe)
    }
}
