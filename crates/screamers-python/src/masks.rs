//! The calls of `World` that return NumPy arrays of booleans in place of sets.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use screamers_core::{PositionSet, World};

use crate::arguments::choice;
use crate::arrays::{Grid, booleans, grids};
use crate::memory::{ARRAY, SET};
use crate::position_set::{EVENT_NAMES, tick_with_sets};

type TakeSet = fn(&World) -> PositionSet;

const SETS: [(&str, TakeSet); 6] = [
    ("sheep", World::sheep),
    ("wolves", World::wolves),
    ("occupied", World::occupied),
    ("soil", World::soil),
    ("grass", World::grass),
    ("carcasses", World::carcasses),
];

pub(crate) fn named<'py>(py: Python<'py>, world: &World, name: &str) -> PyResult<Grid<'py, bool>> {
    let take = choice("a mask", name, SETS)?;
    let shape = (world.rows(), world.columns());
    let [mask] = grids(py, shape, SET + 2 * ARRAY, || [booleans(&take(world))])?;
    Ok(mask)
}

/// Plays a turn, and returns a mask for each kind of event.
pub(crate) fn tick<'py>(py: Python<'py>, world: &mut World) -> PyResult<Bound<'py, PyDict>> {
    let shape = (world.rows(), world.columns());
    let masks = grids(py, shape, 5 * SET + 6 * ARRAY, || tick_with_sets(world).map(|set| booleans(&set)))?;
    EVENT_NAMES.into_iter().zip(masks).into_py_dict(py)
}
