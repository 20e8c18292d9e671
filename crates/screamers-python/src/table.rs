//! Rows gathered into the columns that `pandas.DataFrame` takes.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use screamers_view::Cell;

use crate::arrays::{self, reserve};

/// The most runs of a sweep, and the most steps of a history. A system that overcommits would grant any amount of
/// memory at the start, and kill the interpreter hours later.
pub(crate) const MAX_ROWS: u64 = 10_000_000;

pub(crate) struct Table(Vec<Column>);

struct Column {
    name: &'static str,
    kind: Kind,
    values: Vec<u8>,
    /// A boolean for each cell, in a column whose cells can be empty.
    mask: Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Counts are signed where they fit, so that the difference of two can be negative.
    Signed,
    Unsigned,
    Float,
}

impl Table {
    /// Takes all its memory now, so that a table that cannot fit fails before the work and not after it.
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
        let columns = self.0.into_iter().map(|column| Ok((column.name, column.into_array(py)?)));
        columns.collect::<PyResult<Vec<_>>>()?.into_py_dict(py)
    }
}

impl Column {
    fn new(name: &'static str, rows: usize) -> PyResult<Self> {
        let (kind, can_be_empty) = match name {
            // Much of NumPy drops a mask, and a 0 below it would pass for a turn. NaN does not.
            "last_wolf_death" | "last_death" => (Kind::Float, true),
            // A period can be too long for a float to hold, and is never 0.
            "period_laps" => (Kind::Signed, true),
            _ => (Kind::Signed, false),
        };
        let values = reserve(rows.saturating_mul(size_of::<u64>()))?;
        Ok(Self { name, kind, values, mask: can_be_empty.then(|| reserve(rows)).transpose()? })
    }

    fn push(&mut self, cell: Cell) {
        let bytes = match cell {
            Cell::Share(share) => {
                self.kind = Kind::Float;
                share.to_ne_bytes()
            }
            Cell::Count(count) if self.kind == Kind::Float => {
                count.map_or(f64::NAN, |count| count as f64).to_ne_bytes()
            }
            Cell::Count(count) => {
                if count > Some(i64::MAX as u64) {
                    self.kind = Kind::Unsigned;
                }
                count.unwrap_or(0).to_ne_bytes()
            }
        };
        self.values.extend(bytes);
        if let Some(mask) = &mut self.mask {
            mask.push(u8::from(cell == Cell::Count(None)));
        }
    }

    fn into_array(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let dtype = match self.kind {
            Kind::Signed => "int64",
            Kind::Unsigned => "uint64",
            Kind::Float => "float64",
        };
        let values = arrays::from_bytes(py, &self.values, dtype)?;
        let Some(mask) = self.mask else { return Ok(values) };
        let masked =
            py.import("numpy.ma")?.call_method1("masked_array", (values, arrays::from_bytes(py, &mask, "bool")?))?;
        // Otherwise `filled` would make up a number.
        masked.setattr("fill_value", if self.kind == Kind::Float { f64::NAN } else { 0.0 })?;
        Ok(masked)
    }
}
