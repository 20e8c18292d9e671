//! A command's output, which is stdout or a file.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::message::note;
use super::stdout::{self, Stdout};
use crate::file::OutputFile;
use crate::file::draft::Durability;
use crate::text::one_line;

const BUFFER_BYTES: usize = 1 << 18;

/// Buffered stdout or a buffered [`OutputFile`]. Its errors name the file.
///
/// A command that has an input or a second output opens its outputs through [`Files`](crate::Files).
///
/// Only stdout fails with [`ErrorKind::BrokenPipe`], because [`run`](crate::run) treats that error as a quiet success.
#[derive(Debug)]
pub struct Output {
    name: String,
    sink: BufWriter<Sink>,
}

#[derive(Debug)]
enum Sink {
    /// While `has_other_outputs` is set, a broken pipe is not an error, and the bytes are discarded.
    Stdout {
        stream: Stdout,
        has_other_outputs: Arc<AtomicBool>,
    },
    File(OutputFile),
}

impl Output {
    /// Opens `path`. `None`, `-` and any path to stdout mean stdout. Call it before long work, so that it fails early.
    pub fn create(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| !Self::means_stdout(Some(path))) else {
            return Self::stdout(Arc::default());
        };
        let name = one_line(&path.to_string_lossy());
        let file = OutputFile::create(path).map_err(|error| named(&name, error))?;
        Ok(Self::new(name, Sink::File(file)))
    }

    /// Returns whether [`create`](Self::create) would open stdout.
    pub fn means_stdout(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path == "-" || stdout::is_at(path))
    }

    pub(super) fn stdout(has_other_outputs: Arc<AtomicBool>) -> io::Result<Self> {
        let stream = stdout::open().map_err(|error| named("stdout", error))?;
        Ok(Self::new("stdout".to_owned(), Sink::Stdout { stream, has_other_outputs }))
    }

    fn new(name: String, sink: Sink) -> Self {
        Self { name, sink: BufWriter::with_capacity(BUFFER_BYTES, sink) }
    }

    /// Creates `path`, writes all of `content` to it, and finishes it.
    pub fn save(path: Option<&Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        let mut output = Self::create(path)?;
        output.write_all(content.as_ref())?;
        output.finish()
    }

    /// Returns whether this is stdout, by whatever path it was opened.
    pub fn is_stdout(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Stdout { .. })
    }

    pub(super) fn is_draft(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::File(file) if file.is_draft())
    }

    /// Makes a closed stdout fail with [`ErrorKind::BrokenPipe`] even though the command has other outputs.
    ///
    /// This is for a command that can complete those faster once it need not print any more.
    pub fn report_broken_pipe(&mut self) {
        if let Sink::Stdout { has_other_outputs, .. } = self.sink.get_mut() {
            *has_other_outputs = Arc::default();
        }
    }

    /// Flushes the buffer, and puts a regular file in place, synced to the disk.
    pub fn finish(self) -> io::Result<()> {
        self.commit(Durability::Synced)
    }

    /// Like [`finish`](Self::finish), but much faster, because it does not wait for the disk.
    pub fn finish_unsynced(self) -> io::Result<()> {
        self.commit(Durability::Unsynced)
    }

    /// Writes `content` and finishes. A closed stdout is not an error here, so that the command can carry on.
    pub fn finish_with(mut self, content: impl Display) -> io::Result<()> {
        ignore_broken_pipe(write!(self, "{content}").and_then(|()| self.finish()))
    }

    /// Finishes the results of interrupted work. If the file exists, they are saved beside it, and a note says where.
    pub fn finish_partial(mut self) -> io::Result<()> {
        ignore_broken_pipe(self.flush())?;
        let Sink::File(file) = self.sink.into_parts().0 else { return Ok(()) };
        if let Some(beside) = file.finish_partial().map_err(|error| named(&self.name, error))? {
            let beside = one_line(&beside.to_string_lossy());
            note(format_args!("{} is left as it was; the partial results are in {beside}", self.name));
        }
        Ok(())
    }

    fn commit(mut self, durability: Durability) -> io::Result<()> {
        self.flush()?;
        let Sink::File(file) = self.sink.into_parts().0 else { return Ok(()) };
        file.commit(durability).map_err(|error| named(&self.name, error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // The buffer is filled to its last byte before it is written, so that every write starts at a multiple of its
        // size. The kernel can then use large pages for the file, which is much faster.
        let room = BUFFER_BYTES - self.sink.buffer().len() % BUFFER_BYTES;
        self.sink.write(&bytes[..bytes.len().min(room)]).map_err(|error| named(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|error| named(&self.name, error))
    }
}

impl Sink {
    /// Calls `act` on the stream. If stdout is closed and the command must carry on, it returns `discarded` instead.
    fn with<T>(&mut self, discarded: T, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match self {
            Self::Stdout { stream, has_other_outputs } => match act(stream) {
                Err(error) if is_broken_pipe(&error) && has_other_outputs.load(Ordering::Relaxed) => Ok(discarded),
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

/// Merges the results of writing several outputs into one, whose error names all that failed. A closed stdout is not
/// a failure.
pub fn all_written(results: impl IntoIterator<Item = io::Result<()>>) -> io::Result<()> {
    let errors = results.into_iter().filter_map(|result| ignore_broken_pipe(result).err());
    errors.reduce(|first, next| io::Error::other(format!("{first}; {next}"))).map_or(Ok(()), Err)
}

fn ignore_broken_pipe(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_broken_pipe(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

fn named(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}
