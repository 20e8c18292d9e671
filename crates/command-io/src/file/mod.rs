//! Writing a file so that a failure never damages the file that is already there.

#[cfg_attr(unix, path = "access/unix.rs")]
#[cfg_attr(windows, path = "access/windows.rs")]
mod access;
pub(crate) mod draft;
pub(crate) mod identity;
pub(crate) mod links;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use self::draft::{Draft, Durability, folder_of};
use self::identity::Identity;
use self::links::{descriptor_behind, link_target};

const PICTURE_EXTENSIONS: [&str; 10] = ["png", "gif", "jpg", "jpeg", "svg", "webp", "bmp", "tif", "tiff", "pdf"];

/// Returns whether `path` has the extension of a picture. Text that is saved there would look like a broken picture.
pub fn names_a_picture(path: &Path) -> bool {
    path.extension().is_some_and(|found| PICTURE_EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// An unbuffered file that is being written.
///
/// A regular file is written as a draft, which replaces the old file in [`finish`](Self::finish) and is discarded if it
/// is dropped. For a symlink, the file that it points to is replaced. A device, a pipe and a file that the shell holds
/// open are written directly.
#[derive(Debug)]
pub struct OutputFile(Target);

#[derive(Debug)]
enum Target {
    Direct(File),
    Draft(Draft),
}

impl OutputFile {
    /// Opens `path` without changing it. A file that could not be replaced is refused here, before any work is done.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Opening the old file fails if it is read-only, which the final rename would ignore.
        let target = match File::options().append(true).open(path) {
            Ok(old) if is_written_directly(path, &old) => Target::Direct(old),
            Ok(_) => Target::Draft(open_draft(path, true)?),
            Err(error) if error.kind() == ErrorKind::NotFound => Target::Draft(open_draft(path, false)?),
            Err(error) => return Err(error),
        };
        Ok(Self(target))
    }

    /// Puts a regular file in place, and syncs it to the disk.
    pub fn finish(self) -> io::Result<()> {
        self.commit(Durability::Synced)
    }

    /// Finishes incomplete content without replacing any file.
    ///
    /// If `runs.csv` exists, the content goes to `runs.partial.csv`, or else to `runs.partial-2.csv` and so on, and that
    /// path is returned.
    pub fn finish_partial(mut self) -> io::Result<Option<PathBuf>> {
        let mut beside = None;
        if let Target::Draft(draft) = &mut self.0
            && draft.target.exists()
        {
            draft.target = free_partial_path(&draft.target);
            beside = Some(draft.target.clone());
        }
        self.finish().map(|()| beside)
    }

    /// Returns whether the old content stays untouched until [`finish`](Self::finish).
    pub fn is_draft(&self) -> bool {
        matches!(self.0, Target::Draft(_))
    }

    pub(crate) fn commit(self, durability: Durability) -> io::Result<()> {
        match self.0 {
            Target::Direct(_) => Ok(()),
            Target::Draft(draft) => draft.commit(durability),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (Target::Direct(file) | Target::Draft(Draft { file, .. })) = &mut self.0;
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Devices and pipes cannot be replaced. A file that is open as `/dev/fd/3`, stdout or stderr must not be, because
/// whatever is later written to that descriptor would go to the deleted file.
fn is_written_directly(path: &Path, old: &File) -> bool {
    let streams = [Identity::of_open(io::stdout()), Identity::of_open(io::stderr())];
    let identity = Identity::of_open(old);
    identity.is_none() || streams.contains(&identity) || descriptor_behind(path).is_some()
}

fn open_draft(path: &Path, replaces: bool) -> io::Result<Draft> {
    let target = link_target(path);
    // A name such as `new/` would otherwise fail only in the final rename.
    if !target.as_os_str().as_encoded_bytes().ends_with(target.file_name().map_or(b"/", OsStr::as_encoded_bytes)) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "that is the name of a folder"));
    }
    let draft = Draft::create(&target, replaces).map_err(|error| blame_folder(error, &target, replaces))?;
    if replaces {
        access::copy(&draft)?;
        #[cfg(unix)]
        access::check_replaceable(&draft)?;
    }
    Ok(draft)
}

/// Explains a denied permission, because a user who may write a file does not expect that its folder matters too.
fn blame_folder(error: io::Error, target: &Path, replaces: bool) -> io::Error {
    if error.kind() != ErrorKind::PermissionDenied {
        return error;
    }
    let reason = if replaces { ", and replacing a file safely needs a temporary file beside it" } else { "" };
    io::Error::new(error.kind(), format!("the folder {} is read-only{reason}: {error}", folder_of(target).display()))
}

fn free_partial_path(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    let marked = |mark: &str| path.with_extension(mark).with_added_extension(extension);
    let mut free = marked("partial");
    let mut number = 1;
    while free.symlink_metadata().is_ok() {
        number += 1;
        free = marked(&format!("partial-{number}"));
    }
    free
}
