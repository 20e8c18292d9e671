//! Converting and checking the arguments that Python passes. Every error names its argument.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};
use screamers_core::{Direction, Position, World};

use crate::arrays;
use crate::errors::unknown;

/// The directions under their names in Python, in the order of [`Direction::ALL`].
pub(crate) const DIRECTIONS: [(&str, Direction); 4] =
    [("north", Direction::North), ("east", Direction::East), ("south", Direction::South), ("west", Direction::West)];
/// A row of a data frame stores its integers as floats. A seed of this many bits stays exact there, even after a sweep
/// has counted up from it.
const FRESH_SEED_BITS: u32 = 52;

/// From this value on, neighbouring whole numbers share a float, so a float that large may have been rounded.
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
        // This is the usual case, and several times faster than extracting an `i128`.
        if let Ok(small) = value.extract::<i64>() {
            return Ok(Self::Integer(small.into()));
        }
        // Extracting an `i128` shifts the value, which NumPy 1 cannot do with a `uint64`. So it becomes an `int` first.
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
        Number::Huge => {
            Err(PyValueError::new_err(format!("{name} is too large: the limit for any count is 2**64 - 1")))
        }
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

/// Returns the given seed, or a fresh one from the operating system for `None`.
pub(crate) fn seed(py: Python<'_>, seed: Option<Number>) -> PyResult<u64> {
    match seed {
        Some(seed) => count("seed", seed),
        None => py.import("secrets")?.call_method1("randbits", (FRESH_SEED_BITS,))?.extract(),
    }
}

/// Returns the value that has `name` among the `choices`. `what` starts the error message, as in "a layer".
pub(crate) fn choice<T: Copy, const N: usize>(what: &str, name: &str, choices: [(&str, T); N]) -> PyResult<T> {
    let found = choices.into_iter().find_map(|(known, value)| (known == name).then_some(value));
    found.ok_or_else(|| unknown(what, name, choices.map(|(known, _)| known)))
}

pub(crate) fn direction(name: &str) -> PyResult<Direction> {
    choice("a direction", name, DIRECTIONS)
}

/// Converts a number of turns that a rule or a timer lasts. `Rules` calls it from Python.
#[pyfunction]
pub(crate) fn duration(name: &str, value: Number) -> PyResult<u8> {
    whole(name, value, 1..=u8::MAX)
}

pub(crate) fn tile_pixels(tile_size: Option<Number>) -> PyResult<Option<usize>> {
    tile_size.map(|side| whole("tile_size", side, 1..=255)).transpose()
}

/// Converts a share from 0 to 1. It is checked here, because the library's message would also name the other share,
/// which the caller may not have given.
pub(crate) fn share(name: &str, value: &Bound<'_, PyAny>) -> PyResult<f64> {
    let value: f64 = match value.cast::<PyFloat>() {
        Ok(float) => float.value(),
        Err(_) => arrays::helper(value.py(), "widened")?.call1((value,))?.extract()?,
    };
    // A sum of floats may exceed 1 by a rounding error, which the library tolerates too.
    if (0.0..=1.0 + 1e-12).contains(&value) {
        return Ok(value.min(1.0));
    }
    // The value may be a percentage. It is scaled as text, because dividing by 100 would turn
    // 1.1 into 0.011000000000000001.
    let hint = match format!("{value}e-2").parse::<f64>() {
        Ok(share) if (0.0..=1.0).contains(&share) => format!(": write {value}% as {share}"),
        _ => String::new(),
    };
    Err(PyValueError::new_err(format!("{name} must be a share from 0 to 1, not {value}{hint}")))
}

/// Converts a number of rows or columns. The library checks the limits, because its messages explain them.
pub(crate) fn side(name: &str, value: Number) -> PyResult<usize> {
    match integer(name, value)? {
        ..0 => whole(name, value, 1..=World::MAX_SIDE),
        side => Ok(side.try_into().unwrap_or(usize::MAX)),
    }
}

/// Converts a position on the grid. Negative numbers do not count from the end.
pub(crate) fn position(world: &World, row: Number, column: Number) -> PyResult<Position> {
    let (row, column) = (integer("row", row)?, integer("column", column)?);
    let (rows, columns) = (world.rows(), world.columns());
    if (0..rows as i128).contains(&row) && (0..columns as i128).contains(&column) {
        return Ok(Position::new(row as usize, column as usize));
    }
    Err(PyIndexError::new_err(format!("row {row}, column {column} is outside the grid of {rows} by {columns}")))
}
