//! Writing a file without ever losing the one that is there.

#[cfg(unix)]
mod access;
pub(crate) mod identity;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use self::identity::{folder_of, follow_links, is_descriptor, is_printed_to};

/// File systems allow 255 bytes, and a draft's name is 8 longer than its file's.
const LONGEST_NAME: usize = 247;
const PICTURE_ENDINGS: [&str; 10] = ["png", "gif", "jpg", "jpeg", "svg", "webp", "bmp", "tif", "tiff", "pdf"];

/// Whether text under this name would pass for a broken picture.
pub fn names_a_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// A file that is being written, with no buffer.
///
/// A regular file is written as a draft, which [`finish`](Self::finish) puts in its place in one step and a drop
/// discards. A symlink keeps pointing where it did. A device, a pipe and a file that the shell holds open are written
/// through.
#[derive(Debug)]
pub struct OutputFile(Target);

#[derive(Debug)]
enum Target {
    Through(File),
    Draft { draft: AtomicWriteFile, path: PathBuf },
}

impl OutputFile {
    /// Opens `path`, and changes nothing yet.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Opening the old file respects its being read-only, which a rename would not.
        let old = match File::options().append(true).open(path) {
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path);
        match old {
            Some(old) if !old.metadata()?.is_file() || is_descriptor(&target) || is_printed_to(path) => {
                Ok(Self(Target::Through(old)))
            }
            _ => {
                let draft = open_draft(&target, old.is_some().then_some(path))?;
                Ok(Self(Target::Draft { draft, path: path.to_owned() }))
            }
        }
    }

    /// Puts a regular file in place, and syncs it and its folder.
    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            Target::Through(_) => Ok(()),
            Target::Draft { draft, .. } => draft.commit(),
        }
    }

    /// Finishes content that was cut short, which replaces no file. If `runs.csv` exists, the content goes to
    /// `runs.partial.csv`, or else to `runs.partial-2.csv` and so on, and that path is returned.
    pub fn finish_partial(self) -> io::Result<Option<PathBuf>> {
        match self.0 {
            Target::Draft { mut draft, path } if path.exists() => {
                let beside = free_partial_path(&path);
                let mut copy = open_draft(&beside, Some(&path))?;
                draft.rewind()?;
                io::copy(draft.as_file_mut(), copy.as_file_mut())?;
                copy.commit()?;
                Ok(Some(beside))
            }
            target => Self(target).finish().map(|()| None),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Target::Through(file) => file.write(bytes),
            Target::Draft { draft, .. } => draft.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A draft of `target` that is open to nobody who is kept from the `old` file.
fn open_draft(target: &Path, old: Option<&Path>) -> io::Result<AtomicWriteFile> {
    check_name(target)?;
    let mut options = AtomicWriteFile::options();
    options.read(true);
    #[cfg(unix)]
    if old.is_some() {
        access::start_private(&mut options);
    }
    let draft = options.open(target).map_err(|error| blame_folder(error, folder_of(target), old.is_some()))?;
    #[cfg(unix)]
    if let Some(old) = old {
        access::copy(old, &draft)?;
    }
    Ok(draft)
}

/// Refuses now what would fail, or make another file than was named, only when the work is done.
fn check_name(target: &Path) -> io::Result<()> {
    let name = target.file_name().map_or(&[][..], OsStr::as_encoded_bytes);
    if !target.as_os_str().as_encoded_bytes().ends_with(name) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "that is the name of a folder"));
    }
    if name.len() > LONGEST_NAME {
        return Err(io::Error::new(ErrorKind::InvalidFilename, format!("the name is over {LONGEST_NAME} bytes long")));
    }
    Ok(())
}

/// A user who may write the file itself does not expect that its folder must be writable too.
fn blame_folder(error: io::Error, folder: &Path, replaces: bool) -> io::Error {
    if error.kind() != ErrorKind::PermissionDenied {
        return error;
    }
    let reason = if replaces { ", and a file is replaced safely by a new one made beside it" } else { "" };
    io::Error::new(error.kind(), format!("the folder {} is read-only{reason}: {error}", folder.display()))
}

fn free_partial_path(path: &Path) -> PathBuf {
    let ending = path.extension().unwrap_or_default();
    let marked = |mark: &str| path.with_extension(mark).with_added_extension(ending);
    let mut free = marked("partial");
    let mut number = 1;
    while fs::symlink_metadata(&free).is_ok() {
        number += 1;
        free = marked(&format!("partial-{number}"));
    }
    free
}
