//! Which file a path leads to.

use std::fs;
use std::path::{Path, PathBuf};

/// The same for every path and link to one regular file, whether or not it exists yet. Devices and pipes have none.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Name(PathBuf),
}

impl Identity {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match fs::metadata(path) {
            Ok(file) if !file.is_file() => None,
            #[cfg(unix)]
            Ok(file) => Some(inode(&file)),
            #[cfg(not(unix))]
            Ok(_) => path.canonicalize().ok().map(Self::Name),
            Err(_) => in_real_folder(&follow_links(path)).map(Self::Name),
        }
    }

    /// The file that a standard stream was redirected to.
    #[cfg(unix)]
    pub(crate) fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        stream_metadata(stream).filter(fs::Metadata::is_file).as_ref().map(inode)
    }

    /// The standard library cannot tell here what file a stream is.
    #[cfg(not(unix))]
    pub(crate) fn of_stream<T>(_stream: T) -> Option<Self> {
        None
    }
}

#[cfg(unix)]
pub(crate) fn inode(file: &fs::Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;

    Identity::Inode(file.dev(), file.ino())
}

#[cfg(unix)]
pub(crate) fn stream_metadata(stream: impl std::os::fd::AsFd) -> Option<fs::Metadata> {
    fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn in_real_folder(file: &Path) -> Option<PathBuf> {
    Some(folder_of(file).canonicalize().ok()?.join(file.file_name()?))
}

/// Where a chain of symlinks ends, whether or not a file is there.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    /// More than any system follows, so only a loop gets here.
    const MOST_LINKS: usize = 64;

    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = path.with_file_name("").join(next),
            _ => break,
        }
    }
    path
}

/// `/dev/fd/3` and its kin name a file that the shell holds open: replacing it would cut the shell off.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    in_real_folder(path).is_some_and(|path| ["/dev/fd", "/proc"].iter().any(|root| path.starts_with(root)))
}

/// Whether stdout or stderr goes to this file, so that replacing it would lose all that is printed later.
pub(super) fn is_printed_to(path: &Path) -> bool {
    let streams = [Identity::of_stream(std::io::stdout()), Identity::of_stream(std::io::stderr())];
    Identity::of(path).is_some_and(|file| streams.contains(&Some(file)))
}
