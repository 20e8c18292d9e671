//! Tests of `nut_muncher`, and of the parts of `nuts` that need no referee.

mod commands;
#[cfg(unix)]
#[path = "../support/docs.rs"]
mod docs;
#[cfg(unix)]
#[path = "../support/drafts.rs"]
mod drafts;
mod muncher;
mod whole_games;

#[cfg(unix)]
#[test]
fn the_examples_in_the_docs_are_true() {
    docs::check(env!("CARGO_BIN_EXE_nuts"), true);
}
