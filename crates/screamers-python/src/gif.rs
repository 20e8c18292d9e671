//! `screamers.gif`

use std::io;

use pyo3::prelude::*;
use pyo3::types::PyList;
use screamers_view::Animation;

use crate::arguments::{Number, tile_pixels};
use crate::buffer::Buffer;
use crate::errors::value_error;
use crate::values::class;
use crate::world::World;

/// Draws a frame for each world of an iterable, and returns the bytes of a GIF file, which Jupyter plays.
///
/// A world is drawn as it arrives and is not kept, so a generator can yield the same world after each turn. The worlds
/// have one size, and there can be 100,000. `fps` is from 0.01 to 50, and `tile_size` is as for `World.png`.
#[pyfunction]
#[pyo3(signature = (worlds, *, fps = 4.0, tile_size = None))]
pub(crate) fn gif<'py>(worlds: &Bound<'py, PyAny>, fps: f64, tile_size: Option<Number>) -> PyResult<Bound<'py, PyAny>> {
    let py = worlds.py();
    let tile_size = tile_pixels(tile_size)?;
    check_not_one_world_repeated(worlds)?;
    let mut file = Buffer::default();
    let mut animation = Animation::new(&mut file).fps(fps).tile_size(tile_size);
    for world in worlds.try_iter()? {
        // An iterator that is written in C runs no signal handlers.
        py.check_signals()?;
        // The world is borrowed for one frame only, because the iterable may go on to change it.
        let world = world?;
        let world = &world.cast::<World>()?.try_borrow()?.0;
        py.detach(|| animation.add(world)).map_err(picture_error)?;
    }
    animation.finish().map_err(picture_error)?;
    class(py, "Gif")?.call1((file.into_bytes(py)?,))
}

/// A list that collected one world after each turn holds only its last state.
fn check_not_one_world_repeated(worlds: &Bound<'_, PyAny>) -> PyResult<()> {
    let Ok(list) = worlds.cast::<PyList>() else { return Ok(()) };
    if list.len() > 1 && list.iter().zip(list.iter().skip(1)).all(|(one, next)| one.is(next)) {
        return Err(value_error("every item of the list is the same World: collect world.copy(), or pass a generator"));
    }
    Ok(())
}

/// Makes an impossible picture a `ValueError`. Any other error keeps its usual class, such as `MemoryError`.
fn picture_error(error: io::Error) -> PyErr {
    match error.kind() {
        io::ErrorKind::InvalidInput => value_error(error),
        _ => error.into(),
    }
}
