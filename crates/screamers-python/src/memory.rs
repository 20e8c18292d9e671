//! Raising `MemoryError` before work that might not fit, because Rust aborts the process when an allocation fails.

use std::hint::black_box;

use pyo3::prelude::*;
use screamers_core::World;

use crate::errors::out_of_memory;

/// The memory of one set. It is the unit in which [`check_sets`] counts.
pub(crate) const SET: usize = 1;
/// The memory of an array with a byte for each tile.
pub(crate) const ARRAY: usize = 8 * SET;

/// Less memory than this is not checked, because the check would cost as much as the work.
const SMALLEST_CHECKED: usize = 4096;
/// A check asks for extra memory, up to this much, to cover the allocator's rounding and a result's Python objects.
const MAX_SLACK: usize = 2 << 20;

/// Returns an empty vector with room for `length` items.
pub(crate) fn reserve<T>(length: usize) -> PyResult<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(length).map_err(out_of_memory)?;
    Ok(room)
}

/// Reserves and releases the peak memory of the work that follows, so that the work either fits or never starts.
/// Another thread may take the memory in between. Closing that gap would need a fallible version of every call.
pub(crate) fn check(bytes: usize) -> PyResult<()> {
    if bytes >= SMALLEST_CHECKED {
        // Without `black_box`, the compiler removes an allocation that is never used.
        black_box(reserve::<u8>(bytes.saturating_add(bytes.min(MAX_SLACK)))?);
    }
    Ok(())
}

/// Calls [`check`] with the memory that the given number of `sets` takes on a grid of this shape.
pub(crate) fn check_sets((rows, columns): (usize, usize), sets: usize) -> PyResult<()> {
    // The library pads each row of a set, and this is an upper bound on the padded length.
    let row_bits = columns.next_multiple_of(256).min(4 * columns);
    check((rows * row_bits / 8).saturating_mul(sets))
}

/// Calls [`check`] with the memory for drawing one frame: a byte for each pixel, and twice as much for the encoder's
/// growing output.
pub(crate) fn check_picture(world: &World, tile_size: Option<usize>) -> PyResult<()> {
    /// A picture of the default size has fewer pixels than this.
    const DEFAULT_PIXELS: usize = 1200 * 1200;
    /// The library refuses a larger picture before it allocates anything.
    const MAX_PIXELS: usize = 100_000_000;
    let pixels = tile_size.map_or(DEFAULT_PIXELS, |side| (world.rows() * world.columns()).saturating_mul(side * side));
    check(3 * pixels.min(MAX_PIXELS))
}
