//! Experiments: every combination of sizes, shares and rules, run on each seed.

mod parameters;
mod plan;
mod plot;
mod run;
mod workers;

pub use parameters::{Parameters, SweepError};
pub use plan::Sweep;
pub use plot::{Plot, PlotError};
pub use run::{Cell, Row};
