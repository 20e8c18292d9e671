//! Ways to look at a run: its events, its census as a table or a chart, its fate, pictures, a player for the
//! terminal, and sweeps of many runs.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod chart;
mod fate;
mod frames;
mod picture;
#[cfg(feature = "player")]
mod player;
mod shares;
mod stats;
mod stream;
mod svg;
mod sweep;
mod trace;

pub use chart::Chart;
pub use fate::{FATE_FIELDS, describe_fate, fate_values};
pub use frames::Frames;
pub use picture::{Painter, TooManyFrames, Viewport, check_gif_length};
#[cfg(feature = "player")]
pub use player::{Ending, Signals, WatchError, watch};
pub use shares::shares_or_defaults;
pub use stats::{STATS_COLUMNS, stats_row, write_stats};
pub use sweep::{Cell, Parameters, Plot, PlotError, Row, Sweep, SweepError};
pub use trace::write_trace;
