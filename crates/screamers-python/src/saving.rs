//! Saving a snapshot without ever losing the old one.
//!
//! The commands' `command-io` does the same, but it takes over the process's signals, which here are Python's.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
#[cfg(unix)]
use std::os::unix::fs::{self as unix, MetadataExt};
use std::path::Path;

/// Replaces a regular file in one step, so that a failure leaves the old one. A device, a pipe, stdout and
/// stderr are written through.
pub(crate) fn save(world: &screamers_core::World, path: &Path) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        world.write_snapshot(&mut out).and_then(|()| out.flush())
    };
    // Opening first gives the errors of Python's `open`, respects a read-only file, and makes a new one as usual.
    let is_new = !path.exists();
    let old = File::options().append(true).create(true).open(path)?;
    let metadata = old.metadata()?;
    if !metadata.is_file() || is_printed_to(&metadata) {
        return write(&old);
    }
    drop(old);
    // A symlink keeps pointing where it did.
    let target = path.canonicalize()?;
    let folder = target.parent().unwrap_or(&target);
    let replace = || {
        let draft = tempfile::Builder::new().prefix(".draft-").tempfile_in(folder)?;
        write(draft.as_file())?;
        // Only root can give a file away, but anyone can keep a group that they are in.
        #[cfg(unix)]
        let _ = unix::fchown(draft.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| unix::fchown(draft.as_file(), None, Some(metadata.gid())));
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        // Until its folder is synced, a power cut can undo the rename. Not every system can do that.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().inspect_err(|_: &io::Error| {
        if is_new {
            let _ = fs::remove_file(&target);
        }
    })
}

/// Whether stdout or stderr goes to this file, so that replacing it would lose all that is printed later.
#[cfg(unix)]
fn is_printed_to(file: &Metadata) -> bool {
    let mut streams = ["/dev/stdout", "/dev/stderr"].into_iter().flat_map(fs::metadata);
    streams.any(|stream| (stream.dev(), stream.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_printed_to(_: &Metadata) -> bool {
    false
}
