//! The library's errors and notes as Python's exceptions and warnings.

use std::collections::TryReserveError;
use std::ffi::CString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use pyo3::exceptions::{PyMemoryError, PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use screamers_core::SizeError;

/// A `ValueError` with the library's message, or a `MemoryError` if the system was at fault.
pub(crate) fn refused(error: impl Display) -> PyErr {
    // Every error of the library that can stem from a lack of memory ends in the same words.
    match error.to_string() {
        message if message.ends_with(&SizeError::OutOfMemory.to_string()) => PyMemoryError::new_err(message),
        message => PyValueError::new_err(printable(&message)),
    }
}

pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = impl Display>) -> PyErr {
    let known: Vec<_> = known.into_iter().map(|name| name.to_string()).collect();
    PyValueError::new_err(format!("{what} is one of {}, not {name:?}", known.join(", ")))
}

pub(crate) fn out_of_memory(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("the result is too large for the memory available")
}

/// The exception that `open` would raise, such as `FileNotFoundError`, with its `errno` and `filename`.
pub(crate) fn os_error(error: &io::Error, path: &Path) -> PyErr {
    match error.raw_os_error() {
        Some(code) if cfg!(unix) => {
            let message = error.to_string().replace(&format!(" (os error {code})"), "");
            PyOSError::new_err((code, message, path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), printable(&format!("{}: {error}", path.display()))).into(),
    }
}

pub(crate) fn warn(py: Python<'_>, note: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(printable(note))?, 1)
}

/// Messages quote the user's files, and end up on a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
