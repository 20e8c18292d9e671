//! Following symlinks, also to a file that does not exist yet.

use std::iter;
use std::path::{self, Path, PathBuf};

/// No system follows more links than this, so only a loop of links reaches the limit.
const MAX_LINKS: usize = 64;

/// Returns the absolute path that `path` leads to, with every symlink followed.
///
/// Unlike [`Path::canonicalize`], it also works where the file or its folders are missing.
pub fn resolve_links(path: &Path) -> PathBuf {
    let end = link_target(path);
    end.canonicalize().unwrap_or_else(|_| with_real_folder(&end))
}

/// Returns the path at the end of a chain of symlinks, or `path` itself if it is not a symlink.
pub(super) fn link_target(path: &Path) -> PathBuf {
    link_chain(path).last().unwrap_or_default()
}

/// Returns the path of the file descriptor, such as `/dev/fd/3`, that `path` is or links to.
pub(crate) fn descriptor_behind(path: &Path) -> Option<PathBuf> {
    let is_descriptor = |link: &PathBuf| link.starts_with("/dev/fd") || link.starts_with("/proc");
    link_chain(path).map(|link| with_real_folder(&link)).find(is_descriptor)
}

/// Yields `path`, and then the target of each symlink in turn.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    iter::successors(Some(path.to_owned()), |link| Some(link.with_file_name(link.read_link().ok()?))).take(MAX_LINKS)
}

/// Makes `path` absolute, and canonicalises as many of its folders as exist.
fn with_real_folder(path: &Path) -> PathBuf {
    // Joining makes the empty path mean the current folder.
    let path = path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let below = |folder: &Path| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?));
    path.ancestors().skip(1).find_map(below).unwrap_or(path)
}
