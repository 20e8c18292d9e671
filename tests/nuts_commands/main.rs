//! The `nut_muncher` and `nuts` commands, used as a person would use them.

#[cfg(unix)]
mod arena;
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
