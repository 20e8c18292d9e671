//! Windows has Ctrl-C, but neither signals nor job control.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static SUSPEND_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only sets the returned flag.
pub fn defer_interrupt() -> &'static AtomicBool {
    let _ = ctrlc::try_set_handler(interrupt);
    &INTERRUPTED
}

/// Sets the flag of [`defer_interrupt`].
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

/// Returns a flag that is never set.
pub fn defer_suspend() -> &'static AtomicBool {
    &SUSPEND_WANTED
}

/// Does nothing.
pub fn suspend() {}

pub(crate) fn fail_oversized_writes() {}

/// After Ctrl-C, exits with the status that a Unix shell reports for it.
pub(crate) fn raise_deferred() {
    if INTERRUPTED.load(Ordering::SeqCst) {
        std::process::exit(130);
    }
}
