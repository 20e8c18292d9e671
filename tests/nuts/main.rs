//! Tests of the Nuts library and commands.

mod commands;
#[cfg(unix)]
#[path = "../support/docs.rs"]
mod docs;
mod generator;
mod muncher;
mod plans;
mod protocol;
mod rules;
mod solver;
mod strategies;
mod support;
mod whole_games;

#[cfg(unix)]
#[test]
fn the_examples_in_the_docs_are_true() {
    docs::check(env!("CARGO_BIN_EXE_nuts"), true);
}
