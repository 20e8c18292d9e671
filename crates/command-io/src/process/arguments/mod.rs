//! The command line, and parsers for its values.

mod count;
mod share;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

pub use self::count::{count_in, parse_count};
pub use self::share::parse_share;
use crate::file::names_a_picture;

/// Returns the program's name and arguments. On Windows it expands patterns such as `*.in`, because the shell does not.
pub fn arguments() -> impl Iterator<Item = OsString> {
    wild::args_os()
}

/// Returns a parser for the path of a text output. It refuses a picture's name, and suggests the command or option
/// that `draws` pictures.
pub fn text_path(draws: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        if names_a_picture(&path) {
            return Err(format!("that names a picture, but this output is text; for a picture, use `{draws}`"));
        }
        Ok(path)
    })
}
