//! Worlds from text and files, and back to text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use screamers_core::{Note, ReadErrorKind, Reader, Reading};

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
    let mut reading = py.detach(|| reader.read(source)).map_err(|error| match error.kind() {
        ReadErrorKind::Io(kind) => io::Error::new(kind, format!("{prefix}{error}")).into(),
        _ => refused(format_args!("{prefix}{error}")),
    })?;
    let mut notes = reading.notes.iter().filter(|note| !matches!(note, Note::SnapshotRules { .. }));
    notes.try_for_each(|note| warn(py, &format!("{prefix}{note}")))?;
    let (turn, old) = (reading.world.turn(), reading.world.rules());
    if let Some(Rules(new)) = rules.filter(|rules| rules.0 != old) {
        py.detach(|| reading.world.set_rules(new)).map_err(refused)?;
        warn(py, &format!("{prefix}the snapshot has the rules ({old}); from turn {turn} on they are ({new})"))?;
    }
    Ok(reading)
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
