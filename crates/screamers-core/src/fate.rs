//! How a world ends.

use std::ops::ControlFlow;

use crate::{Progress, World};

/// What becomes of a world if it is left to run for ever. See [`World::fate`].
///
/// Turns are numbered as [`World::turn`] numbers them, and like it they stop at `u64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fate {
    /// The turn in which the last wolf dies, or `None` if there is no wolf. Wolves always die out.
    pub last_wolf_death: Option<u64>,
    /// The last turn in which any animal dies, or `None` if none will.
    pub last_death: Option<u64>,
    /// The sheep that live for ever.
    pub sheep: usize,
    /// The tiles that have a carcass in the end.
    pub carcass: usize,
    /// The fewest laps after which the settled world repeats, hunger and timers included, where a lap is
    /// [`World::rows`] turns. It is 1 for an extinct world, and `None` if it is past `u64`.
    pub period_laps: Option<u64>,
}

/// [`World::fate_with`] came to no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FateError {
    /// The observer broke off.
    #[error("the search for the world's fate was cancelled")]
    Cancelled,
    /// The system refused the memory for a copy of the world, or for running it.
    #[error("the world is too large for the memory available")]
    OutOfMemory,
}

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
        self.engine.fate(self.turn, &mut observe)
    }
}
