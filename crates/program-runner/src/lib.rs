//! Runs someone else's program under time, memory and output limits, and ends whatever it started.
//!
//! ```
//! # #[cfg(unix)] {
//! use std::{process::Command, sync::atomic::AtomicBool, time::Duration};
//! use program_runner::{Ending, Limits, run};
//!
//! let mut command = Command::new("tr");
//! command.args(["a-z", "A-Z"]).env("LC_ALL", "C");
//! let limits = Limits { time: Duration::from_secs(60), stdout: 1024, stderr: 1024, stack: None, memory: None };
//! let outcome = run(command, b"baa\n", limits, &AtomicBool::new(false)).unwrap();
//! assert_eq!((outcome.ending, outcome.stdout), (Ending::Success, b"BAA\n".to_vec()));
//! # }
//! ```
//!
//! It is no sandbox: the program has all the rights of the caller.
//!
//! Internal: it serves `screamers` and `nuts`, knows neither game, and may change in any release.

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
