//! The chart of two settings: a cell for each combination, coloured by its mean.

use std::fmt;

use super::axis::Axis;
use super::means::Plot;
use super::scale::{BOTTOM, TOP, fraction};
use crate::svg::{self, LEFT};

const RIGHT: f64 = 760.0;
const LEGEND: f64 = 780.0;
/// The colours from the lowest value to the highest. Each is darker than the last, so the map can be read in grey.
const RAMP: [[f64; 3]; 4] = [[252.0, 246.0, 190.0], [134.0, 203.0, 160.0], [38.0, 122.0, 170.0], [18.0, 36.0, 92.0]];
const NO_VALUE: &str = "#dcdcdc";
const DIGIT_WIDTH: f64 = 8.0;

pub(super) fn draw(f: &mut fmt::Formatter<'_>, plot: &Plot, up: &Axis) -> fmt::Result {
    let Plot { measure, across, estimates, .. } = plot;
    let means = || estimates.iter().filter_map(|estimate| estimate.mean());
    let levels = plot.measure_marks(means());
    let width = (RIGHT - LEFT) / across.values.len() as f64;
    let height = (BOTTOM - TOP) / up.values.len() as f64;
    let x = |column: usize| LEFT + width * (column as f64 + 0.5);
    let y = |row: usize| BOTTOM - height * (row as f64 + 0.5);
    let has_room = height >= 16.0 && width >= room_for(means().map(|mean| measure.unit.rough(mean)));

    writeln!(f, r#"<g shape-rendering="crispEdges">"#)?;
    for (point, &estimate) in estimates.iter().enumerate() {
        let (row, column) = (point / across.values.len(), point % across.values.len());
        let (left, top) = (x(column) - width / 2.0, y(row) - height / 2.0);
        // A cell is drawn a little too large, because rounding would leave white seams between cells.
        let place = format!(r#"x="{left:.2}" y="{top:.2}" width="{:.2}" height="{:.2}""#, width + 0.02, height + 0.02);
        let fill = estimate.mean().map_or(NO_VALUE.to_owned(), |mean| colour(fraction(&levels, mean)));
        let settings = format!("{}, {}", across.describe(across.values[column]), up.describe(up.values[row]));
        writeln!(f, r#"<rect {place} fill="{fill}">{}</rect>"#, plot.tooltip(&settings, estimate))?;
        if let Some(mean) = estimate.mean().filter(|_| has_room) {
            let ink = if fraction(&levels, mean) > 0.6 { "white" } else { "black" };
            writeln!(f, r#"<g fill="{ink}" pointer-events="none">"#)?;
            svg::text(f, (x(column), y(row) + 4.0), "middle", measure.unit.rough(mean))?;
            writeln!(f, "</g>")?;
        }
    }
    writeln!(f, "</g>")?;

    let every = ((room_for(labels(across)) + DIGIT_WIDTH) / width).ceil() as usize;
    labels(across)
        .enumerate()
        .step_by(every)
        .try_for_each(|(column, label)| svg::mark(f, (x(column), BOTTOM), label))?;
    for (row, label) in labels(up).enumerate().step_by((18.0 / height).ceil() as usize) {
        writeln!(f, r##"<path d="M{LEFT} {:.1}h-5" stroke="#444"/>"##, y(row))?;
        svg::text(f, (LEFT - 8.0, y(row) + 4.0), "end", label)?;
    }
    svg::upright_text(f, (TOP + BOTTOM) / 2.0, up.label)?;
    legend(f, plot, &levels)
}

fn legend(f: &mut fmt::Formatter<'_>, plot: &Plot, levels: &[f64]) -> fmt::Result {
    let height = BOTTOM - TOP - 40.0;
    writeln!(f, r#"<linearGradient id="ramp" x1="0" y1="1" x2="0" y2="0">"#)?;
    for offset in (0..RAMP.len()).map(|stop| stop as f64 / (RAMP.len() - 1) as f64) {
        writeln!(f, r#"<stop offset="{offset:.3}" stop-color="{}"/>"#, colour(offset))?;
    }
    writeln!(f, "</linearGradient>")?;
    writeln!(f, r#"<rect x="{LEGEND}" y="{TOP}" width="16" height="{height}" fill="url(#ramp)"/>"#)?;
    for &level in levels {
        let y = TOP + height * (1.0 - fraction(levels, level));
        svg::text(f, (LEGEND + 22.0, y + 4.0), "start", plot.measure.unit.exact(level))?;
    }
    if plot.estimates.iter().any(|estimate| estimate.mean().is_none()) {
        writeln!(f, r#"<rect x="{LEGEND}" y="{}" width="16" height="16" fill="{NO_VALUE}"/>"#, BOTTOM - 16.0)?;
        svg::text(f, (LEGEND + 22.0, BOTTOM - 4.0), "start", "no value")?;
    }
    Ok(())
}

fn labels(axis: &Axis) -> impl Iterator<Item = String> {
    axis.values.iter().map(|&value| axis.unit.exact(value))
}

fn room_for(labels: impl Iterator<Item = String>) -> f64 {
    DIGIT_WIDTH * labels.map(|label| label.len()).max().unwrap_or(0) as f64 + 4.0
}

fn colour(fraction: f64) -> String {
    let place = fraction.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let stop = (place as usize).min(RAMP.len() - 2);
    let mix =
        |channel: usize| RAMP[stop][channel] + (RAMP[stop + 1][channel] - RAMP[stop][channel]) * (place - stop as f64);
    let [red, green, blue] = [0, 1, 2].map(|channel| mix(channel).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
