//! Errors that name a path.

use std::path::Path;
use std::{fs, io};

/// Returns a function that adds the `action` that failed, and the `path`, to an error.
pub(crate) fn failed(action: &str, path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {action} {}: {error}", path.display()))
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(failed("make the folder", folder))
}
