//! Tests of `nuts-core`, through its public API.

mod generator;
mod plans;
mod protocol;
mod rules;
mod solver;
mod strategies;
mod support;
