//! The chart of two settings: a cell for each combination, coloured by its mean.

use std::fmt;

use itertools::iproduct;

use super::Plot;
use super::axis::Axis;
use super::scale::{BOTTOM, TOP, fraction};
use crate::svg::{self, LEFT, RIGHT};

/// The colours from the lowest value to the highest. Each is darker than the last, so the map can be read in grey.
const RAMP: [[f64; 3]; 4] = [[252.0, 246.0, 190.0], [134.0, 203.0, 160.0], [38.0, 122.0, 170.0], [18.0, 36.0, 92.0]];
const NO_VALUE: &str = "#dcdcdc";
/// The room that a character of a label takes.
const DIGIT_WIDTH: f64 = 8.0;
const LINE_HEIGHT: f64 = 18.0;

pub(super) fn draw(f: &mut fmt::Formatter<'_>, plot: &Plot, across: &Axis, up: &Axis) -> fmt::Result {
    let unit = plot.measure.unit;
    let means = plot.estimates.iter().filter(|estimate| estimate.count > 0).map(|estimate| estimate.mean);
    let levels = plot.levels(means.clone());
    let width = (RIGHT - LEFT) / across.values.len() as f64;
    let height = (BOTTOM - TOP) / up.values.len() as f64;
    let columns = across.values.iter().zip(0..).map(|(&value, index)| (LEFT + width * (f64::from(index) + 0.5), value));
    let rows = up.values.iter().zip(0..).map(|(&value, index)| (BOTTOM - height * (f64::from(index) + 0.5), value));

    // Where the cells are smaller than their labels, only some rows and columns get one.
    let marks = columns.clone().map(|(x, value)| (x, across.unit.exact(value)));
    let every = ((room_for(marks.clone().map(|(_, label)| label)) + DIGIT_WIDTH) / width).ceil() as usize;
    let heights = rows.clone().map(|(y, value)| (y, up.unit.exact(value)));
    svg::axes(
        f,
        (TOP, BOTTOM),
        up.label,
        heights.step_by((LINE_HEIGHT / height).ceil() as usize),
        marks.step_by(every),
    )?;

    let has_room = height >= LINE_HEIGHT && width >= room_for(means.map(|mean| unit.rough(mean)));
    writeln!(f, r#"<g shape-rendering="crispEdges">"#)?;
    for (((y, up_value), (x, across_value)), &estimate) in iproduct!(rows, columns).zip(&plot.estimates) {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        // A cell is drawn a little too large, because rounding would leave white seams between cells.
        let place = format!(r#"x="{left:.2}" y="{top:.2}" width="{:.2}" height="{:.2}""#, width + 0.02, height + 0.02);
        let darkness = fraction(&levels, estimate.mean);
        let fill = if estimate.count > 0 { &colour(darkness) } else { NO_VALUE };
        let settings = format!("{}, {}", across.describe(across_value), up.describe(up_value));
        writeln!(f, r#"<rect {place} fill="{fill}">{}</rect>"#, plot.tooltip(&settings, estimate))?;
        if has_room && estimate.count > 0 {
            writeln!(f, r#"<g fill="{}" pointer-events="none">"#, if darkness > 0.6 { "white" } else { "black" })?;
            svg::text(f, (x, y + 4.0), "middle", unit.rough(estimate.mean))?;
            writeln!(f, "</g>")?;
        }
    }
    writeln!(f, "</g>")?;

    let legend = levels.iter().rev().map(|&level| (colour(fraction(&levels, level)), unit.exact(level)));
    for ((fill, label), line) in legend.chain([(NO_VALUE.to_owned(), "no value".to_owned())]).zip(0..) {
        let top = TOP + 24.0 * f64::from(line);
        writeln!(f, r#"<rect x="{}" y="{top}" width="14" height="24" fill="{fill}"/>"#, RIGHT + 6.0)?;
        svg::text(f, (RIGHT + 23.0, top + 16.0), "start", label)?;
    }
    Ok(())
}

/// Returns the width that the longest of these labels needs.
fn room_for(labels: impl Iterator<Item = String>) -> f64 {
    DIGIT_WIDTH * labels.map(|label| label.len()).max().unwrap_or(0) as f64 + 4.0
}

/// Returns the colour that lies this `fraction` of the way along the [`RAMP`].
fn colour(fraction: f64) -> String {
    let place = fraction.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let (below, above) = (RAMP[place.floor() as usize], RAMP[place.ceil() as usize]);
    let [red, green, blue] =
        [0, 1, 2].map(|rgb| (below[rgb] + (above[rgb] - below[rgb]) * place.fract()).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
