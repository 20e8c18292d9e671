//! The census of a run as CSV.

use std::io::{self, Write};

use screamers_core::{Census, World};

use crate::chart::Chart;
use crate::frames::Frames;
use crate::stream::Flusher;

/// The names of a [`stats_row`].
pub const STATS_COLUMNS: [&str; 6] = ["turn", "sheep", "wolves", "soil", "grass", "carcass"];

/// The world's turn and census, in the order of [`STATS_COLUMNS`].
pub fn stats_row(world: &World) -> [u64; 6] {
    row(world.turn(), &world.census())
}

fn row(turn: u64, &Census { sheep, wolves, soil, grass, carcass, .. }: &Census) -> [u64; 6] {
    [turn, sheep as u64, wolves as u64, soil as u64, grass as u64, carcass as u64]
}

/// Runs the world and writes a header, then a row for each frame. `progress` is told the turns done so far.
///
/// The rows also go into the chart, if there is one.
pub fn write_stats(
    mut world: World,
    frames: Frames,
    mut out: impl Write,
    mut chart: Option<&mut Chart>,
    progress: impl FnMut(u64),
) -> io::Result<()> {
    let mut flusher = Flusher::new();
    writeln!(out, "{}", STATS_COLUMNS.join(","))?;
    frames.visit(&mut world, progress, |world| {
        let census = world.census();
        if let Some(chart) = &mut chart {
            chart.record(world.turn(), &census);
        }
        let [turn, sheep, wolves, soil, grass, carcass] = row(world.turn(), &census);
        writeln!(out, "{turn},{sheep},{wolves},{soil},{grass},{carcass}")?;
        flusher.before(world, frames.every.get(), &mut out)
    })
}
