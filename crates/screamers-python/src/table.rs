//! Gathering rows into the columns that `pandas.DataFrame` takes.

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use screamers_view::Cell;

use crate::arrays::import_numpy;
use crate::memory::reserve;

/// The most runs of a sweep, and the most steps of a history. A system that overcommits would grant any amount of
/// memory at the start, and kill the interpreter hours later.
pub(crate) const MAX_ROWS: u64 = 10_000_000;

pub(crate) struct Table(Vec<Column>);

struct Column {
    name: &'static str,
    kind: Kind,
    /// The bits of each cell, which NumPy reads as the column's `kind`.
    values: Vec<u64>,
    /// Which cells are empty, in a column that can have such cells.
    mask: Option<Vec<bool>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Counts are signed where they fit, so that the difference of two can be negative.
    Signed,
    Unsigned,
    Float,
}

impl Table {
    /// Reserves all of the table's memory, so that a table that cannot fit fails before the work and not after it.
    pub(crate) fn new(names: &[&'static str], rows: usize) -> PyResult<Self> {
        names.iter().map(|name| Column::new(name, rows)).collect::<PyResult<_>>().map(Self)
    }

    pub(crate) fn push(&mut self, row: &[Cell]) {
        self.0.iter_mut().zip(row).for_each(|(column, &cell)| column.push(cell));
    }

    pub(crate) fn push_counts<const N: usize>(&mut self, row: [u64; N]) {
        self.push(&row.map(|count| Cell::Count(Some(count))));
    }

    pub(crate) fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        import_numpy(py)?;
        let columns = self.0.into_iter().map(|column| Ok((column.name, column.into_array(py)?)));
        columns.collect::<PyResult<Vec<_>>>()?.into_py_dict(py)
    }
}

impl Column {
    fn new(name: &'static str, rows: usize) -> PyResult<Self> {
        let (kind, can_be_empty) = match name {
            // Many NumPy functions ignore a mask. A masked 0 would then be mistaken for a turn, but NaN cannot be.
            "last_wolf_death" | "last_death" => (Kind::Float, true),
            // A period can be too long for a float to hold, and is never 0.
            "period_laps" => (Kind::Signed, true),
            _ => (Kind::Signed, false),
        };
        let values = reserve(rows)?;
        Ok(Self { name, kind, values, mask: can_be_empty.then(|| reserve(rows)).transpose()? })
    }

    fn push(&mut self, cell: Cell) {
        let bits = match cell {
            Cell::Share(share) => {
                self.kind = Kind::Float;
                share.to_bits()
            }
            Cell::Count(count) if self.kind == Kind::Float => count.map_or(f64::NAN, |count| count as f64).to_bits(),
            Cell::Count(count) => {
                if count > Some(i64::MAX as u64) {
                    self.kind = Kind::Unsigned;
                }
                count.unwrap_or(0)
            }
        };
        self.values.push(bits);
        if let Some(mask) = &mut self.mask {
            mask.push(cell == Cell::Count(None));
        }
    }

    fn into_array(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let dtype = match self.kind {
            Kind::Signed => "int64",
            Kind::Unsigned => "uint64",
            Kind::Float => "float64",
        };
        let values = self.values.into_pyarray(py).call_method1("view", (dtype,))?;
        let Some(mask) = self.mask else { return Ok(values) };
        let masked = py.import("numpy.ma")?.call_method1("masked_array", (values, mask.into_pyarray(py)))?;
        // Otherwise `filled` would make up a number.
        masked.setattr("fill_value", if self.kind == Kind::Float { f64::NAN } else { 0.0 })?;
        Ok(masked)
    }
}
