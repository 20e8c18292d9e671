//! All that differs between systems. Each has a `Process`, which ends the program and its children when dropped:
//!
//! - `start` also returns the moment at which the program was started;
//! - `watch` waits a while for output, and returns the moment of the program's exit once it has come;
//! - `finish` ends the program and its children, and collects the output that is left.

#[cfg(unix)]
mod strays;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::Process;
#[cfg(windows)]
pub(crate) use windows::Process;
