//! The `screamers` command, used as a person would use it.

#[cfg(unix)]
#[path = "../support/docs.rs"]
mod docs;
#[cfg(unix)]
mod faults;
mod generate;
mod render;
mod run;
mod stats;
mod support;
#[cfg(unix)]
mod terminal;
mod trace;

#[cfg(unix)]
#[test]
fn the_examples_in_the_docs_are_true() {
    docs::check(support::SCREAMERS, false);
}
