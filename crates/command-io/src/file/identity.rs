//! Telling whether two paths or streams lead to the same file.

use std::path::{Path, PathBuf};

use super::links::resolve_links;

/// A value that is equal for every path and link to one regular file. Folders, devices and pipes have none.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    /// The file's device and its number on that device.
    Existing(u64, u64),
    /// The path at which the file would be created.
    Missing(PathBuf),
}

impl Identity {
    fn of_missing(path: &Path) -> Self {
        let path = resolve_links(path);
        // The usual file systems of Windows and macOS ignore the case of a name.
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        Self::Missing(if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path })
    }
}

#[cfg(unix)]
impl Identity {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        // The file is not opened, because opening a named pipe waits for its other end.
        path.metadata().map_or_else(|_| Some(Self::of_missing(path)), Self::of_metadata)
    }

    /// Returns the identity of an open file, or of the file that a standard stream is redirected to.
    pub(crate) fn of_open(file: impl std::os::fd::AsFd) -> Option<Self> {
        Self::of_metadata(std::fs::File::from(file.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }

    fn of_metadata(file: std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        file.is_file().then(|| Self::Existing(file.dev(), file.ino()))
    }
}

#[cfg(windows)]
impl Identity {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match std::fs::File::open(path) {
            Ok(file) => Self::of_open(file),
            Err(_) => (!path.is_dir()).then(|| Self::of_missing(path)),
        }
    }

    /// Returns the identity of an open file, or of the file that a standard stream is redirected to.
    pub(crate) fn of_open(file: impl winapi_util::AsHandleRef) -> Option<Self> {
        let is_regular = winapi_util::file::typ(&file).ok()?.is_disk();
        let file = winapi_util::file::information(&file).ok()?;
        is_regular.then(|| Self::Existing(file.volume_serial_number(), file.file_index()))
    }
}
