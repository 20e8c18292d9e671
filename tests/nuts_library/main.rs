//! Tests of `nuts-core`, through its public API.

mod endgames;
mod generator;
mod plans;
mod protocol;
mod rivals;
mod rules;
mod solver;
mod strategies;
mod support;
