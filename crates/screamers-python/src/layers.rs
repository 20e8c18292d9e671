//! Layers as NumPy arrays, and back.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use screamers_core::{Layer, Rules, World};

use crate::arrays::{self, GridWriter};
use crate::errors::{refused, unknown};

const LAYERS: [Layer; 4] = [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger];

pub(crate) fn to_array<'py>(py: Python<'py>, world: &World, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let layer = LAYERS.into_iter().find(|layer| layer.to_string() == name);
    let layer = layer.ok_or_else(|| unknown("a layer", name, LAYERS))?;
    GridWriter::new(world)?.array(py, "uint8", |bytes| world.write_layer(layer, bytes))
}

pub(crate) fn to_world(py: Python<'_>, given: [(Layer, Option<Bound<'_, PyAny>>); 4], rules: Rules) -> PyResult<World> {
    let mut layers = Vec::new();
    let mut first = None;
    for (layer, values) in given {
        let Some(values) = values else { continue };
        let convert = if matches!(layer, Layer::Animals | Layer::Ground) { "symbols" } else { "turns" };
        let array = arrays::helper(py, convert)?.call1((layer.to_string(), values))?;
        let shape: (usize, usize) = array.getattr("shape")?.extract()?;
        let (first_layer, first_shape) = *first.get_or_insert((layer, shape));
        if shape != first_shape {
            let message = format!("{layer} has the shape {shape:?}, but {first_layer} has {first_shape:?}");
            return Err(PyValueError::new_err(message));
        }
        layers.push((layer, arrays::to_bytes(&array)?));
    }
    let (_, (rows, columns)) = first.ok_or_else(|| PyTypeError::new_err("from_layers() needs at least one layer"))?;
    let layers: Vec<(Layer, &[u8])> = layers.iter().map(|(layer, bytes)| (*layer, &**bytes)).collect();
    py.detach(|| World::from_layers(rows, columns, rules, &layers)).map_err(refused)
}
