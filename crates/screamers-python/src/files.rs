//! Reading worlds from text and files, and saving them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter};
use std::path::Path;

use command_io::{OutputFile, names_a_picture, one_line};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use screamers_core::{ReadErrorKind, Reader, Reading, World};

use crate::errors::{os_error, refused, value_error, warn};
use crate::rules::Rules;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) fn read_file(py: Python<'_>, path: &Path, rules: Option<Rules>) -> PyResult<Reading> {
    let file = py.detach(|| File::open(path)).map_err(|error| os_error(&error, path))?;
    read(py, BufReader::with_capacity(BUFFER_BYTES, file), &format!("{}: ", path.display()), rules)
}

/// Turns the reader's notes into warnings. Each warning and error starts with `prefix`.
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
            ReadErrorKind::OutOfMemory => PyMemoryError::new_err(message),
            _ => value_error(message),
        }
    })?;
    if let Some(Rules(rules)) = rules {
        py.detach(|| reading.set_rules(rules)).map_err(refused)?;
    }
    reading.notes.iter().try_for_each(|note| warn(py, &format!("{prefix}{note}")))?;
    Ok(reading)
}

pub(crate) fn save(py: Python<'_>, world: &World, path: &Path) -> PyResult<()> {
    if names_a_picture(path) {
        let hint = r#"for a picture, use pathlib.Path("world.png").write_bytes(world.png())"#;
        return Err(PyValueError::new_err(format!("{path:?} names a picture, but save writes a snapshot: {hint}")));
    }
    py.detach(|| write_snapshot(world, path)).map_err(|error| os_error(&error, path))
}

fn write_snapshot(world: &World, path: &Path) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, OutputFile::create(path)?);
    world.write_snapshot(&mut out)?;
    out.into_inner()?.finish()
}
