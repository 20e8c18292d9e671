//! Reading worlds from text and files, and saving them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter};
use std::path::{Path, PathBuf};

use command_io::{OutputFile, names_a_picture, one_line};
use pyo3::prelude::*;
use screamers_core::{ReadErrorKind, Reader, Reading};

use crate::errors::{memory_error, os_error, size_error, value_error, warn};
use crate::values::{Rules, class};
use crate::world::World;

const BUFFER_BYTES: usize = 1 << 16;

/// Reads a file that has the contest's header, `turns rows columns`, and returns a `Problem`.
///
/// It accepts the same forms of a grid as `World.read`.
#[pyfunction]
#[pyo3(signature = (path, *, rules = None))]
pub(crate) fn read_problem(py: Python<'_>, path: PathBuf, rules: Option<Rules>) -> PyResult<Bound<'_, PyAny>> {
    let Reading { turns: Some(turns), world, .. } = read_file(py, &path, rules)? else {
        return Err(value_error(format!("{path:?} has no header `turns rows columns`: use World.read")));
    };
    class!(py, "Problem")?.call1((turns, World(world)))
}

pub(crate) fn read_file(py: Python<'_>, path: &Path, rules: Option<Rules>) -> PyResult<Reading> {
    let file = py.detach(|| File::open(path)).map_err(|error| os_error(&error, path))?;
    read(py, BufReader::with_capacity(BUFFER_BYTES, file), &format!("{}: ", path.display()), rules)
}

/// Reads a grid or a snapshot, and turns the reader's notes into warnings. Each warning and error starts with `prefix`.
pub(crate) fn read(
    py: Python<'_>,
    source: impl BufRead + Send,
    prefix: &str,
    rules: Option<Rules>,
) -> PyResult<Reading> {
    let reader = rules.map_or(Reader::new(), |Rules(rules)| Reader::new().rules(rules));
    let mut reading = py.detach(|| reader.read(source)).map_err(|error| {
        let message = one_line(&format!("{prefix}{error}"));
        match error.kind() {
            ReadErrorKind::Io(kind) => io::Error::new(kind, message).into(),
            ReadErrorKind::OutOfMemory => memory_error(message),
            _ => value_error(message),
        }
    })?;
    if let Some(Rules(rules)) = rules {
        py.detach(|| reading.set_rules(rules)).map_err(size_error)?;
    }
    reading.notes.iter().try_for_each(|note| warn(py, &format!("{prefix}{note}")))?;
    Ok(reading)
}

pub(crate) fn save(py: Python<'_>, world: &World, path: &Path) -> PyResult<()> {
    if names_a_picture(path) {
        let hint = r#"for a picture, use pathlib.Path("world.png").write_bytes(world.png())"#;
        return Err(value_error(format!("{path:?} names a picture, but save writes a snapshot: {hint}")));
    }
    let saved = py.detach(|| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, OutputFile::create(path)?);
        world.0.write_snapshot(&mut out)?;
        out.into_inner()?.finish()
    });
    saved.map_err(|error| os_error(&error, path))
}
