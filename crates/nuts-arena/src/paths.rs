//! Errors that name a path.

use std::io;
use std::path::Path;

/// Returns a function that adds the `action` that failed, and the `path`, to an error.
pub(crate) fn failed(action: &str, path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {action} {}: {error}", path.display()))
}
