//! This thread's CPU time, which other programs do not disturb. Only Unix has it, and elsewhere the wall clock serves.

use std::time::Duration;

pub(crate) fn time<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let start = now();
    (job(), now() - start)
}

#[cfg(unix)]
fn now() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap()
}

#[cfg(not(unix))]
fn now() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}
