//! The chart of one setting: the means as a line, and their intervals as a band.

use std::fmt;

use super::scale::fraction;
use super::{BOTTOM, LEFT, Plot, TOP};
use crate::svg;

const RIGHT: f64 = 800.0;
const INK: &str = "#1f6fb5";

pub(super) fn draw(f: &mut fmt::Formatter<'_>, plot: &Plot) -> fmt::Result {
    let Plot { measure, across, estimates, .. } = plot;
    // The lower end, the mean and the upper end.
    let spreads = estimates.iter().map(|estimate| {
        let mean = estimate.mean()?;
        let (low, high) = estimate.interval(measure.unit.most()).unwrap_or((mean, mean));
        Some([low, mean, high])
    });
    let levels = plot.measure_marks(spreads.clone().flatten().flatten().chain([0.0]));
    let marks = across.unit.marks((across.values[0], across.values[across.values.len() - 1]), 10);
    let x = |value| LEFT + (RIGHT - LEFT) * fraction(&marks, value);
    let y = |value| BOTTOM - (BOTTOM - TOP) * fraction(&levels, value);

    levels.iter().try_for_each(|&level| svg::level(f, (LEFT, RIGHT), y(level), measure.unit.exact(level)))?;
    marks.iter().try_for_each(|&mark| svg::mark(f, (x(mark), BOTTOM), across.unit.exact(mark)))?;
    writeln!(f, r##"<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="#444"/>"##)?;
    svg::upright_text(f, (TOP + BOTTOM) / 2.0, &measure.title)?;

    let points: Vec<_> = across.values.iter().zip(spreads).map(|(&at, spread)| Some((x(at), spread?.map(y)))).collect();
    // A setting with no value breaks the line.
    for stretch in points.split(Option::is_none).filter(|stretch| !stretch.is_empty()) {
        let [lows, means, highs] =
            [0, 1, 2].map(|end| stretch.iter().flatten().map(move |(x, ys)| format!("{x:.1},{:.1} ", ys[end])));
        let (band, line): (String, String) = (lows.chain(highs.rev()).collect(), means.collect());
        // The outline shows the interval of a lone point, whose band has no width.
        writeln!(f, r#"<polygon fill="{INK}" stroke="{INK}" stroke-width="2" opacity="0.2" points="{band}"/>"#)?;
        writeln!(f, r#"<polyline fill="none" stroke="{INK}" stroke-width="2" points="{line}"/>"#)?;
    }
    let radius = if points.len() <= 60 { 3 } else { 1 };
    for ((point, &value), &estimate) in points.iter().zip(&across.values).zip(estimates) {
        if let Some((x, [_, y, _])) = point {
            let tooltip = plot.tooltip(&across.describe(value), estimate);
            writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{INK}">{tooltip}</circle>"#)?;
        }
    }
    if points.iter().all(Option::is_none) {
        svg::text(f, ((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0), "middle", "No run has a value.")?;
    }
    Ok(())
}
