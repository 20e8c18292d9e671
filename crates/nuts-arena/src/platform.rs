//! All that differs between systems.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Splits a command line as a POSIX shell would. On Windows a backslash belongs to a path and escapes nothing.
pub(crate) fn split_words(line: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(line);
    }
    // No argument can hold a NUL, so it can stand in.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The file that starting `program` would run, or why there is none. `None` where only a try can tell.
#[cfg(unix)]
pub(crate) fn locate(program: &str) -> io::Result<Option<PathBuf>> {
    use std::os::unix::fs::MetadataExt;

    let runnable = |file: PathBuf| match file.metadata()? {
        found if found.is_file() && found.mode() & 0o111 != 0 => Ok(Some(file)),
        _ => Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is not an executable file")),
    };
    if program.contains('/') {
        return runnable(program.into());
    }
    let Some(path) = env::var_os("PATH") else { return Ok(None) };
    let found = env::split_paths(&path).find_map(|folder| runnable(folder.join(program)).ok());
    found.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such command"))
}

/// Windows looks in more places than these, so a miss proves nothing.
#[cfg(not(unix))]
pub(crate) fn locate(program: &str) -> io::Result<Option<PathBuf>> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [PathBuf::new()].into_iter().chain(env::split_paths(&path));
    let mut files = folders.flat_map(|folder| [folder.join(program), folder.join(format!("{program}.exe"))]);
    Ok(files.find(|file| file.is_file()))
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
