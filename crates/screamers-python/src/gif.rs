//! `screamers.gif`

use std::hash::{BuildHasher, RandomState};

use pyo3::prelude::*;
use screamers_view::Animation;

use crate::arguments::{Number, tile_pixels};
use crate::buffer::Buffer;
use crate::errors::{value_error, write_error};
use crate::memory;
use crate::values::class;
use crate::world::World;

/// Draws a frame for each world of an iterable, and returns the bytes of a GIF file, which Jupyter plays.
///
/// A world is drawn as it arrives, so a generator can yield the same world after each turn. To collect the frames in
/// a list, append `world.copy()`. The worlds must all have the same size, and there can be up to 100,000. `fps` is the
/// number of frames a second, from 0.01 to 50. `tile_size` is as for `World.png`.
#[pyfunction]
#[pyo3(signature = (worlds, *, fps = 4.0, tile_size = None))]
pub(crate) fn gif<'py>(worlds: &Bound<'py, PyAny>, fps: f64, tile_size: Option<Number>) -> PyResult<Bound<'py, PyAny>> {
    let py = worlds.py();
    let tile_size = tile_pixels(tile_size)?;
    let is_collection = worlds.len().is_ok();
    let hasher = RandomState::new();
    // For a collection, this holds the address of each frame's world, and a hash of the state that was drawn.
    let mut frames = Vec::new();
    let mut file = Buffer::default();
    let mut animation = Animation::new(&mut file).fps(fps).tile_size(tile_size);
    for world in worlds.try_iter()? {
        // Python does not look for Ctrl-C while an iterator that is written in C runs.
        py.check_signals()?;
        let object = world?.cast_into::<World>()?;
        // The world is borrowed for one frame only, because the iterable may go on to change it.
        let world = &object.try_borrow()?.0;
        memory::check_picture(world, tile_size)?;
        py.detach(|| animation.add(world)).map_err(write_error)?;
        if is_collection {
            frames.push((object.as_ptr(), hasher.hash_one(world)));
        }
    }
    // A user who appends one world after each turn gets a list that holds only its last state. The states are compared
    // too, because an iterable with a length may still be lazy, as a progress bar around a generator is.
    let last_two_are_equal = matches!(frames[..], [.., before, last] if before == last);
    if last_two_are_equal && frames[1..].iter().all(|frame| *frame == frames[1]) {
        return Err(value_error(
            "every item after the first is the same World: collect world.copy(), or pass a generator",
        ));
    }
    animation.finish().map_err(write_error)?;
    class!(py, "Gif")?.call1((file.into_bytes(py)?,))
}
