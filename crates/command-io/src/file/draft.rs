//! A temporary file that takes the place of its target in one step, once it is complete.

use std::fs::{self, File, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

/// Whether a finished file is flushed to the disk, so that it survives a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Durability {
    Synced,
    Unsynced,
}

/// A temporary file in its target's folder. Dropping it deletes it.
#[derive(Debug)]
pub(super) struct Draft {
    pub(super) file: File,
    pub(super) target: PathBuf,
    /// A hidden name beside the target.
    pub(super) name: PathBuf,
    /// On Linux a draft gets its name only once it is complete, so that even a killed process leaves nothing behind.
    is_named: bool,
}

impl Draft {
    /// Creates a draft for `target`. If it `replaces` a file, which may be private, only its owner may open it at first.
    pub(super) fn create(target: &Path, replaces: bool) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        options.write(true);
        if replaces {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            // This is `FILE_SHARE_DELETE`, which allows the final rename but lets nobody else read the file.
            #[cfg(windows)]
            std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 4);
        }
        let name = target.with_file_name(format!(".draft-{:016x}", RandomState::new().hash_one(())));
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(&options, folder_of(target)) {
            return Ok(Self { file, target: target.to_owned(), name, is_named: false });
        }
        Ok(Self { file: options.create_new(true).open(&name)?, target: target.to_owned(), name, is_named: true })
    }

    /// Renames the draft to its target. If the system refuses that, the draft is kept and the error names it.
    pub(super) fn commit(mut self, durability: Durability) -> io::Result<()> {
        let sync = |file: &File| if durability == Durability::Synced { file.sync_all() } else { Ok(()) };
        sync(&self.file)?;
        // From here on, `drop` must not delete the file.
        if !std::mem::take(&mut self.is_named) {
            #[cfg(target_os = "linux")]
            unnamed::link(&self.file, &self.name)?;
        }
        // The sync is repeated because btrfs ignores it for a file that has no name.
        sync(&self.file).and_then(|()| fs::rename(&self.name, &self.target)).map_err(|error| {
            io::Error::new(error.kind(), format!("{error}; the results are kept in {}", self.name.display()))
        })?;
        // This makes the new name durable too. Not every system can sync a folder, and the file is in place by now.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| sync(&folder));
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if self.is_named {
            let _ = fs::remove_file(&self.name);
        }
    }
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::OpenOptionsExt;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat};

    use super::{File, OpenOptions, Path, PathBuf, io};

    /// Returns `None` if the file system has no unnamed files, or if `/proc`, which [`link`] needs, is not mounted.
    pub(super) fn create(options: &OpenOptions, folder: &Path) -> Option<File> {
        let file = options.clone().custom_flags(OFlags::TMPFILE.bits().cast_signed()).open(folder).ok()?;
        descriptor_path(&file).exists().then_some(file)
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, descriptor_path(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn descriptor_path(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_draft_that_cannot_take_its_place_is_kept_and_named() {
        let folder = tempfile::tempdir().unwrap();
        let mut draft = Draft::create(&folder.path().join("runs.csv"), false).unwrap();
        draft.file.write_all(b"results").unwrap();
        fs::create_dir(&draft.target).unwrap();
        let error = draft.commit(Durability::Synced).unwrap_err().to_string();
        assert_eq!(fs::read(error.split_once("the results are kept in ").unwrap().1).unwrap(), b"results");
    }
}
