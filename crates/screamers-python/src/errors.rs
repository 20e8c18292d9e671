//! Converting the library's errors and notes to Python's exceptions and warnings.

use std::collections::TryReserveError;
use std::ffi::CString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use command_io::one_line;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use screamers_core::SizeError;

/// Converts the error of a call that allocates: to a `MemoryError` if the system refused the memory, and otherwise to a
/// `ValueError`.
pub(crate) fn size_error<E: Display + PartialEq + From<SizeError>>(error: E) -> PyErr {
    if error == SizeError::OutOfMemory.into() { memory_error(error) } else { value_error(error) }
}

pub(crate) fn memory_error(error: impl Display) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

/// Returns a `ValueError`. Control characters are escaped, because a message may quote the user's file and end up on a
/// terminal.
pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(one_line(&error.to_string()))
}

/// Returns the error for a `name` that is not among the `known` ones. `what` starts the message, as in "a layer".
pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = impl Display>) -> PyErr {
    let known: Vec<_> = known.into_iter().map(|name| name.to_string()).collect();
    PyValueError::new_err(format!("{what} must be one of {}, not {name:?}", known.join(", ")))
}

pub(crate) fn out_of_memory(_: TryReserveError) -> PyErr {
    memory_error("the result is too large for the memory available")
}

/// Converts the error of drawing or printing: to a `ValueError` if the request is invalid, such as a picture that would
/// be too large, and otherwise to the usual class for its kind, such as `MemoryError`.
pub(crate) fn write_error(error: io::Error) -> PyErr {
    if error.kind() == io::ErrorKind::InvalidInput { value_error(error) } else { error.into() }
}

/// Returns the exception that `open` would raise, such as `FileNotFoundError`, with its `errno` and `filename`.
pub(crate) fn os_error(error: &io::Error, path: &Path) -> PyErr {
    match error.raw_os_error() {
        Some(code) if cfg!(unix) => {
            let message = error.to_string().replace(&format!(" (os error {code})"), "");
            PyOSError::new_err((code, message, path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), one_line(&format!("{}: {error}", path.display()))).into(),
    }
}

pub(crate) fn warn(py: Python<'_>, note: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(one_line(note))?, 1)
}
