//! What the `screamers` command does with a world, beyond running it.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

pub mod contest;
pub mod view;
