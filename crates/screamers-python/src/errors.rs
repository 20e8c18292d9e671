//! Converting the library's errors and notes to Python's exceptions and warnings.

use std::collections::TryReserveError;
use std::ffi::CString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use command_io::one_line;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use screamers_core::{CropError, DeathOfError, FateError, GenerateError, LayerError, MaskError, PasteError, SizeError};

/// An error that may be the system's refusal of memory rather than the caller's fault.
pub(crate) trait Allocating: Display + PartialEq {
    const OUT_OF_MEMORY: Self;
}

macro_rules! allocating {
    ($($error:ty => $value:expr,)*) => {
        $(impl Allocating for $error {
            const OUT_OF_MEMORY: Self = $value;
        })*
    };
}

allocating! {
    SizeError => Self::OutOfMemory,
    FateError => Self::OutOfMemory,
    PasteError => Self::OutOfMemory,
    CropError => Self::Size(SizeError::OutOfMemory),
    GenerateError => Self::Size(SizeError::OutOfMemory),
    LayerError => Self::Size(SizeError::OutOfMemory),
    MaskError => Self::Size(SizeError::OutOfMemory),
    DeathOfError => Self::Search(FateError::OutOfMemory),
}

/// Returns a `MemoryError` if the system was at fault, and a `ValueError` otherwise.
pub(crate) fn refused<E: Allocating>(error: E) -> PyErr {
    if error == E::OUT_OF_MEMORY { PyMemoryError::new_err(error.to_string()) } else { value_error(error) }
}

/// Control characters are escaped, since a message may quote the user's file and end up on a terminal.
pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(one_line(&error.to_string()))
}

pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = impl Display>) -> PyErr {
    let known: Vec<_> = known.into_iter().map(|name| name.to_string()).collect();
    PyValueError::new_err(format!("{what} is one of {}, not {name:?}", known.join(", ")))
}

pub(crate) fn out_of_memory(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("the result is too large for the memory available")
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
