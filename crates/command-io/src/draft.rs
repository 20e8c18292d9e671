//! A file that takes another's place in one step.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::identity::folder_of;
use crate::signals;

/// The new content of `target`, beside it. A drop or a signal removes it.
#[derive(Debug)]
pub(crate) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// `old` describes the file that is there now, whose owner and mode are kept.
    pub(crate) fn create(target: PathBuf, old: Option<&Metadata>) -> io::Result<Self> {
        // Opened by hand to get the usual file mode: tempfile's own is private.
        let mut options = File::options();
        options.write(true).create_new(true);
        #[cfg(unix)]
        if old.is_some() {
            // The old file may be private, so nobody may open this one before it has the same mode.
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let folder = folder_of(&target);
        let create = || tempfile::Builder::new().prefix(".draft-").make_in(folder, |path| options.open(path));
        let file = signals::remove_on_signal(create).map_err(|error| explain(error, folder, old.is_some()))?;
        if let Some(old) = old {
            keep_owner(file.as_file(), old);
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, target })
    }

    pub(crate) fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub(crate) fn put_in_place(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist(&self.target)?;
        // Until its folder is synced, a power cut can undo the rename. Not every system can open or sync a folder.
        let Ok(folder) = File::open(folder_of(&self.target)) else { return Ok(()) };
        match folder.sync_all() {
            Err(error) if !matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
                Err(io::Error::other(format!("it is in place, but its folder cannot be synced: {error}")))
            }
            _ => Ok(()),
        }
    }
}

/// That the folder must be writable surprises a user who may write the file itself.
fn explain(error: io::Error, folder: &Path, replaces: bool) -> io::Error {
    if error.kind() != ErrorKind::PermissionDenied {
        return error;
    }
    let reason = if replaces { ", and a file is replaced safely by a new one made beside it" } else { "" };
    io::Error::new(error.kind(), format!("the folder {} is read-only{reason}: {error}", folder.display()))
}

/// Only root can give a file away, but anyone can keep a group that they are in.
#[cfg(unix)]
fn keep_owner(draft: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(draft, None, Some(old.gid())));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}
