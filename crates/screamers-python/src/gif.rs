//! `screamers.gif`

use std::hash::{BuildHasher, RandomState};
use std::io;

use pyo3::prelude::*;
use screamers_view::Animation;

use crate::arguments::{Number, tile_pixels};
use crate::buffer::Buffer;
use crate::errors::value_error;
use crate::memory;
use crate::values::class;
use crate::world::World;

/// Draws a frame for each world of an iterable, and returns the bytes of a GIF file, which Jupyter plays.
///
/// A world is drawn as it arrives, so a generator can yield the same world after each turn. A list needs `world.copy()`.
/// The worlds must have one size, and there can be up to 100,000. `fps` is from 0.01 to 50, and `tile_size` is
/// as for `World.png`.
#[pyfunction]
#[pyo3(signature = (worlds, *, fps = 4.0, tile_size = None))]
pub(crate) fn gif<'py>(worlds: &Bound<'py, PyAny>, fps: f64, tile_size: Option<Number>) -> PyResult<Bound<'py, PyAny>> {
    let py = worlds.py();
    let tile_size = tile_pixels(tile_size)?;
    // A generator may yield one world many times, but a collection that does is a mistake.
    let mut repeats = worlds.len().is_ok().then(Repeats::default);
    let mut file = Buffer::default();
    let mut animation = Animation::new(&mut file).fps(fps).tile_size(tile_size);
    for world in worlds.try_iter()? {
        // An iterator that is written in C runs no signal handlers.
        py.check_signals()?;
        let world = world?.cast_into::<World>()?;
        repeats.iter_mut().try_for_each(|repeats| repeats.add(&world))?;
        // The world is borrowed for one frame only, because the iterable may go on to change it.
        let world = &world.try_borrow()?.0;
        memory::check_picture(world, tile_size)?;
        py.detach(|| animation.add(world)).map_err(picture_error)?;
    }
    repeats.iter().try_for_each(Repeats::check)?;
    animation.finish().map_err(picture_error)?;
    class!(py, "Gif")?.call1((file.into_bytes(py)?,))
}

/// Detects a collection to which one world was added after each turn, so that it holds only the last state.
///
/// The items are compared as they are drawn, and by their state too. That is because an iterable with a length may still
/// be lazy, as a progress bar around a generator is.
#[derive(Default)]
struct Repeats<'py> {
    frames: usize,
    /// The last frame that differed from the one before it: its number, its world and the hash of that world's state.
    last_change: Option<(usize, Bound<'py, World>, u64)>,
    hasher: RandomState,
}

impl<'py> Repeats<'py> {
    fn add(&mut self, world: &Bound<'py, World>) -> PyResult<()> {
        // A change after the second frame settles the question.
        if !matches!(self.last_change, Some((2.., ..))) {
            let state = self.hasher.hash_one(&world.try_borrow()?.0);
            if !matches!(&self.last_change, Some((_, last, last_state)) if last.is(world) && *last_state == state) {
                self.last_change = Some((self.frames, world.clone(), state));
            }
        }
        self.frames += 1;
        Ok(())
    }

    fn check(&self) -> PyResult<()> {
        let items = match (&self.last_change, self.frames) {
            (Some((0, ..)), 2..) => "every item",
            (Some((1, ..)), 3..) => "every item after the first",
            _ => return Ok(()),
        };
        Err(value_error(format!("{items} is the same World: collect world.copy(), or pass a generator")))
    }
}

/// Makes an impossible picture a `ValueError`. Any other error keeps its usual class, such as `MemoryError`.
fn picture_error(error: io::Error) -> PyErr {
    match error.kind() {
        io::ErrorKind::InvalidInput => value_error(error),
        _ => error.into(),
    }
}
