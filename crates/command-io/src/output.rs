//! Where a command writes to.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::draft::Draft;
use crate::identity::{follow_links, is_descriptor, leads_to_stdout};
use crate::one_line;

/// Buffered stdout or a file, whose errors name it. A command with an input or a second output gets it from
/// [`Files`](crate::Files).
///
/// A regular file is replaced in one step by [`finish`](Self::finish). Until then it is untouched, and a drop or a
/// signal removes the draft. A device or a pipe is written through, and a symlink keeps pointing where it did.
///
/// Only stdout fails with [`ErrorKind::BrokenPipe`], which [`run`](crate::run) takes for a quiet end.
#[derive(Debug)]
pub struct Output {
    name: String,
    sink: BufWriter<Sink>,
}

#[derive(Debug)]
enum Sink {
    /// With `must_go_on` raised, the command has more to do than print, and what nobody reads is dropped.
    Stdout {
        must_go_on: Arc<AtomicBool>,
        has_reader: bool,
    },
    Through(File),
    Draft(Draft),
}

impl Output {
    /// Opens `path`; no path, `-` or any path to stdout is stdout. Call it before long work, so that it fails early.
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| !Self::means_stdout(Some(path))) else {
            return Ok(Self::stdout());
        };
        let name = one_line(&path.to_string_lossy());
        let sink = Sink::open(path).map_err(|error| named(&name, error))?;
        Ok(Self::new(name, sink))
    }

    /// Whether [`create`](Self::create) would give stdout.
    pub fn means_stdout(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path == "-" || leads_to_stdout(path))
    }

    /// Stdout.
    pub fn stdout() -> Self {
        Self::stdout_until(Arc::default())
    }

    pub(crate) fn stdout_until(must_go_on: Arc<AtomicBool>) -> Self {
        Self::new("stdout".to_owned(), Sink::Stdout { must_go_on, has_reader: true })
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

    /// Whether it is stdout, by any path.
    pub fn is_stdout(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Stdout { .. })
    }

    /// Writes `content` and finishes. A closed stdout is no error here, for a command that has more to do or to say.
    pub fn finish_with(mut self, content: impl Display) -> io::Result<()> {
        match write!(self, "{content}").and_then(|()| self.finish()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    }

    /// Flushes, and puts a regular file in place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match self.sink.into_parts().0 {
            Sink::Draft(draft) => draft.put_in_place().map_err(|error| named(&self.name, error)),
            _ => Ok(()),
        }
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
        let old = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path);
        if let Some(metadata) = &old {
            // Opening also respects a read-only file, which a rename would not.
            let file = File::options().append(true).open(path)?;
            if !metadata.is_file() || is_descriptor(&target) {
                return Ok(Self::Through(file));
            }
        }
        Draft::create(target, old.as_ref()).map(Self::Draft)
    }

    /// Does `act` on the stream. `unread` is its result when stdout's reader has left and the command must go on.
    fn with<T>(&mut self, unread: T, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let is_broken = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
        match self {
            Self::Stdout { has_reader: false, .. } => Ok(unread),
            Self::Stdout { must_go_on, has_reader } => match act(&mut io::stdout()) {
                Err(error) if is_broken(&error) && must_go_on.load(Ordering::Relaxed) => {
                    *has_reader = false;
                    Ok(unread)
                }
                result => result,
            },
            Self::Through(file) => {
                act(file).map_err(|error| if is_broken(&error) { io::Error::other(error.to_string()) } else { error })
            }
            Self::Draft(draft) => act(draft.file()),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(bytes.len(), |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with((), |stream| stream.flush())
    }
}
