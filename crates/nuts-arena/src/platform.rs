//! The code that differs between operating systems.

use std::path::Path;
use std::{fs, io};

/// Splits a command line as a POSIX shell would. On Windows a backslash belongs to a path and escapes nothing.
pub(crate) fn split_words(line: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(line);
    }
    // The splitter would take a backslash for an escape, so a NUL, which no argument can hold, stands in for it
    // meanwhile.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Gives this user full use of a folder, and others none.
#[cfg(unix)]
pub(crate) fn make_private(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// Only checks that the folder exists, because on Windows the temporary folder is already private to the user.
#[cfg(not(unix))]
pub(crate) fn make_private(folder: &Path) -> io::Result<()> {
    fs::metadata(folder).map(drop)
}
