//! Where a command writes to.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::signals;

/// Buffered stdout or a file, whose errors name it.
///
/// A regular file is replaced in one step by [`finish`](Self::finish). Until then it is untouched, and a drop or a
/// Ctrl-C removes the draft. A device or a pipe is written through, and a symlink keeps pointing where it did.
#[derive(Debug)]
pub struct Output {
    name: String,
    sink: BufWriter<Sink>,
}

#[derive(Debug)]
enum Sink {
    Stdout(io::Stdout),
    Through(File),
    Draft { draft: NamedTempFile, target: PathBuf },
}

impl Output {
    /// Opens `path`; no path, or `-`, is stdout. Call it before long work, so that a bad path fails early.
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::stdout());
        };
        let name = path.display().to_string();
        let sink = Sink::open(path).map_err(|error| named(&name, error))?;
        Ok(Self::new(name, sink))
    }

    /// Stdout.
    pub fn stdout() -> Self {
        Self::new("stdout".to_owned(), Sink::Stdout(io::stdout()))
    }

    /// Writes all of `content` to `path`, as [`create`](Self::create) and [`finish`](Self::finish) would.
    pub fn save(path: Option<&Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        let mut output = Self::create(path)?;
        output.write_all(content.as_ref())?;
        output.finish()
    }

    fn new(name: String, sink: Sink) -> Self {
        Self { name, sink: BufWriter::with_capacity(1 << 16, sink) }
    }

    /// Whether it is stdout, as after no path or `-`.
    pub fn is_stdout(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Stdout(_))
    }

    /// Whether both are stdout, or both would replace one file.
    pub fn has_same_place(&self, other: &Self) -> bool {
        match (self.sink.get_ref(), other.sink.get_ref()) {
            (Sink::Stdout(_), Sink::Stdout(_)) => true,
            (Sink::Draft { target, .. }, Sink::Draft { target: other, .. }) => {
                let place =
                    |file: &Path| (folder_of(file).canonicalize().ok(), file.file_name().map(ToOwned::to_owned));
                place(target) == place(other)
            }
            _ => false,
        }
    }

    /// Writes `content` and finishes. A closed pipe is no error here, for a command that has more to do or to say.
    pub fn finish_with(mut self, content: impl Display) -> io::Result<()> {
        match write!(self, "{content}").and_then(|()| self.finish()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    }

    /// Flushes, and puts a regular file in place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let (Sink::Draft { draft, target }, _) = self.sink.into_parts() else {
            return Ok(());
        };
        let put_in_place = || {
            draft.as_file().sync_all()?;
            draft.persist(target)?;
            Ok(())
        };
        put_in_place().map_err(|error| named(&self.name, error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes).map_err(|error| named(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|error| named(&self.name, error))
    }
}

fn named(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path);
        if let Some(metadata) = &existing {
            // Opening also respects a read-only file, which a rename would not.
            let file = File::options().append(true).open(path)?;
            if !metadata.is_file() || is_descriptor(&target) {
                return Ok(Self::Through(file));
            }
        }
        let folder = folder_of(&target);
        // Opened by hand to get the usual file mode: tempfile's own is private.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let draft =
            signals::remove_on_interrupt(|| tempfile::Builder::new().prefix(".draft-").make_in(folder, create))?;
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self::Draft { draft, target })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Through(file) => file,
            Self::Draft { draft, .. } => draft.as_file_mut(),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Where a chain of symlinks ends, whether or not a file is there. The caller has ruled out a loop.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while !is_descriptor(&path)
        && let Ok(next) = fs::read_link(&path)
    {
        path.pop();
        path.push(next);
    }
    path
}

/// `/dev/stdout` and its kin name a file that the shell holds open: replacing it would cut the shell off.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|root| path.starts_with(root))
}
