//! The census of a run as CSV.

use std::io::{self, Write};

use screamers_core::{Census, World};

use crate::chart::Chart;
use crate::frames::Frames;

/// The column names of a [`stats_row`].
pub const STATS_COLUMNS: [&str; 6] = ["turn", "sheep", "wolves", "soil", "grass", "carcass"];

/// Returns the world's turn and census, in the order of [`STATS_COLUMNS`].
pub fn stats_row(world: &World) -> [u64; 6] {
    let Census { sheep, wolves, soil, grass, carcass, .. } = world.census();
    [world.turn(), sheep as u64, wolves as u64, soil as u64, grass as u64, carcass as u64]
}

/// Runs the world and writes a header, then a row for each frame. Each row is also added to the chart, if there is one.
/// `progress` is called with the number of turns done so far.
pub fn write_stats(
    mut world: World,
    frames: Frames,
    mut out: impl Write,
    mut chart: Option<&mut Chart>,
    progress: impl FnMut(u64),
) -> io::Result<()> {
    writeln!(out, "{}", STATS_COLUMNS.join(","))?;
    frames.write(&mut world, &mut out, progress, |world, out| {
        let [turn, sheep, wolves, soil, grass, carcass] = stats_row(world);
        if let Some(chart) = &mut chart {
            chart.add_counts(turn, [sheep, wolves, grass]);
        }
        writeln!(out, "{turn},{sheep},{wolves},{soil},{grass},{carcass}")
    })
}
