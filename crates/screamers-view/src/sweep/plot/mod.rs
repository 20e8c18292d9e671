//! A sweep as an SVG chart: a line when one setting varies, a heat map when two do.

mod axis;
mod estimate;
mod heat_map;
mod line;
mod measure;
mod scale;

use std::fmt;

use itertools::Itertools;

use self::axis::Axis;
use self::estimate::Estimate;
use self::measure::Measure;
use super::plan::{Sweep, SweepError, refuse};
use super::run::Row;
use crate::svg::{self, HEIGHT, WIDTH};

/// The most combinations in a chart. That allows all 255 values of two durations, and a screen could not show many
/// more.
const MOST_POINTS: usize = 1 << 16;

/// The mean of one measure for each combination of a sweep. `Display` writes the SVG file.
#[derive(Clone, Debug)]
pub struct Plot {
    measure: Measure,
    /// The one or two settings that vary. The first is the horizontal axis.
    axes: Vec<Axis>,
    /// The settings that have had the same value in every run, which the subtitle lists.
    fixed: Vec<Axis>,
    /// An estimate for each combination. The value of the first axis changes fastest.
    estimates: Vec<Estimate>,
    seeds: u64,
    runs: u64,
    recorded: u64,
}

impl Plot {
    /// Returns an empty chart of `measure`, which names a column of results. The default is the share of sheep that
    /// survive.
    pub fn new(sweep: &Sweep, measure: Option<&str>) -> Result<Self, SweepError> {
        let measure = Measure::new(sweep, measure)?;
        let (axes, fixed): (Vec<_>, _) = Axis::all(sweep).partition(|axis| axis.values.len() > 1);
        if axes.is_empty() {
            return refuse("a chart needs a setting that varies: give one or two of them a list or a range");
        }
        if axes.len() > 2 {
            let names = axes.iter().map(|axis| axis.name).join(", ");
            return refuse(format!("a chart can show one or two settings that vary, but these all do: {names}"));
        }
        let points = axes.iter().fold(1, |points, axis| axis.values.len().saturating_mul(points));
        if points > MOST_POINTS {
            return refuse(format!("a chart can show at most {MOST_POINTS} combinations: take larger steps"));
        }
        let estimates = vec![Estimate::default(); points];
        let seeds = sweep.parameters.seeds.get();
        Ok(Self { measure, axes, fixed, estimates, seeds, runs: sweep.runs(), recorded: 0 })
    }

    /// Adds the sweep's next row.
    pub fn record(&mut self, row: &Row) {
        // A share that was not given shrinks where the other leaves too little room. It then no longer counts as fixed.
        self.fixed.retain(|setting| setting.index(row).is_some());
        let index = |axis: &Axis| axis.index(row).expect("a row has one of its sweep's values");
        let point = self.axes.iter().rfold(0, |point, axis| point * axis.values.len() + index(axis));
        let estimate = &mut self.estimates[point];
        // A value that was listed twice runs the same worlds again. Counting them twice would narrow the interval, so
        // each combination's first seed starts its estimate afresh.
        if self.recorded.is_multiple_of(self.seeds) {
            *estimate = Estimate::default();
        }
        self.recorded += 1;
        if let Some(value) = self.measure.of(row) {
            estimate.add(value);
        }
    }

    /// Returns the line under the subtitle, which says how many runs the chart rests on.
    fn method(&self) -> String {
        let Self { seeds, runs, recorded, .. } = *self;
        let method = match (seeds, self.axes.len()) {
            (1, _) => "One seed".to_owned(),
            (_, 1) => format!("Mean of {seeds} seeds, with its 95% confidence interval"),
            _ => format!("Mean of {seeds} seeds"),
        };
        if recorded < runs { format!("{method}. Stopped after {recorded} of {runs} runs.") } else { method }
    }

    /// Returns round values of the measure that enclose all of `values`. If those are nearly equal, it starts at 0.
    fn levels(&self, values: impl Iterator<Item = f64>) -> Vec<f64> {
        let (low, high) = values.minmax().into_option().unwrap_or_default();
        let span = if high - low > high * 1e-3 { (low, high) } else { (0.0, if high > 0.0 { high } else { 1.0 }) };
        self.measure.unit.marks(span, 5)
    }

    /// Returns the element that a browser shows when the pointer rests on a point.
    fn tooltip(&self, settings: &str, estimate: Estimate) -> String {
        let unit = self.measure.unit;
        let [low, high] = estimate.interval(unit.most()).map(|end| unit.rough(end));
        let value = match estimate.count {
            0 => "no value".to_owned(),
            1 => unit.rough(estimate.mean),
            runs => format!("{} ({low} to {high}, over {runs} runs)", unit.rough(estimate.mean)),
        };
        format!("<title>{settings}: {value}</title>")
    }
}

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{}, by {}", self.measure.title, self.axes.iter().map(|axis| axis.title).join(" and "));
        let fixed = self.fixed.iter().map(|setting| setting.describe(setting.values[0])).join(", ");
        svg::page(f, &title, |f| {
            writeln!(f, r#"<g font-size="16">"#)?;
            svg::text(f, (WIDTH / 2.0, 26.0), "middle", &title)?;
            writeln!(f, r##"</g><g fill="#555">"##)?;
            svg::text(f, (WIDTH / 2.0, 46.0), "middle", fixed)?;
            svg::text(f, (WIDTH / 2.0, 63.0), "middle", self.method())?;
            writeln!(f, "</g>")?;
            svg::text(f, (WIDTH / 2.0, HEIGHT - 18.0), "middle", self.axes[0].label)?;
            match self.axes.get(1) {
                None => line::draw(f, self, &self.axes[0]),
                Some(up) => heat_map::draw(f, self, &self.axes[0], up),
            }
        })
    }
}
