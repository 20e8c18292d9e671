//! Where a command writes to.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::message::note;
use crate::file::OutputFile;
use crate::text::one_line;

/// Buffered stdout or an [`OutputFile`], whose errors name it. A command with an input or a second output gets it from
/// [`Files`](crate::Files).
///
/// Only stdout fails with [`ErrorKind::BrokenPipe`], which [`run`](crate::run) takes for a quiet end.
#[derive(Debug)]
pub struct Output {
    name: String,
    sink: BufWriter<Sink>,
}

#[derive(Debug)]
enum Sink {
    /// With its flag raised, the command has more to do than print, and what nobody reads is dropped.
    Stdout(Arc<AtomicBool>),
    File(OutputFile),
}

impl Output {
    /// Opens `path`; no path, `-` or any path to stdout is stdout. Call it before long work, so that it fails early.
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| !Self::means_stdout(Some(path))) else {
            return Ok(Self::stdout_until(Arc::default()));
        };
        let name = one_line(&path.to_string_lossy());
        let file = OutputFile::create(path).map_err(|error| named(&name, error))?;
        Ok(Self::new(name, Sink::File(file)))
    }

    /// Whether [`create`](Self::create) would give stdout.
    pub fn means_stdout(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path == "-" || leads_to_stdout(path))
    }

    pub(super) fn stdout_until(must_go_on: Arc<AtomicBool>) -> Self {
        Self::new("stdout".to_owned(), Sink::Stdout(must_go_on))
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
        matches!(self.sink.get_ref(), Sink::Stdout(_))
    }

    /// Writes `content` and finishes. A closed stdout is no error here, for a command that has more to do or to say.
    pub fn finish_with(mut self, content: impl Display) -> io::Result<()> {
        forgive_closed_stdout(write!(self, "{content}").and_then(|()| self.finish()))
    }

    /// Flushes, and puts a regular file in place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match self.sink.into_parts().0 {
            Sink::Stdout(_) => Ok(()),
            Sink::File(file) => file.finish().map_err(|error| named(&self.name, error)),
        }
    }

    /// Finishes the results of work that was cut short. An older file stays whole, and a note says where they went.
    pub fn finish_partial(mut self) -> io::Result<()> {
        forgive_closed_stdout(self.flush())?;
        let Sink::File(file) = self.sink.into_parts().0 else { return Ok(()) };
        if let Some(beside) = file.finish_partial().map_err(|error| named(&self.name, error))? {
            let beside = one_line(&beside.to_string_lossy());
            note(format_args!("{} is left as it was; the partial results are in {beside}", self.name));
        }
        Ok(())
    }
}

/// One result for outputs that were each tried, whatever became of the others. An error names all that failed.
pub fn all_written(results: impl IntoIterator<Item = io::Result<()>>) -> io::Result<()> {
    let errors = results.into_iter().filter_map(|result| forgive_closed_stdout(result).err());
    errors.reduce(|first, next| io::Error::other(format!("{first}; {next}"))).map_or(Ok(()), Err)
}

fn forgive_closed_stdout(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_broken_pipe(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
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

/// Whether a path other than `-` leads to stdout, as `/dev/stdout` does.
#[cfg(unix)]
fn leads_to_stdout(path: &Path) -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;

    use crate::file::identity::{follow_links, inode, is_descriptor, stream_metadata};

    let target = follow_links(path);
    // macOS gives `/dev/fd/1` an identity of its own.
    if is_descriptor(&target) && target.ends_with("1") && !target.starts_with("/proc") {
        return true;
    }
    let (Ok(file), Some(stdout)) = (path.metadata(), stream_metadata(io::stdout())) else { return false };
    // A device is shared: `/dev/null`, or stderr on the same terminal, is not meant as stdout.
    let is_meant = if is_descriptor(&target) { target.ends_with("1") } else { io::stdout().is_terminal() };
    inode(&file) == inode(&stdout) && (!file.file_type().is_char_device() || is_meant)
}

#[cfg(not(unix))]
fn leads_to_stdout(_path: &Path) -> bool {
    false
}

impl Sink {
    /// Does `act` on the stream. `unread` is its result when stdout's reader has left and the command must go on.
    fn with<T>(&mut self, unread: T, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match self {
            Self::Stdout(must_go_on) => match act(&mut io::stdout()) {
                Err(error) if is_broken_pipe(&error) && must_go_on.load(Ordering::Relaxed) => Ok(unread),
                result => result,
            },
            Self::File(file) => {
                act(file).map_err(|error| if is_broken_pipe(&error) { io::Error::other(error) } else { error })
            }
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
