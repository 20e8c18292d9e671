//! Making a world from the arrays of its layers.

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use screamers_core::{Layer, Rules, World};

use crate::arrays;
use crate::errors::size_error;

pub(crate) fn to_world(py: Python<'_>, given: [(Layer, Option<Bound<'_, PyAny>>); 4], rules: Rules) -> PyResult<World> {
    let mut layers = Vec::new();
    let mut first = None;
    for (layer, values) in given {
        let Some(values) = values else { continue };
        let array: PyReadonlyArray2<u8> = arrays::helper(py, "layer")?.call1((layer.to_string(), values))?.extract()?;
        let shape = (array.shape()[0], array.shape()[1]);
        let (first_layer, first_shape) = *first.get_or_insert((layer, shape));
        if shape != first_shape {
            let message = format!("{layer} has the shape {shape:?}, but {first_layer} has {first_shape:?}");
            return Err(PyValueError::new_err(message));
        }
        layers.push((layer, array));
    }
    let (_, (rows, columns)) = first.ok_or_else(|| PyTypeError::new_err("from_layers() needs at least one layer"))?;
    let layers: Vec<_> =
        layers.iter().map(|(layer, array)| Ok((*layer, array.as_slice()?))).collect::<PyResult<_>>()?;
    py.detach(|| World::from_layers(rows, columns, rules, &layers)).map_err(size_error)
}
