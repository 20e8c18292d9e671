//! `screamers-core` as a program uses it.

mod advancing;
mod comparing;
mod deaths;
mod editing;
mod generating;
mod known_answers;
mod layers;
mod limits;
mod pieces;
mod refused_input;
#[cfg(feature = "serde")]
mod serde_forms;
mod sets;
mod snapshots;
mod untidy_input;

const SAMPLE: &str = include_str!("../../examples/grids/sample-1.in");
