//! Bytes as NumPy arrays, and back.
//!
//! NumPy is reached through Python, not through its C interface, so the wheel depends on no version of that.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyByteArray;
use screamers_core::World;

use crate::errors::out_of_memory;
use crate::interrupt::one_pass;

/// A function of `screamers/_arrays.py`.
pub(crate) fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("screamers._arrays")?.getattr(name)
}

/// A flat, writable array that holds a copy of `bytes`.
pub(crate) fn from_bytes<'py>(py: Python<'py>, bytes: &[u8], dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    // `PyByteArray::new` would panic where this raises `MemoryError`.
    let buffer = PyByteArray::new_with(py, bytes.len(), |buffer| {
        buffer.copy_from_slice(bytes);
        Ok(())
    })?;
    py.import("numpy")?.call_method1("frombuffer", (buffer, dtype))
}

/// Makes arrays that have a byte for each tile of a world.
pub(crate) struct GridWriter {
    shape: (usize, usize),
    bytes: Vec<u8>,
}

impl GridWriter {
    pub(crate) fn new(world: &World) -> PyResult<Self> {
        // The library writes whole words. With this much room it need not grow the list, which could abort Python.
        let bytes = reserve(world.rows() * world.columns() + 64)?;
        Ok(Self { shape: (world.rows(), world.columns()), bytes })
    }

    /// An array of the bytes that `write` appends.
    pub(crate) fn array<'py>(
        &mut self,
        py: Python<'py>,
        dtype: &str,
        write: impl FnOnce(&mut Vec<u8>) + Send,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.bytes.clear();
        one_pass(py, self.shape, || write(&mut self.bytes));
        from_bytes(py, &self.bytes, dtype)?.call_method1("reshape", self.shape)
    }
}

/// An empty list with room for so many bytes, or a `MemoryError`.
pub(crate) fn reserve(bytes: usize) -> PyResult<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).map_err(out_of_memory)?;
    Ok(room)
}

/// An array's bytes, row by row.
pub(crate) fn to_bytes(array: &Bound<'_, PyAny>) -> PyResult<PyBackedBytes> {
    Ok(array.call_method0("tobytes")?.extract()?)
}
