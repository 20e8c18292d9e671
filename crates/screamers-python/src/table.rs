//! Rows gathered into the columns that `pandas.DataFrame` takes.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyByteArray, PyDict};
use screamers_view::Cell;

use crate::errors::out_of_memory;

/// The columns that can have empty cells. They are masked arrays, which keep large counts exact where NaN would not.
const OPTIONAL: [&str; 3] = ["last_wolf_death", "last_death", "period_laps"];

pub(crate) struct Table(Vec<Column>);

struct Column {
    name: &'static str,
    dtype: &'static str,
    values: Vec<u8>,
    mask: Option<Vec<u8>>,
}

impl Table {
    /// Takes all its memory now, so that a table that cannot fit fails before the work and not after it.
    pub(crate) fn new(names: &[&'static str], rows: u64) -> PyResult<Self> {
        let room = |bytes_a_row: usize| {
            let mut bytes = Vec::new();
            let length = usize::try_from(rows).unwrap_or(usize::MAX).saturating_mul(bytes_a_row);
            bytes.try_reserve_exact(length).map(|()| bytes).map_err(out_of_memory)
        };
        let column = |&name| {
            let mask = OPTIONAL.contains(&name).then(|| room(1)).transpose()?;
            Ok(Column { name, dtype: "int64", values: room(8)?, mask })
        };
        names.iter().map(column).collect::<PyResult<_>>().map(Self)
    }

    pub(crate) fn push(&mut self, row: &[Cell]) {
        for (column, &cell) in self.0.iter_mut().zip(row) {
            let bytes = match cell {
                Cell::Share(share) => {
                    column.dtype = "float64";
                    share.to_ne_bytes()
                }
                Cell::Count(count) => {
                    // Signed where they fit, so that the difference of two counts can be negative.
                    if count > Some(i64::MAX as u64) {
                        column.dtype = "uint64";
                    }
                    count.unwrap_or(0).to_ne_bytes()
                }
            };
            column.values.extend(bytes);
            column.mask.iter_mut().for_each(|mask| mask.push(u8::from(cell == Cell::Count(None))));
        }
    }

    pub(crate) fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let columns = self.0.into_iter().map(|Column { name, dtype, values, mask }| {
            let values = array(py, &values, dtype)?;
            let Some(mask) = mask else { return Ok((name, values)) };
            Ok((name, py.import("numpy.ma")?.call_method1("masked_array", (values, array(py, &mask, "bool")?))?))
        });
        columns.collect::<PyResult<Vec<_>>>()?.into_py_dict(py)
    }
}

/// A flat, writable NumPy array that holds a copy of `bytes`.
pub(crate) fn array<'py>(py: Python<'py>, bytes: &[u8], dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    // `PyByteArray::new` would panic where this raises `MemoryError`.
    let buffer = PyByteArray::new_with(py, bytes.len(), |buffer| {
        buffer.copy_from_slice(bytes);
        Ok(())
    })?;
    py.import("numpy")?.call_method1("frombuffer", (buffer, dtype))
}
