//! The chart of one setting: the means as a line, and their intervals as a band.

use std::fmt;

use itertools::Itertools;

use super::Plot;
use super::axis::Axis;
use super::scale::{BOTTOM, TOP, fraction};
use crate::svg::{self, LEFT, RIGHT};

const INK: &str = "#1f6fb5";

pub(super) fn draw(f: &mut fmt::Formatter<'_>, plot: &Plot, across: &Axis) -> fmt::Result {
    let unit = plot.measure.unit;
    let known = plot.estimates.iter().filter(|estimate| estimate.count > 0);
    let levels = plot.levels(known.flat_map(|estimate| estimate.interval(unit.most())).chain([0.0]));
    let marks = across.unit.marks((across.values[0], across.values[across.values.len() - 1]), 10);
    let x = |value| LEFT + (RIGHT - LEFT) * fraction(&marks, value);
    let y = |value| BOTTOM - (BOTTOM - TOP) * fraction(&levels, value);
    let levels = levels.iter().map(|&level| (y(level), unit.exact(level)));
    let marks = marks.iter().map(|&mark| (x(mark), across.unit.exact(mark)));
    svg::axes(f, (TOP, BOTTOM), &plot.measure.title, levels, marks)?;

    let points = across.values.iter().copied().zip(plot.estimates.iter().copied()).collect_vec();
    let radius = if points.len() <= 60 { 3 } else { 1 };
    let corner = |setting, value| format!("{:.1},{:.1} ", x(setting), y(value));
    // The line has a gap wherever no run has a value.
    for segment in points.split(|(_, estimate)| estimate.count == 0).filter(|segment| !segment.is_empty()) {
        let line = segment.iter().map(|&(setting, estimate)| corner(setting, estimate.mean)).join("");
        let edge =
            |end: usize| segment.iter().map(move |&(at, estimate)| corner(at, estimate.interval(unit.most())[end]));
        let band = edge(0).chain(edge(1).rev()).join("");
        // The outline shows the interval of a lone point, whose band has no width.
        writeln!(f, r#"<polygon fill="{INK}" stroke="{INK}" stroke-width="2" opacity="0.2" points="{band}"/>"#)?;
        writeln!(f, r#"<polyline fill="none" stroke="{INK}" stroke-width="2" points="{line}"/>"#)?;
        for &(setting, estimate) in segment {
            let (x, y) = (x(setting), y(estimate.mean));
            let tooltip = plot.tooltip(&across.describe(setting), estimate);
            writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{INK}">{tooltip}</circle>"#)?;
        }
    }
    if plot.estimates.iter().all(|estimate| estimate.count == 0) {
        svg::text(f, ((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0), "middle", "No run has a value.")?;
    }
    Ok(())
}
