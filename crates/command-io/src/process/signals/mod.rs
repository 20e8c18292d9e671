//! Ctrl-C and its kin. A signal has its usual effect, unless the command must first end its children, restore the
//! terminal or save its finished work.

#[cfg(unix)]
mod inherited;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod terminal;

pub use platform::{defer_interrupt, defer_suspend, interrupt, suspend};
pub(super) use platform::{die_by_deferred, fail_oversized_writes};
