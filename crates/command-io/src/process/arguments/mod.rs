//! Parsers of the values on a command line.

mod count;
mod share;

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

pub use self::count::{count_in, parse_count};
pub use self::share::parse_share;
use crate::file::names_a_picture;

/// The path of an output that is text. It refuses a picture's name, and points to what `draws` pictures instead.
pub fn text_path(draws: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        if names_a_picture(&path) {
            return Err(format!("that names a picture, but this output is text; for a picture, use `{draws}`"));
        }
        Ok(path)
    })
}
