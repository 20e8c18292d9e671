//! `screamers.sweep`

use std::num::{NonZeroU64, NonZeroUsize};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};
use screamers_core::Rules;
use screamers_view::{Cell, Parameters, Sweep};

use crate::arguments::{self, Number, count, duration, share, side, whole};
use crate::errors::{size_error, value_error, warn};
use crate::interrupt::interruptible;
use crate::memory;
use crate::table::{MAX_ROWS, Table};

type Values<'py> = Option<Bound<'py, PyAny>>;

/// Runs every combination of sizes, shares and rules on each seed, to the world's fate or for `turns` turns.
///
/// Each of the first eight arguments is a number or an iterable of numbers. They default to 20 rows by 20 columns, the
/// shares of `generate`, and the contest's rules. Seeds count up from `seed`, and `seed=None` picks a fresh first seed.
/// Combinations whose shares add up to over 1 are skipped with a warning. The runs use up to `threads` threads, by
/// default one for each core; the number of threads changes no result.
///
/// Returns a NumPy array for each column of `screamers sweep`, with an item for each run, in a dict that
/// `pandas.DataFrame` takes. Where a field of `Fate` would be None, the item is masked. There can be at most 10,000,000
/// runs.
#[pyfunction]
#[pyo3(
    signature = (
        *, rows = None, columns = None, sheep = None, wolves = None, grass = None, regrowth = None,
        sheep_starvation = None, wolf_starvation = None, seeds = Number::Integer(1), seed = Some(Number::Integer(0)),
        turns = None, threads = None,
    ),
    text_signature = "(*, rows=None, columns=None, sheep=None, wolves=None, grass=None, regrowth=None, \
        sheep_starvation=None, wolf_starvation=None, seeds=1, seed=0, turns=None, threads=None)"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn sweep<'py>(
    py: Python<'py>,
    rows: Values<'py>,
    columns: Values<'py>,
    sheep: Values<'py>,
    wolves: Values<'py>,
    grass: Values<'py>,
    regrowth: Values<'py>,
    sheep_starvation: Values<'py>,
    wolf_starvation: Values<'py>,
    seeds: Number,
    seed: Option<Number>,
    turns: Option<Number>,
    threads: Option<Number>,
) -> PyResult<Bound<'py, PyDict>> {
    let sides = |name, values| list(name, values, |value| side(name, value.extract()?));
    let durations = |name, values| list(name, values, |value| duration(name, value.extract()?));
    let shares = |name, values| list(name, values, |value| share(name, value));
    let contest = Rules::CONTEST;
    let sweep = Sweep::new(Parameters {
        rows: sides("rows", rows)?.unwrap_or(vec![Parameters::DEFAULT_SIDE]),
        columns: sides("columns", columns)?.unwrap_or(vec![Parameters::DEFAULT_SIDE]),
        sheep: shares("sheep", sheep)?,
        wolves: shares("wolves", wolves)?,
        grass: shares("grass", grass)?.unwrap_or(vec![0.0]),
        regrowth: durations("regrowth", regrowth)?.unwrap_or(vec![contest.regrowth()]),
        sheep_starvation: durations("sheep_starvation", sheep_starvation)?.unwrap_or(vec![contest.sheep_starvation()]),
        wolf_starvation: durations("wolf_starvation", wolf_starvation)?.unwrap_or(vec![contest.wolf_starvation()]),
        first_seed: arguments::seed(py, seed)?,
        seeds: NonZeroU64::try_from(whole("seeds", seeds, 1..=u64::MAX)?)?,
        turns: turns.map(|turns| count("turns", turns)).transpose()?,
    });
    let sweep = sweep.map_err(value_error)?;
    let threads = threads.map_or(Ok(usize::MAX), |threads| whole("threads", threads, 1..=usize::MAX))?;
    let threads = NonZeroUsize::try_from(threads)?;
    let runs = sweep.runs();
    if runs > MAX_ROWS {
        let hint = "the command `screamers sweep` writes any number of runs to a file";
        return Err(value_error(format!("a table of {runs} runs is too large: the limit is {MAX_ROWS}; {hint}")));
    }
    let mut table = Table::new(&sweep.columns(), runs as usize)?;
    // Masking the empty cells at the end takes less memory than two more columns.
    memory::check(2 * size_of::<u64>() * runs as usize)?;
    sweep.notes("grass=").iter().try_for_each(|note| warn(py, note))?;

    let ending = interruptible(py, |signals| {
        sweep.run(threads, |rows| {
            rows.iter().for_each(|row| table.push(row.cells.iter().map(bits)));
            signals.check()
        })
    })?;
    ending.map_err(size_error)?;
    table.into_dict(py)
}

/// Returns a cell as a [`Table`] stores it.
fn bits(cell: &Cell) -> u64 {
    match *cell {
        Cell::Share(share) => share.to_bits(),
        Cell::Count(count) => count.unwrap_or(0),
    }
}

/// Converts one number, or an iterable of numbers, to a list. `one` converts each number.
fn list<T>(name: &str, values: Values<'_>, one: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>) -> PyResult<Option<Vec<T>>> {
    let Some(values) = values else { return Ok(None) };
    if values.is_instance_of::<PyString>() || values.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err(format!("{name} must be a number or an iterable of numbers, not text")));
    }
    let convert = |value: &Bound<'_, PyAny>| {
        one(value).map_err(|error| match error.is_instance_of::<PyTypeError>(value.py()) {
            true => PyTypeError::new_err(format!("{name}: {}", error.value(value.py()))),
            false => error,
        })
    };
    // Iterating over a pandas Series turns float32 into Python's floats, whose rounding errors `share` cannot undo.
    let values = if values.hasattr("to_numpy")? { values.call_method0("to_numpy")? } else { values };
    let Ok(items) = values.try_iter() else { return Ok(Some(vec![convert(&values)?])) };
    // The iterable may be endless, so this reads only one item past the limit.
    let list = items.take(Parameters::MOST_VALUES + 1).map(|item| convert(&item?)).collect::<PyResult<Vec<_>>>()?;
    if list.len() > Parameters::MOST_VALUES {
        return Err(PyValueError::new_err(format!("{name} can have at most {} values", Parameters::MOST_VALUES)));
    }
    Ok(Some(list))
}
