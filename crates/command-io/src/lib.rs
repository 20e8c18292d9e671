//! The files, streams, signals and messages that every command of this workspace needs.
//!
//! Without the default feature `process`, the crate only writes files and formats text. The Python package uses it in
//! that form, because the signals and streams belong to the interpreter.
//!
//! This crate is internal: it knows neither game, and may change in any release.
#![cfg_attr(not(feature = "process"), allow(dead_code, reason = "some of `file` serves only `process`"))]

mod file;
#[cfg(feature = "process")]
mod process;
mod text;

pub use file::links::resolve_links;
pub use file::{OutputFile, names_a_picture};
#[cfg(feature = "process")]
pub use indicatif::ProgressBar;
#[cfg(feature = "process")]
pub use process::{
    arguments::{arguments, count_in, parse_count, parse_share, text_path},
    exit::{print_error, run},
    files::Files,
    input::Input,
    message::{BadInput, note, seed_or_pick, warn},
    output::{Output, all_written},
    progress::progress_bar,
    signals::{defer_interrupt, defer_suspend, interrupt, suspend},
    threads::thread_count,
};
pub use text::{counted, csv_text, one_line, printable, printable_json};
