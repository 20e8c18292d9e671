//! Python's numbers as ours.
//!
//! Whole numbers arrive as `i128`, so that one out of range is a `ValueError` that names the argument, and not an
//! `OverflowError` about C types.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use screamers_core::{Position, World};

pub(crate) fn whole<T>(name: &str, value: i128, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be from {} to {}, not {value}", range.start(), range.end()))
    })
}

pub(crate) fn count(name: &str, value: i128) -> PyResult<u64> {
    whole(name, value, 0..=u64::MAX)
}

pub(crate) fn duration(name: &str, value: i128) -> PyResult<u8> {
    whole(name, value, 1..=u8::MAX)
}

/// A share of the tiles. It is checked alone, since the library's message would also name a default.
pub(crate) fn share(name: &str, value: f64) -> PyResult<f64> {
    // The library forgives this much rounding too.
    if (0.0..=1.0 + 1e-12).contains(&value) {
        return Ok(value);
    }
    // Dividing by 100 would turn 1.1 into 0.011000000000000001.
    let hint = match format!("{value}e-2").parse::<f64>() {
        Ok(share) if (0.0..=1.0).contains(&share) => format!(": write {value}% as {share}"),
        _ => String::new(),
    };
    Err(PyValueError::new_err(format!("{name} must be a share from 0 to 1, not {value}{hint}")))
}

/// Rows or columns. The library checks the size, since its message says more than a range would.
pub(crate) fn side(name: &str, value: i128) -> PyResult<usize> {
    match value {
        ..0 => whole(name, value, 1..=World::MAX_SIDE),
        _ => Ok(value.try_into().unwrap_or(usize::MAX)),
    }
}

/// A place on the grid. Negative numbers do not count from the end.
pub(crate) fn position(world: &World, row: i128, column: i128) -> PyResult<Position> {
    let (rows, columns) = (world.rows(), world.columns());
    if (0..rows as i128).contains(&row) && (0..columns as i128).contains(&column) {
        return Ok(Position::new(row as usize, column as usize));
    }
    Err(PyIndexError::new_err(format!("row {row}, column {column} is outside the grid of {rows} by {columns}")))
}
