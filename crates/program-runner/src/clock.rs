//! The clock that programs are timed by, which stands still while they are paused.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The total length of all pauses. It stays locked during a pause, so that no thread reads it before it is updated.
static PAUSED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// Returns the time on a clock that stands still during Ctrl-Z.
///
/// To measure a duration, subtract two readings. [`Instant::elapsed`] would include the pauses.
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
