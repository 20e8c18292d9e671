//! All that differs between systems. Each has a `Process`, which ends the program and its children when dropped:
//!
//! - `start` also returns the moment at which the program was started;
//! - `watch` waits a while for output, and returns the moment of the program's exit once it has come;
//! - `peak_memory` measures the program while it runs;
//! - `finish` ends the program and its children, collects the output that is left, and returns status and peak memory.

#[cfg(unix)]
mod procfs;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod strays;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(unix)]
pub use running::{kill_all, while_paused};
pub(crate) use system::Process;
pub use system::own_peak_memory;
