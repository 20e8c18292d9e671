//! Ways to look at a run: its grids, its events, its census as a table or a chart, its fate and deaths, pictures, a
//! player for the terminal, and sweeps of many runs.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod chart;
mod deaths;
mod fate;
mod flusher;
mod frames;
mod picture;
#[cfg(feature = "player")]
mod player;
mod stats;
mod svg;
mod sweep;
mod trace;
mod words;

pub use chart::Chart;
pub use deaths::{DEATH_COLUMNS, write_deaths};
pub use fate::{FATE_FIELDS, PastLastTurn, check_last_death, describe_fate, describe_turn, fate_values};
pub use frames::Frames;
pub use grid_image::FrameRate;
pub use picture::{Animation, DEFAULT_FPS, MOST_GIF_FRAMES, Painter, Viewport};
#[cfg(feature = "player")]
pub use player::watch;
pub use stats::{STATS_COLUMNS, stats_row, write_stats};
pub use sweep::{Cell, Parameters, Plot, PlotError, Row, Sweep, SweepError};
pub use trace::write_trace;
