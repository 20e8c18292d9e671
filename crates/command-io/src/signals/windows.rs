//! Windows has Ctrl-C, but no signals to die by and no job control.

use std::process;
use std::sync::Once;
use std::sync::atomic::Ordering;

use super::{DEFERS_INTERRUPT, INTERRUPTED, drafts, remove};

pub(super) fn catch_fatal() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| _ = ctrlc::try_set_handler(interrupt));
}

fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    if !DEFERS_INTERRUPT.load(Ordering::SeqCst) {
        let drafts = drafts();
        remove(&drafts);
        process::exit(crate::INTERRUPTED.into());
    }
}

pub(super) fn defer_interrupt() {
    catch_fatal();
}

pub(crate) fn begin() {}
pub(super) fn catch_abort() {}
pub(super) fn defer_suspend() {}
pub(super) fn suspend(_by_signal: bool) {}
pub(super) fn pressed_ctrl_c() {}
pub(super) fn end() {}
