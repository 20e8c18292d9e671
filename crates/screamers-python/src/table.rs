//! Gathering rows into the columns that `pandas.DataFrame` takes.

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{helper, import_numpy};
use crate::memory::reserve;

/// The limit on the runs of a sweep and on the steps of a history. Reserving the table is not enough, because a system
/// that overcommits would grant any amount of memory at the start, and kill the interpreter hours later.
pub(crate) const MAX_ROWS: u64 = 10_000_000;

/// Named columns of 64-bit cells. A column whose name ends in `_share` holds the bits of floats, and any other holds
/// counts. An empty cell is stored as 0, which is never a value in the columns that can have one.
pub(crate) struct Table(Vec<(&'static str, Vec<u64>)>);

impl Table {
    /// Reserves the memory of all cells, so that a table that cannot fit fails before the work and not after it.
    pub(crate) fn new(names: &[&'static str], rows: usize) -> PyResult<Self> {
        names.iter().map(|&name| Ok((name, reserve(rows)?))).collect::<PyResult<_>>().map(Self)
    }

    pub(crate) fn push(&mut self, row: impl IntoIterator<Item = u64>) {
        self.0.iter_mut().zip(row).for_each(|((_, column), cell)| column.push(cell));
    }

    pub(crate) fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        import_numpy(py)?;
        let columns = PyDict::new(py);
        for (name, cells) in self.0 {
            let dtype = match name.ends_with("_share") {
                true => "float64",
                // Counts are signed where they fit, so that the difference of two can be negative.
                false if cells.iter().all(|&count| i64::try_from(count).is_ok()) => "int64",
                false => "uint64",
            };
            let array = cells.into_pyarray(py).call_method1("view", (dtype,))?;
            let array = match name {
                // Many NumPy functions ignore a mask. A masked 0 would then be mistaken for a turn, but NaN cannot be.
                "last_wolf_death" | "last_death" => helper(py, "mask_zeros")?.call1((array, f64::NAN))?,
                // A period stays an integer, because it can be too long for a float to hold.
                "period_laps" => helper(py, "mask_zeros")?.call1((array, 0))?,
                _ => array,
            };
            columns.set_item(name, array)?;
        }
        Ok(columns)
    }
}
