//! Contest work: judge a solution and explain its faults, write a test set, check an input's format.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod case;
mod compare;
mod diagnose;
mod fault;
mod judge;
mod judgement;
mod known;
mod mistake;
mod package;
mod program;
mod report;
mod shrink;
mod suite;
mod test_set;
mod validate;
mod worlds;

pub use case::Case;
pub use judge::{Judge, Solution, Stage};
pub use judgement::{Failure, Judgement, Verdict};
pub use mistake::Mistake;
pub use program::Program;
pub use test_set::{Layout, TestSet, TestSetError};
pub use validate::FormatError;
