//! A sweep as an SVG chart: a line when one setting varies, a heat map when two do.

mod axis;
mod estimate;
mod heat_map;
mod line;
mod measure;
mod scale;

use std::fmt;

use self::axis::{Axis, describe_fixed};
use self::estimate::Estimate;
use self::measure::Measure;
use super::{Row, Sweep};
use crate::svg::{self, HEIGHT, WIDTH};

/// Enough for every value of two rules. A screen has no room for many more.
const MOST_POINTS: usize = 1 << 16;

const LEFT: f64 = 100.0;
const TOP: f64 = 80.0;
const BOTTOM: f64 = 480.0;

/// The mean of one measure for each combination of a sweep. `Display` writes the SVG file.
#[derive(Clone, Debug)]
pub struct Plot {
    measure: Measure,
    across: Axis,
    /// Only a heat map has it.
    up: Option<Axis>,
    /// For each value up, one for each value across.
    estimates: Vec<Estimate>,
    /// The settings that do not vary, in words.
    fixed: String,
    seeds: u64,
    runs: u64,
    recorded: u64,
}

/// A sweep that cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlotError {
    /// The measure is not among those of this sweep.
    #[error("cannot draw `{0}`: the measures of this sweep are {1}")]
    Measure(String, String),
    /// Every setting has one value.
    #[error("a chart needs a setting that varies: give one or two of them a list or a range")]
    NothingVaries,
    /// There are more axes than a page has.
    #[error("a chart can show one or two settings that vary, but these all do: {0}")]
    TooManyAxes(String),
    /// There are too many combinations.
    #[error("a chart can show at most {MOST_POINTS} combinations: take larger steps")]
    TooManyPoints,
}

impl Plot {
    /// An empty chart of `measure`, which is a column of results, or by default the share of sheep that survive.
    pub fn new(sweep: &Sweep, measure: Option<&str>) -> Result<Self, PlotError> {
        let measure = Measure::new(sweep, measure)?;
        let axes = sweep.parameters.values().into_iter().enumerate().map(|(column, values)| Axis::new(column, values));
        let mut varying: Vec<_> = axes.collect();
        let fixed = describe_fixed(&varying);
        varying.retain(|axis| axis.values.len() > 1);
        let (across, up) = match &varying[..] {
            [] => return Err(PlotError::NothingVaries),
            [across] => (across.clone(), None),
            [across, up] => (across.clone(), Some(up.clone())),
            all => return Err(PlotError::TooManyAxes(all.iter().map(|axis| axis.name).collect::<Vec<_>>().join(", "))),
        };
        let points = across.values.len().saturating_mul(up.as_ref().map_or(1, |up| up.values.len()));
        if points > MOST_POINTS {
            return Err(PlotError::TooManyPoints);
        }
        let (estimates, seeds) = (vec![Estimate::default(); points], sweep.parameters.seeds.get());
        Ok(Self { measure, across, up, estimates, fixed, seeds, runs: sweep.runs(), recorded: 0 })
    }

    /// Adds the sweep's next row.
    pub fn record(&mut self, row: &Row) {
        let point = self.up.as_ref().map_or(0, |up| up.place(row)) * self.across.values.len() + self.across.place(row);
        let estimate = &mut self.estimates[point];
        // A value that was listed twice runs the same worlds again, which is no new evidence.
        if self.recorded.is_multiple_of(self.seeds) {
            *estimate = Estimate::default();
        }
        self.recorded += 1;
        if let Some(value) = self.measure.of(row) {
            estimate.add(value);
        }
    }

    fn method(&self) -> String {
        let Self { seeds, runs, recorded, .. } = *self;
        let method = match (seeds, &self.up) {
            (1, _) => "One seed".to_owned(),
            (_, None) => format!("Mean of {seeds} seeds, with its 95% confidence interval"),
            (_, Some(_)) => format!("Mean of {seeds} seeds"),
        };
        if recorded < runs { format!("{method}. Stopped after {recorded} of {runs} runs.") } else { method }
    }

    /// Round values that enclose all of `values`. They start at 0 unless the values differ.
    fn measure_marks(&self, values: impl Iterator<Item = f64>) -> Vec<f64> {
        let (low, high) = values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        let span = if high - low > high * 1e-3 { (low, high) } else { (0.0, if high > 0.0 { high } else { 1.0 }) };
        self.measure.unit.marks(span, 5)
    }

    /// What a viewer shows when the pointer rests on a point.
    fn tooltip(&self, settings: &str, estimate: Estimate) -> String {
        let unit = self.measure.unit;
        let mean = estimate.mean().map_or("no value".to_owned(), |mean| unit.rough(mean));
        let interval = estimate.interval(unit.most()).map_or(String::new(), |(low, high)| {
            format!(" ({} to {}, over {} runs)", unit.rough(low), unit.rough(high), estimate.count())
        });
        format!("<title>{settings}: {mean}{interval}</title>")
    }
}

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let and_up = self.up.as_ref().map_or(String::new(), |up| format!(" and {}", up.title));
        let title = format!("{}, by {}{and_up}", self.measure.title, self.across.title);
        svg::page(f, &title, |f| {
            writeln!(f, r#"<g font-size="16">"#)?;
            svg::text(f, (WIDTH / 2.0, 26.0), "middle", &title)?;
            writeln!(f, r##"</g><g fill="#555">"##)?;
            svg::text(f, (WIDTH / 2.0, 46.0), "middle", &self.fixed)?;
            svg::text(f, (WIDTH / 2.0, 63.0), "middle", self.method())?;
            writeln!(f, "</g>")?;
            svg::text(f, (WIDTH / 2.0, HEIGHT - 18.0), "middle", self.across.label)?;
            match &self.up {
                None => line::draw(f, self),
                Some(up) => heat_map::draw(f, self, up),
            }
        })
    }
}
