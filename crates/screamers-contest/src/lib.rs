//! Judges a solution and explains its bugs, writes a test set, and checks an input's format.
//!
//! This crate is internal, and may change in any release. Programs should depend on `screamers-core`.
//!
//! # How the judge works
//!
//! 1. **Trying** (`suite`). The program runs on the fixed cases and then on random ones, until it fails one.
//! 2. **Confirming** (`judge`). That case is run ten more times, or once more after a timeout. If any run passes, the
//!    failure is *flaky*: the verdict stands, and the judge stops there.
//! 3. **Shrinking** (`shrink`). The judge looks for a smaller case with the same verdict. It tries other small grids,
//!    cuts out rows, columns and animals, and goes back to the first wrong turn, in at most 600 runs or three timeouts.
//! 4. **Diagnosing** (`diagnose`). The judge looks for the known bugs that predict all of the program's output.
//!
//! A known bug is either a *mistake*, which misreads the rules of a turn (`mistake`), or a *fault* in how the program
//! reads its input, counts its turns or prints its grid (`fault`).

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
pub use test_set::{Layout, MOST_RANDOM_CASES, write_test_set};
pub use validate::FormatError;
