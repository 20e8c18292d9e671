//! Sets of positions as NumPy arrays of booleans, and back.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use screamers_core::{EventSets, PositionSet, World};

use crate::arrays::{self, GridWriter};
use crate::errors::{refused, unknown};
use crate::interrupt::one_pass;

type TakeSet = fn(&World) -> PositionSet;

const SETS: [(&str, TakeSet); 6] = [
    ("sheep", World::sheep),
    ("wolves", World::wolves),
    ("occupied", World::occupied),
    ("soil", World::soil),
    ("grass", World::grass),
    ("carcasses", World::carcasses),
];

pub(crate) fn named<'py>(py: Python<'py>, world: &World, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let found = SETS.into_iter().find(|&(known, _)| known == name);
    let (_, take) = found.ok_or_else(|| unknown("a mask", name, SETS.map(|(known, _)| known)))?;
    GridWriter::new(world)?.array(py, "bool", |bytes| take(world).write_mask(bytes))
}

/// Plays a turn, and returns a mask for each kind of event.
pub(crate) fn tick<'py>(py: Python<'py>, world: &mut World) -> PyResult<Bound<'py, PyDict>> {
    let mut writer = GridWriter::new(world)?;
    let EventSets { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew, .. } =
        one_pass(py, (world.rows(), world.columns()), || world.tick_with_sets());
    let masks = PyDict::new(py);
    for (name, set) in [
        ("sheep_eaten", sheep_eaten),
        ("grass_eaten", grass_eaten),
        ("wolf_starved", wolf_starved),
        ("sheep_starved", sheep_starved),
        ("grass_grew", grass_grew),
    ] {
        masks.set_item(name, writer.array(py, "bool", |bytes| set.write_mask(bytes))?)?;
    }
    Ok(masks)
}

pub(crate) fn to_set(mask: &Bound<'_, PyAny>, shape @ (rows, columns): (usize, usize)) -> PyResult<PositionSet> {
    let py = mask.py();
    let bytes = arrays::to_bytes(&arrays::helper(py, "mask")?.call1((mask, shape))?)?;
    one_pass(py, shape, || PositionSet::from_mask(rows, columns, &bytes)).map_err(refused)
}
