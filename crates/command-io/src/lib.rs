//! Files, streams, signals and messages as every command of this workspace uses them.
//!
//! Internal: it serves `screamers`, `nuts` and `nut_muncher`, knows neither game, and may change in any release.

mod count;
mod draft;
mod exit;
mod files;
mod identity;
mod input;
mod message;
mod output;
mod progress;
mod share;
mod signals;
mod text;
mod threads;

pub use count::{count_in, parse_count};
pub use exit::{INTERRUPTED, run};
pub use files::Files;
pub use input::Input;
pub use message::{BadInput, Place, note, seed_or_pick, warn};
pub use output::Output;
pub use progress::progress_bar;
pub use share::parse_share;
pub use signals::{defer_interrupt, defer_suspend, pressed_ctrl_c, report_lack_of_memory, suspend};
pub use text::{csv_text, one_line, printable, printable_json};
pub use threads::{start_thread, thread_count};
