//! Ways to look at a run: its events, its census as a table or a chart, pictures, and a player for the terminal.

mod chart;
mod frames;
mod picture;
mod player;
mod stats;
mod stream;
mod trace;

pub use chart::Chart;
pub use frames::Frames;
pub use picture::{Painter, TooManyFrames, check_gif_length};
pub use player::{Ending, watch};
pub use stats::write_stats;
pub use trace::write_trace;
