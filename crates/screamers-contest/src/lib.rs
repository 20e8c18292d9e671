//! Contest work: judge a solution and name its mistake, write a test set, check an input's format.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod case;
mod compare;
mod diagnose;
mod explain;
mod judge;
mod known;
mod mistake;
mod model;
mod package;
mod program;
mod report;
mod shrink;
mod side_by_side;
mod suite;
mod test_set;
mod validate;
mod worlds;

pub use case::Case;
pub use judge::{Diagnosis, Failure, Judge, Judgement, Solution, Stage, Verdict};
pub use mistake::Mistake;
pub use program::Program;
pub use test_set::{Layout, TestSet, TestSetError};
pub use validate::FormatError;
