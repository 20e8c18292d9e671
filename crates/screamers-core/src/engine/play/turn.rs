//! One turn of a whole world.
//!
//! An animal is a [counter](crate::engine::simd::counter) of the turns that it has left, with a plane for each binary
//! digit. It moves when its bit moves in all of those planes. Sheep and wolves have a field each, so one of each can
//! arrive on the same tile, and the kernel then leaves only the wolf.
//!
//! Wolves move by a shift of one bit. How the sheep move depends on the [layout](crate::engine::storage::layout). In a
//! narrow world, they are shifted by the bits of a row. In a wide world they stay where they are in memory, and their
//! *drift* grows by one, which pairs each row of the other fields with another stored row of sheep:
//!
//! ```text
//!     row of the world          0  1  2  3
//!     stored row of sheep       0  1  2  3     drift 0
//!                               3  0  1  2     drift 1, a turn later
//! ```

use super::dispatch;
use super::events::EventSink;
use super::kernel_loop::{Arrival, WideRows};
use crate::engine::storage::planes::Planes;

pub(crate) fn tick(planes: &mut Planes, sink: Option<&mut EventSink>) {
    if planes.layout.is_wide() {
        tick_wide(planes, sink);
    } else {
        let (layout, mut strips) = planes.strips();
        dispatch::play(layout, &mut strips, Arrival::Narrow, sink);
    }
}

#[inline(never)]
fn tick_wide(planes: &mut Planes, mut sink: Option<&mut EventSink>) {
    let rows = planes.rows();
    let drift = if planes.drift + 1 == rows { 0 } else { planes.drift + 1 };
    planes.drift = drift;
    let (layout, mut strips) = planes.strips();
    // The sheep that are stored last have drifted round the edge, so they arrive on the first rows.
    let wrapped = WideRows { first: 0, first_of_sheep: rows - drift, count: drift };
    let others = WideRows { first: drift, first_of_sheep: 0, count: rows - drift };
    dispatch::play(layout, &mut strips, Arrival::Wide(wrapped), sink.as_deref_mut());
    dispatch::play(layout, &mut strips, Arrival::Wide(others), sink);
}
