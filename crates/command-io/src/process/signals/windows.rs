//! Windows has Ctrl-C, but no signals to die by and no job control.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static SUSPEND_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only raises the returned flag.
pub fn defer_interrupt() -> &'static AtomicBool {
    let _ = ctrlc::try_set_handler(interrupt);
    &INTERRUPTED
}

/// Raises the flag of [`defer_interrupt`].
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

/// A flag that is never raised.
pub fn defer_suspend() -> &'static AtomicBool {
    &SUSPEND_WANTED
}

/// Does nothing.
pub fn suspend() {}

pub(crate) fn fail_oversized_writes() {}

/// Exits with the status by which a Unix shell reports Ctrl-C.
pub(crate) fn die_by_deferred() {
    if INTERRUPTED.load(Ordering::SeqCst) {
        std::process::exit(130);
    }
}
