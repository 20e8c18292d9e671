//! Opening stdout, and recognising the paths that lead to it.

use std::io;
use std::path::Path;

/// On Unix, stdout is written as a plain file, because the line buffer of [`io::Stdout`] would split every write in two.
#[cfg(unix)]
pub(super) type Stdout = std::fs::File;

#[cfg(unix)]
pub(super) fn open() -> io::Result<Stdout> {
    use std::os::fd::AsFd;

    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Returns whether `path` leads to stdout, as `/dev/stdout` does.
#[cfg(unix)]
pub(super) fn is_at(path: &Path) -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let Ok(file) = path.metadata() else { return false };
    let descriptor = crate::file::links::descriptor_behind(path);
    // macOS gives `/dev/fd/1` an inode of its own, so the comparison below would miss it.
    if descriptor.as_ref().is_some_and(|descriptor| descriptor == "/dev/fd/1") {
        return true;
    }
    let Ok(stdout) = open().and_then(|stdout| stdout.metadata()) else { return false };
    // Streams often share a device. A user who names `/dev/null`, or stderr on the same terminal, does not mean stdout.
    let is_meant = descriptor.map_or_else(|| io::stdout().is_terminal(), |descriptor| descriptor.ends_with("1"));
    (file.dev(), file.ino()) == (stdout.dev(), stdout.ino()) && (!file.file_type().is_char_device() || is_meant)
}

/// A Windows console needs the conversion to UTF-16 that [`io::Stdout`] does.
#[cfg(windows)]
pub(super) type Stdout = io::Stdout;

#[cfg(windows)]
pub(super) fn open() -> io::Result<Stdout> {
    Ok(io::stdout())
}

#[cfg(windows)]
pub(super) fn is_at(_path: &Path) -> bool {
    false
}
