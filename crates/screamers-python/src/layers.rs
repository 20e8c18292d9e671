//! Layers as NumPy arrays, and back.
//!
//! NumPy is reached through Python, not through its C interface, so the wheel depends on no version of that.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use screamers_core::{Layer, Rules, World};

use crate::errors::{out_of_memory, refused, unknown};
use crate::table::array;

const LAYERS: [Layer; 4] = [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger];

pub(crate) fn to_array<'py>(py: Python<'py>, world: &World, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let layer = LAYERS.into_iter().find(|layer| layer.to_string() == name);
    let (layer, mut bytes) = (layer.ok_or_else(|| unknown("a layer", name, LAYERS))?, Vec::new());
    // With this much room the library allocates nothing, so it cannot abort the interpreter.
    bytes.try_reserve_exact(world.rows() * world.columns() + 64).map_err(out_of_memory)?;
    py.detach(|| world.write_layer(layer, &mut bytes));
    array(py, &bytes, "uint8")?.call_method1("reshape", (world.rows(), world.columns()))
}

/// `arrays` are in the order of [`LAYERS`].
pub(crate) fn to_world(py: Python<'_>, arrays: [Option<Bound<'_, PyAny>>; 4], rules: Rules) -> PyResult<World> {
    let (mut layers, mut size) = (Vec::new(), None);
    for (layer, array) in LAYERS.into_iter().zip(arrays) {
        let Some(array) = array else { continue };
        let (shape, bytes) = to_bytes(layer, &array)?;
        let (first, size) = *size.get_or_insert((layer, shape));
        if shape != size {
            return Err(PyValueError::new_err(format!("{layer} has the shape {shape:?}, but {first} has {size:?}")));
        }
        layers.push((layer, bytes));
    }
    let (_, (rows, columns)) = size.ok_or_else(|| PyTypeError::new_err("from_layers() needs at least one layer"))?;
    let layers: Vec<(Layer, &[u8])> = layers.iter().map(|(layer, bytes)| (*layer, &**bytes)).collect();
    py.detach(|| World::from_layers(rows, columns, rules, &layers)).map_err(refused)
}

fn to_bytes(layer: Layer, array: &Bound<'_, PyAny>) -> PyResult<((usize, usize), PyBackedBytes)> {
    let numpy = array.py().import("numpy")?;
    let mut array = numpy.call_method1("asarray", (array,))?;
    // pandas keeps text and nullable integers as objects. From a list, NumPy finds their type.
    if matches!(array.getattr("dtype")?.getattr("kind")?.extract()?, 'O' | 'T') {
        array = numpy.call_method1("asarray", (array.call_method0("tolist")?,))?;
    }
    let (shape, dtype) = (array.getattr("shape")?, array.getattr("dtype")?);
    let Ok(shape) = shape.extract() else {
        return Err(PyValueError::new_err(format!("{layer} must have rows and columns, but its shape is {shape}")));
    };
    let narrow = match dtype.getattr("kind")?.extract()? {
        'i' | 'u' => "uint8",
        'S' | 'U' => "S1",
        _ => return Err(PyTypeError::new_err(format!("{layer} must hold integers or characters, not {dtype}"))),
    };
    // NumPy would cut what does not fit without a word.
    let bytes = array.call_method1("astype", (narrow,))?;
    let comparable = if narrow == "S1" { bytes.call_method1("astype", (dtype,))? } else { bytes.clone() };
    if !numpy.call_method1("array_equal", (comparable, array))?.is_truthy()? {
        return Err(PyValueError::new_err(format!("{layer} must hold numbers from 0 to 255, or single characters")));
    }
    Ok((shape, bytes.call_method0("tobytes")?.extract()?))
}
