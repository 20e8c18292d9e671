//! `screamers-core` as a program uses it.

mod advancing;
mod editing;
mod generating;
mod known_answers;
mod limits;
mod refused_input;
mod snapshots;
mod untidy_input;

const SAMPLE: &str = include_str!("../../examples/grids/sample-1.in");
