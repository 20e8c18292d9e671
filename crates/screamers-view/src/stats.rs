//! The census of a run as CSV.

use std::io::{self, Write};

use screamers_core::{Census, World};

use super::stream::Flusher;
use super::{Chart, Frames};

/// Runs the world and writes a header, then a row for each frame. `progress` is told the turns done so far.
///
/// The rows also go into the chart, if there is one. It is then finished even if the table's reader leaves early.
pub fn write_stats(
    world: World,
    frames: Frames,
    mut out: impl Write,
    mut chart: Option<&mut Chart>,
    progress: impl FnMut(u64),
) -> io::Result<()> {
    let (mut flusher, mut has_reader) = (Flusher::new(), true);
    writeln!(out, "turn,sheep,wolves,soil,grass,carcass")?;
    frames.visit(world, progress, |world| {
        let (turn, census) = (world.turn(), world.census());
        if let Some(chart) = &mut chart {
            chart.record(turn, &census);
        }
        if has_reader {
            let Census { sheep, wolves, soil, grass, carcass, .. } = census;
            let written = writeln!(out, "{turn},{sheep},{wolves},{soil},{grass},{carcass}");
            match written.and_then(|()| flusher.before(world, frames.every.get(), &mut out)) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe && chart.is_some() => has_reader = false,
                other => other?,
            }
        }
        Ok(())
    })
}
