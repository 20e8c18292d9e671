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
            Ok(file) => Some(unix::inode(&file)),
            #[cfg(not(unix))]
            Ok(_) => path.canonicalize().ok().map(Self::Name),
            Err(_) => in_real_folder(&follow_links(path)).map(Self::Name),
        }
    }
}

pub(crate) fn folder_of(file: &Path) -> &Path {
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

#[cfg(unix)]
pub(crate) use unix::{leads_to_stdout, of_stdin, of_stdout};

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Metadata};
    use std::io::{self, IsTerminal};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    use std::path::Path;

    use super::{Identity, follow_links, is_descriptor};

    pub(crate) fn of_stdin() -> Option<Identity> {
        metadata(io::stdin()).filter(Metadata::is_file).as_ref().map(inode)
    }

    pub(crate) fn of_stdout() -> Option<Identity> {
        metadata(io::stdout()).filter(Metadata::is_file).as_ref().map(inode)
    }

    pub(crate) fn leads_to_stdout(path: &Path) -> bool {
        let target = follow_links(path);
        // macOS gives `/dev/fd/1` an identity of its own.
        if is_descriptor(&target) && target.ends_with("1") && !target.starts_with("/proc") {
            return true;
        }
        let (Ok(file), Some(stdout)) = (fs::metadata(path), metadata(io::stdout())) else { return false };
        // A device is shared: `/dev/null`, or stderr on the same terminal, is not meant as stdout.
        let is_meant = || if is_descriptor(&target) { target.ends_with("1") } else { io::stdout().is_terminal() };
        inode(&file) == inode(&stdout) && (!file.file_type().is_char_device() || is_meant())
    }

    pub(super) fn inode(file: &Metadata) -> Identity {
        Identity::Inode(file.dev(), file.ino())
    }

    fn metadata(stream: impl AsFd) -> Option<Metadata> {
        File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()
    }
}

#[cfg(not(unix))]
pub(crate) use elsewhere::{leads_to_stdout, unknown as of_stdin, unknown as of_stdout};

/// The standard library cannot tell here what file a stream is.
#[cfg(not(unix))]
mod elsewhere {
    pub(crate) fn unknown() -> Option<super::Identity> {
        None
    }

    pub(crate) fn leads_to_stdout(_: &std::path::Path) -> bool {
        false
    }
}
