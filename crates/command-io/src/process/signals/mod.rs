//! Ctrl-C and other signals. A signal has its usual effect at once, unless the command defers it in order to end its
//! child processes, restore the terminal or save its finished work first.

#[cfg(unix)]
mod disposition;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod terminal;

pub use platform::{defer_interrupt, defer_suspend, interrupt, suspend};
pub(super) use platform::{fail_oversized_writes, raise_deferred};
