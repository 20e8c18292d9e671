//! Experiments: every combination of sizes, shares and rules, run on each seed.
//!
//! `plan` checks what the user asked for and lists the runs, `run` plays one, `workers` shares them among threads, and
//! `plot` draws their rows.

mod plan;
mod plot;
mod run;
mod workers;

pub use plan::{Parameters, Sweep, SweepError};
pub use plot::{Plot, PlotError};
pub use run::{Cell, Row};
