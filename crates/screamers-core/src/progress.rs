//! How far a long run has come.

/// How far [`World::advance_with`](crate::World::advance_with) has come. No field ever decreases during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The number of turns done, which is where the world stays if the run is cancelled now. Towards the end of a jump,
    /// it stays the same while columns settle, and then goes straight to `total`.
    pub done: u64,
    /// The turns asked for.
    pub total: u64,
    /// The number of columns whose state at the end of the run is known. Only a jump counts them, so it stays 0 while
    /// turns are played.
    pub settled_columns: usize,
}
