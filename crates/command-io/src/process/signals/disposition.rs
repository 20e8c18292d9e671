//! Reading and resetting what a signal does to this process.
//!
//! This is the crate's only `unsafe` code. Neither the standard library nor `signal-hook` can tell whether a signal is
//! ignored, and `signal-hook` can restore the default action only of the signals that POSIX names.
#![allow(unsafe_code)]

use std::{mem, ptr};

use libc::c_int;

/// Returns whether the parent process chose to ignore `signal`, as `nohup` and a script's `&` do.
pub(super) fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is a C struct of integers and optional pointers, for which all zeros are valid.
    let mut current: libc::sigaction = unsafe { mem::zeroed() };
    // SAFETY: With a null pointer for the new action, the call changes nothing and only fills in `current`.
    let status = unsafe { libc::sigaction(signal, ptr::null(), &raw mut current) };
    status == 0 && current.sa_sigaction == libc::SIG_IGN
}

/// Removes the handler of `signal`, so that it has its default action again.
pub(super) fn restore_default(signal: c_int) {
    // SAFETY: The default action runs no code in this process. An invalid signal only makes the call fail.
    unsafe { libc::signal(signal, libc::SIG_DFL) };
}
