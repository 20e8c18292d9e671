//! Writing text and pictures to memory.

use std::io::{self, Write};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::write_error;

/// A writer that raises `MemoryError` where a plain `Vec` would abort the interpreter.
#[derive(Default)]
pub(crate) struct Buffer(Vec<u8>);

impl Buffer {
    /// Returns a buffer that holds what `write` wrote to it. The GIL is released meanwhile.
    pub(crate) fn filled_by(py: Python<'_>, write: impl FnOnce(&mut Self) -> io::Result<()> + Send) -> PyResult<Self> {
        let mut buffer = Self::default();
        py.detach(|| write(&mut buffer)).map_err(write_error)?;
        Ok(buffer)
    }

    pub(crate) fn into_text(self, py: Python<'_>) -> PyResult<Bound<'_, PyString>> {
        PyString::from_bytes(py, &self.0)
    }

    pub(crate) fn into_bytes(self, py: Python<'_>) -> PyResult<Bound<'_, PyBytes>> {
        PyBytes::new_with(py, self.0.len(), |mut bytes| Ok(bytes.write_all(&self.0)?))
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
