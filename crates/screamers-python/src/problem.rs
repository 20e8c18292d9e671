//! `screamers.read_problem`

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use screamers_core::Reading;

use crate::files::read_file;
use crate::rules::Rules;
use crate::values::class;
use crate::world::World;

/// Reads a file that has the contest's header, `turns rows columns`, and returns a `Problem`.
///
/// It accepts the same forms of a grid as `World.read`.
#[pyfunction]
#[pyo3(signature = (path, *, rules = None))]
pub(crate) fn read_problem(py: Python<'_>, path: PathBuf, rules: Option<Rules>) -> PyResult<Bound<'_, PyAny>> {
    let Reading { turns: Some(turns), world, .. } = read_file(py, &path, rules)? else {
        return Err(PyValueError::new_err(format!("{path:?} has no header `turns rows columns`: use World.read")));
    };
    class!(py, "Problem")?.call1((turns, World(world)))
}
