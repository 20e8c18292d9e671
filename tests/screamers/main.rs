//! `screamers trace`, `stats`, `render` and `watch`, used as a person would use them.

#[cfg(unix)]
mod faults;
mod render;
mod stats;
mod support;
mod trace;
#[cfg(unix)]
mod watch;
