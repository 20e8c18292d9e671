//! Experiments: every combination of sizes, shares and rules, run on each seed.

mod parameters;
mod plan;
mod plot;
mod run;
mod workers;

pub use parameters::Parameters;
pub use plan::{Sweep, SweepError};
pub use plot::Plot;
pub use run::{Cell, Row};
