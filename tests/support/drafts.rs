//! Finds the files that a command has begun to write. A test can wait for one to know that the work has started.

use std::fs;
use std::path::{Path, PathBuf};

/// Returns a path to each draft that `process` has in `folder`. On Linux a draft has no name, and elsewhere a hidden one.
pub(crate) fn drafts(process: u32, folder: &Path) -> Vec<PathBuf> {
    let folder = folder.canonicalize().unwrap();
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_hidden = |path: &PathBuf| path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
    let is_unnamed =
        |open: &PathBuf| fs::read_link(open).is_ok_and(|file| file.parent() == Some(&folder) && !file.exists());
    let unnamed = entries(Path::new(&format!("/proc/{process}/fd"))).filter(is_unnamed);
    entries(&folder).filter(is_hidden).chain(unnamed).collect()
}
