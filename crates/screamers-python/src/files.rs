//! Worlds from text and files, and back.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
#[cfg(unix)]
use std::os::unix::fs::{self as unix, MetadataExt};
use std::path::{Path, PathBuf};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use screamers_core::{ReadErrorKind, Reader, Reading};

use crate::errors::{os_error, refused, warn};
use crate::rules::Rules;
use crate::values::class;
use crate::world::World;

/// Reads a file that has the contest's header, `turns rows columns`, as a `Problem`. Otherwise like `World.read`.
#[pyfunction]
#[pyo3(signature = (path, *, rules = None))]
pub(crate) fn read_problem(py: Python<'_>, path: PathBuf, rules: Option<Rules>) -> PyResult<Bound<'_, PyAny>> {
    let Reading { turns: Some(turns), world, .. } = read_file(py, &path, rules)? else {
        return Err(PyValueError::new_err(format!("{path:?} has no header `turns rows columns`: use World.read")));
    };
    class(py, "Problem")?.call1((turns, World(world)))
}

pub(crate) fn read_file(py: Python<'_>, path: &Path, rules: Option<Rules>) -> PyResult<Reading> {
    let file = py.detach(|| File::open(path)).map_err(|error| os_error(&error, path))?;
    read(py, BufReader::with_capacity(1 << 16, file), &format!("{}: ", path.display()), rules)
}

/// Notes become warnings. They and the errors start with `prefix`.
pub(crate) fn read(
    py: Python<'_>,
    source: impl BufRead + Send,
    prefix: &str,
    rules: Option<Rules>,
) -> PyResult<Reading> {
    let reader = rules.map_or(Reader::new(), |rules| Reader::new().rules(rules.0));
    let reading = py.detach(|| reader.read(source)).map_err(|error| match error.kind() {
        ReadErrorKind::Io(kind) => io::Error::new(kind, format!("{prefix}{error}")).into(),
        _ => refused(format_args!("{prefix}{error}")),
    })?;
    reading.notes.iter().try_for_each(|note| warn(py, &format!("{prefix}{note}")))?;
    Ok(reading)
}

/// Replaces a regular file in one step, so that a failure leaves the old one. A device or a pipe is written through.
pub(crate) fn save(world: &screamers_core::World, path: &Path) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        world.write_snapshot(&mut out).and_then(|()| out.flush())
    };
    // Opening first gives the errors of Python's `open`, respects a read-only file, and makes a new one as usual.
    let is_new = !path.exists();
    let old = File::options().append(true).create(true).open(path)?;
    let metadata = old.metadata()?;
    if !metadata.is_file() {
        return write(&old);
    }
    drop(old);
    // A symlink keeps pointing where it did.
    let target = path.canonicalize()?;
    let replace = || {
        let draft = tempfile::Builder::new().prefix(".draft-").tempfile_in(target.parent().unwrap_or(&target))?;
        write(draft.as_file())?;
        // Only root may give a file away, and the snapshot matters more than its owner.
        #[cfg(unix)]
        let _ = unix::fchown(draft.as_file(), Some(metadata.uid()), Some(metadata.gid()));
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(io::Error::from)
    };
    replace().inspect_err(|_| {
        if is_new {
            let _ = fs::remove_file(&target);
        }
    })
}

/// What `write` writes, or `MemoryError` where a plain `Vec` would abort the interpreter.
pub(crate) fn gather(py: Python<'_>, write: impl FnOnce(&mut Gathered) -> io::Result<()> + Send) -> PyResult<Vec<u8>> {
    let mut gathered = Gathered(Vec::new());
    py.detach(|| write(&mut gathered))?;
    Ok(gathered.0)
}

pub(crate) struct Gathered(Vec<u8>);

impl Write for Gathered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
