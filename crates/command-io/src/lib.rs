//! Files, streams, signals and messages as every command of this workspace uses them.
//!
//! Without the default feature `process`, it writes files and leaves the signals and the streams to its host, as the
//! Python package needs.
//!
//! Internal: it knows neither game, and may change in any release.

mod file;
#[cfg(feature = "process")]
mod process;
mod text;

pub use file::{OutputFile, names_a_picture};
#[cfg(feature = "process")]
pub use indicatif::ProgressBar;
#[cfg(feature = "process")]
pub use process::{
    arguments::{count_in, parse_count, parse_share, text_path},
    exit::run,
    files::Files,
    input::Input,
    message::{BadInput, note, seed_or_pick, warn},
    output::{Output, all_written},
    progress::progress_bar,
    signals::{defer_interrupt, defer_suspend, interrupt, suspend},
    threads::thread_count,
};
pub use text::{counted, csv_text, one_line, printable, printable_json};
