//! Contest work: judge a solution and explain its faults, write a test set, check an input's format.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod case;
mod compare;
mod diagnose;
mod failure;
mod fault;
mod judge;
mod judgement;
mod mistake;
mod package;
mod program;
mod random;
mod report;
mod shrink;
mod small_cases;
mod suite;
mod test_set;
mod validate;

pub use case::Case;
pub use compare::Comparison;
pub use failure::Failure;
pub use judge::Judge;
pub use judgement::Judgement;
pub use program::{Solution, Stage, run_solution};
pub use suite::Suite;
pub use test_set::{Layout, MOST_RANDOM_CASES, TestSetError, write_test_set};
pub use validate::FormatError;
