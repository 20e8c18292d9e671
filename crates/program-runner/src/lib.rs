//! Runs someone else's program under time, memory and output limits, and kills every process that it started.
//!
//! It is not a sandbox: the program has all the rights of the caller.
//!
//! This crate is internal: it serves `screamers` and `nuts`, knows neither game, and may change in any release.

mod capture;
mod clock;
mod hint;
mod limits;
mod platform;
mod run;

pub use capture::STDERR_KEPT;
pub use clock::now;
pub use hint::start_hint;
pub use limits::{Limits, parse_memory_limit, parse_time_limit};
pub use platform::own_peak_memory;
#[cfg(unix)]
pub use platform::{kill_all, while_paused};
pub use run::{Ending, Outcome, RunError, run};
