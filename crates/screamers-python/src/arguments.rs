//! Python's numbers as ours. An error names the argument.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use screamers_core::{Position, World};

use crate::arrays;

/// From here on a float cannot tell a whole number from the next, so it may have been rounded.
const FIRST_INEXACT_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// An argument that should be a whole number. It may come as a float, as everything in a row of a data frame does.
#[derive(Clone, Copy)]
pub(crate) enum Number {
    Integer(i128),
    /// An integer of more than 128 bits.
    Huge,
    Float(f64),
}

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        // NumPy's integers become Python's first: under NumPy 1 a `uint64` cannot be shifted, as `i128` needs.
        let integer =
            if value.is_instance_of::<PyInt>() { Ok(value.to_owned()) } else { value.call_method0("__index__") };
        match integer {
            Ok(integer) => Ok(integer.extract().map_or(Self::Huge, Self::Integer)),
            Err(_) => value.extract().map(Self::Float),
        }
    }
}

fn integer(name: &str, value: Number) -> PyResult<i128> {
    match value {
        Number::Integer(integer) => Ok(integer),
        Number::Huge => Err(PyValueError::new_err(format!("{name} is too large: no count goes past 2**64 - 1"))),
        Number::Float(float) if float.fract() != 0.0 => {
            Err(PyValueError::new_err(format!("{name} must be a whole number, not {float:?}")))
        }
        Number::Float(float) if float.abs() >= FIRST_INEXACT_FLOAT => Err(PyValueError::new_err(format!(
            "{name} is {float:?}, which is too large for a float to hold exactly: give an int, such as 10**18"
        ))),
        Number::Float(float) => Ok(float as i128),
    }
}

pub(crate) fn whole<T>(name: &str, value: Number, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let value = integer(name, value)?;
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be from {} to {}, not {value}", range.start(), range.end()))
    })
}

pub(crate) fn count(name: &str, value: Number) -> PyResult<u64> {
    whole(name, value, 0..=u64::MAX)
}

pub(crate) fn duration(name: &str, value: Number) -> PyResult<u8> {
    whole(name, value, 1..=u8::MAX)
}

pub(crate) fn tile_pixels(tile_size: Option<Number>) -> PyResult<Option<usize>> {
    tile_size.map(|side| whole("tile_size", side, 1..=255)).transpose()
}

/// A share of the tiles. It is checked alone, since the library's message would also name a default.
pub(crate) fn share(name: &str, value: &Bound<'_, PyAny>) -> PyResult<f64> {
    let value: f64 = arrays::helper(value.py(), "widened")?.call1((value,))?.extract()?;
    // The library forgives this much rounding too.
    if (0.0..=1.0 + 1e-12).contains(&value) {
        return Ok(value.min(1.0));
    }
    // Dividing by 100 would turn 1.1 into 0.011000000000000001.
    let hint = match format!("{value}e-2").parse::<f64>() {
        Ok(share) if (0.0..=1.0).contains(&share) => format!(": write {value}% as {share}"),
        _ => String::new(),
    };
    Err(PyValueError::new_err(format!("{name} must be a share from 0 to 1, not {value}{hint}")))
}

/// Rows or columns. The library checks the size, since its message says more than a range would.
pub(crate) fn side(name: &str, value: Number) -> PyResult<usize> {
    match integer(name, value)? {
        ..0 => whole(name, value, 1..=World::MAX_SIDE),
        side => Ok(side.try_into().unwrap_or(usize::MAX)),
    }
}

/// A place on the grid. Negative numbers do not count from the end.
pub(crate) fn position(world: &World, row: Number, column: Number) -> PyResult<Position> {
    let (row, column) = (integer("row", row)?, integer("column", column)?);
    let (rows, columns) = (world.rows(), world.columns());
    if (0..rows as i128).contains(&row) && (0..columns as i128).contains(&column) {
        return Ok(Position::new(row as usize, column as usize));
    }
    Err(PyIndexError::new_err(format!("row {row}, column {column} is outside the grid of {rows} by {columns}")))
}
