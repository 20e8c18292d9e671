//! Converts worlds to and from snapshots, the form in which they pass between the page and its workers.

use screamers_core::{Reader, World};

pub(crate) fn write(world: &World) -> Vec<u8> {
    world.snapshot().into_bytes()
}

pub(crate) fn read(snapshot: &[u8]) -> Result<World, String> {
    Ok(Reader::new().read(snapshot).map_err(|error| error.to_string())?.world)
}
