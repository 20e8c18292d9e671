//! How far a long run has come.

/// How far [`World::advance_with`](crate::World::advance_with) has come. No field ever decreases during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The number of turns played so far, which is where the world stays if the run is cancelled now. When the run
    /// jumps over its remaining turns, this goes straight to `total`.
    pub done: u64,
    /// The turns asked for.
    pub total: u64,
    /// The number of columns that are known to repeat from now on. Once all do, the run jumps over its remaining turns.
    pub settled_columns: usize,
}
