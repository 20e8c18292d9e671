//! The clock that programs are timed by, which stands still while they are paused.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// All the pauses so far. It is locked during one, so that no thread can read a time that still includes it.
static PAUSED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// The present by a clock that stands still during Ctrl-Z. Subtract two of its readings; `elapsed` would count the pauses.
pub fn now() -> Instant {
    let paused = PAUSED.lock().unwrap_or_else(PoisonError::into_inner);
    Instant::now() - *paused
}

#[cfg(unix)]
pub(crate) fn stop_during(pause: impl FnOnce()) {
    let mut paused = PAUSED.lock().unwrap_or_else(PoisonError::into_inner);
    let start = Instant::now();
    pause();
    *paused += start.elapsed();
}
