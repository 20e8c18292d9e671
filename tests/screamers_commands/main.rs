//! The `screamers` command, used as a person would use it.

#[cfg(target_os = "linux")]
mod access;
mod batch;
mod contest;
mod deaths;
#[cfg(unix)]
#[path = "../support/docs.rs"]
mod docs;
#[cfg(unix)]
#[path = "../support/drafts.rs"]
mod drafts;
mod fate;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod files;
mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod render;
mod run;
#[cfg(unix)]
mod signals;
mod stats;
mod support;
mod sweep;
#[cfg(unix)]
mod terminal;
mod trace;

#[cfg(unix)]
#[test]
fn the_examples_in_the_docs_are_true() {
    docs::check(support::SCREAMERS, false);
}
