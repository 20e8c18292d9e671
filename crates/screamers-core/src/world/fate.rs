//! Finding out how a world ends.

use std::ops::ControlFlow;

use super::World;
use crate::engine::jump::{self, Costs};
use crate::{Fate, FateError, Progress};

impl World {
    /// Returns when the last animal dies, what is left then, and how often the world repeats. It runs a copy, so the
    /// world itself does not change.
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
    /// If the system refuses the memory. [`fate_with`](Self::fate_with) returns an error instead.
    pub fn fate(&self) -> Fate {
        self.fate_with(|_| ControlFlow::Continue(())).expect("the system refused the memory for a copy of the world")
    }

    /// Like [`fate`](Self::fate), but lets `observe` follow and cancel the copy's run, as
    /// [`advance_with`](Self::advance_with) does. The run has no last turn, so [`Progress::total`] is `u64::MAX`.
    ///
    /// # Errors
    ///
    /// If `observe` cancels the run, or the system refuses the memory.
    pub fn fate_with(&self, mut observe: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Fate, FateError> {
        jump::fate(&self.planes, self.turn, Costs::MEASURED, &mut observe)
    }
}
