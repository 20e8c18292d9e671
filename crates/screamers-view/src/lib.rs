//! Ways to look at a run: its events, its census as a table or a chart, pictures, and a player for the terminal.
//!
//! Internal: it may change in any release. Programs should depend on `screamers-core`.

mod chart;
mod frames;
mod picture;
#[cfg(feature = "player")]
mod player;
mod stats;
mod stream;
mod trace;

pub use chart::Chart;
pub use frames::Frames;
pub use picture::{Painter, TooManyFrames, check_gif_length};
#[cfg(feature = "player")]
pub use player::{Ending, Signals, WatchError, watch};
pub use stats::write_stats;
pub use trace::write_trace;
