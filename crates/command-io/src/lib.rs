//! Files, streams and messages as every command of this workspace uses them.
//!
//! Internal: it serves `screamers`, `nuts` and `nut_muncher`, knows neither game, and may change in any release.

mod exit;
mod input;
mod message;
mod output;
mod progress;
mod share;
mod signals;

pub use exit::{INTERRUPTED, run};
pub use input::Input;
pub use message::{BadInput, Place, note, printable, seed_or_pick};
pub use output::Output;
pub use progress::progress_bar;
pub use share::parse_share;
pub use signals::defer_interrupt;
