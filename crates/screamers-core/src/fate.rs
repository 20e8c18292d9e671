//! How a world ends.

/// What becomes of a world if it is left to run for ever. See [`World::fate`](crate::World::fate).
///
/// Turns are numbered as [`World::turn`](crate::World::turn) numbers them, and like it they stop at `u64::MAX`.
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
    /// The period with which the world repeats in the end, hunger and timers included. It counts laps, and a lap is
    /// [`World::rows`](crate::World::rows) turns. It is 1 for an extinct world, and `None` if it overflows a `u64`.
    pub period_laps: Option<u64>,
}

/// The error of [`World::fate_with`](crate::World::fate_with) and [`World::deaths_with`](crate::World::deaths_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FateError {
    /// The callback cancelled the search.
    #[error("the search for the world's fate was cancelled")]
    Cancelled,
    /// The system refused the memory for a copy of the world, for running it, or for the list of its deaths.
    #[error("the world is too large for the memory available")]
    OutOfMemory,
}
