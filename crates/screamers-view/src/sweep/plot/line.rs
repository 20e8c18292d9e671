//! The chart of one setting: the means as a line, and their intervals as a band.

use std::fmt;

use super::estimate::Estimate;
use super::means::Plot;
use super::scale::{BOTTOM, TOP, fraction};
use crate::svg::{self, LEFT};

const RIGHT: f64 = 800.0;
const INK: &str = "#1f6fb5";

/// The mean at one value of the setting, and the ends of its interval.
#[derive(Clone, Copy)]
struct Point {
    setting: f64,
    low: f64,
    mean: f64,
    high: f64,
}

pub(super) fn draw(f: &mut fmt::Formatter<'_>, plot: &Plot) -> fmt::Result {
    let Plot { measure, across, estimates, .. } = plot;
    let point = |(&setting, estimate): (&f64, &Estimate)| {
        let mean = estimate.mean()?;
        let (low, high) = estimate.interval(measure.unit.most()).unwrap_or((mean, mean));
        Some(Point { setting, low, mean, high })
    };
    let points: Vec<_> = across.values.iter().zip(estimates).map(point).collect();
    let levels = plot.measure_marks(points.iter().flatten().flat_map(|point| [point.low, point.high]).chain([0.0]));
    let marks = across.unit.marks((across.values[0], across.values[across.values.len() - 1]), 10);
    let x = |value| LEFT + (RIGHT - LEFT) * fraction(&marks, value);
    let y = |value| BOTTOM - (BOTTOM - TOP) * fraction(&levels, value);

    levels.iter().try_for_each(|&level| svg::grid_line(f, RIGHT, y(level), measure.unit.exact(level)))?;
    marks.iter().try_for_each(|&mark| svg::mark(f, (x(mark), BOTTOM), across.unit.exact(mark)))?;
    svg::axes(f, RIGHT, (TOP, BOTTOM), &measure.title)?;

    let corner = |point: &Point, value| format!("{:.1},{:.1} ", x(point.setting), y(value));
    // The line has a gap wherever no run has a value.
    for segment in points.split(Option::is_none).filter(|segment| !segment.is_empty()) {
        let segment = segment.iter().flatten();
        let line: String = segment.clone().map(|point| corner(point, point.mean)).collect();
        let lows = segment.clone().map(|point| corner(point, point.low));
        let band: String = lows.chain(segment.rev().map(|point| corner(point, point.high))).collect();
        // The outline shows the interval of a lone point, whose band has no width.
        writeln!(f, r#"<polygon fill="{INK}" stroke="{INK}" stroke-width="2" opacity="0.2" points="{band}"/>"#)?;
        writeln!(f, r#"<polyline fill="none" stroke="{INK}" stroke-width="2" points="{line}"/>"#)?;
    }
    let radius = if points.len() <= 60 { 3 } else { 1 };
    for (point, &estimate) in points.iter().zip(estimates) {
        if let Some(point) = point {
            let (x, y) = (x(point.setting), y(point.mean));
            let tooltip = plot.tooltip(&across.describe(point.setting), estimate);
            writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{INK}">{tooltip}</circle>"#)?;
        }
    }
    if points.iter().all(Option::is_none) {
        svg::text(f, ((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0), "middle", "No run has a value.")?;
    }
    Ok(())
}
