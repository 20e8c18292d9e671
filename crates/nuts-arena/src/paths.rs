//! Paths of files that need not exist yet, and errors that name them.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Where a path leads, in full and with every link followed, as far as that can be told.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    let existing = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(existing).map_or_else(|| path.clone(), |full| full.components().collect())
}

/// Adds the `action` that failed, and the `path`, to an error.
pub(crate) fn failed(action: &str, path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {action} {}: {error}", path.display()))
}

/// The error for a folder that cannot be used. The `cause` goes on from its name.
pub(crate) fn refused(folder: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{} {cause}", folder.display()))
}
