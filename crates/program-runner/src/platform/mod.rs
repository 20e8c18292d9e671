//! The code that differs between systems. Each system has a `Process` with the methods below. Dropping a `Process`
//! kills the program and its children.
//!
//! - `start` starts the program, and also returns the time at which it did so;
//! - `watch` waits briefly for output, and returns the time of the program's exit if it has exited;
//! - `peak_memory` measures the program while it runs;
//! - `finish` kills what is still running, collects the remaining output, and returns the status and the peak memory.

#[cfg(unix)]
mod procfs;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod stack;
#[cfg(unix)]
mod strays;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(unix)]
pub use running::{kill_all, while_paused};
pub(crate) use system::Process;
pub use system::own_peak_memory;
