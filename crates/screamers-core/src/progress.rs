//! How far a long run has come.

/// How far [`World::advance_with`](crate::World::advance_with) has come. No field ever falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The turns done: a run that is cancelled now stands there. A jump ends with one leap to `total`.
    pub done: u64,
    /// The turns asked for.
    pub total: u64,
    /// The columns whose cycle is known. When all are, the rest of the run is a jump.
    pub settled_columns: usize,
}
