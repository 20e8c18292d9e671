//! All that differs between systems.

use std::path::Path;
use std::{fs, io};

/// Splits a command line as a POSIX shell would. On Windows a backslash belongs to a path and escapes nothing.
pub(crate) fn split_words(line: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(line);
    }
    // No argument can hold a NUL, so a NUL can stand in for a backslash.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Gives this user full use of a folder, and others none.
#[cfg(unix)]
pub(crate) fn claim_folder(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// On Windows the temporary folder is already the user's own.
#[cfg(not(unix))]
pub(crate) fn claim_folder(folder: &Path) -> io::Result<()> {
    fs::metadata(folder).map(drop)
}

/// Whether `path` is surely the only name of a regular file that this user can read and write.
#[cfg(unix)]
pub(crate) fn is_plain_file(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    path.symlink_metadata().is_ok_and(|file| file.is_file() && file.nlink() == 1 && file.mode() & 0o600 == 0o600)
}

/// The standard library cannot count a file's names here.
#[cfg(not(unix))]
pub(crate) fn is_plain_file(_: &Path) -> bool {
    false
}
