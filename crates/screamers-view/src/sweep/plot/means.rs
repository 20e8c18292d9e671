//! The numbers behind a chart.

use itertools::Itertools;
use strum::VariantArray;

use super::axis::{Axis, describe_fixed};
use super::estimate::Estimate;
use super::measure::{self, Measure};
use crate::sweep::parameters::Setting;
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;

/// The most combinations in a chart. That allows all 255 values of two durations, and a screen could not show many
/// more.
const MOST_POINTS: usize = 1 << 16;

/// Why a sweep cannot be drawn.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlotError(String);

/// The mean of one measure for each combination of a sweep. `Display` writes the SVG file.
#[derive(Clone, Debug)]
pub struct Plot {
    pub(super) measure: Measure,
    pub(super) across: Axis,
    /// The second axis, which only a heat map has.
    pub(super) up: Option<Axis>,
    /// An estimate for each combination, row by row. A row has one for each value of `across`.
    pub(super) estimates: Vec<Estimate>,
    /// The settings that do not vary, in words.
    pub(super) fixed: String,
    seeds: u64,
    runs: u64,
    recorded: u64,
}

impl Plot {
    /// Returns an empty chart of `measure`, which names a column of results. The default is the share of sheep that
    /// survive.
    pub fn new(sweep: &Sweep, measure: Option<&str>) -> Result<Self, PlotError> {
        let refuse = |cause: &str| Err(PlotError(cause.to_owned()));
        let name = measure.unwrap_or(measure::SURVIVAL);
        let Some(measure) = Measure::new(sweep, name) else {
            let known = measure::names(sweep).join(", ");
            return refuse(&format!("cannot draw `{name}`: the measures of this sweep are {known}"));
        };
        let mut axes = Setting::VARIANTS.iter().map(|&setting| Axis::new(sweep, setting)).collect_vec();
        let fixed = describe_fixed(&axes);
        axes.retain(|axis| axis.values.len() > 1);
        if axes.len() > 2 {
            let names = axes.iter().map(|axis| <&str>::from(axis.setting)).join(", ");
            return refuse(&format!("a chart can show one or two settings that vary, but these all do: {names}"));
        }
        let points = axes.iter().fold(1, |points, axis| axis.values.len().saturating_mul(points));
        if points > MOST_POINTS {
            return refuse(&format!("a chart can show at most {MOST_POINTS} combinations: take larger steps"));
        }
        let Some(across) = axes.first().cloned() else {
            return refuse("a chart needs a setting that varies: give one or two of them a list or a range");
        };
        let up = axes.get(1).cloned();
        let estimates = vec![Estimate::default(); points];
        let seeds = sweep.parameters.seeds.get();
        Ok(Self { measure, across, up, estimates, fixed, seeds, runs: sweep.runs(), recorded: 0 })
    }

    /// Adds the sweep's next row.
    pub fn record(&mut self, row: &Row) {
        let point = self.up.as_ref().map_or(0, |up| up.index(row)) * self.across.values.len() + self.across.index(row);
        let estimate = &mut self.estimates[point];
        // A value that was listed twice runs the same worlds again. Counting them twice would narrow the interval.
        if self.recorded.is_multiple_of(self.seeds) {
            *estimate = Estimate::default();
        }
        self.recorded += 1;
        if let Some(value) = self.measure.of(row) {
            estimate.add(value);
        }
    }

    pub(super) fn method(&self) -> String {
        let Self { seeds, runs, recorded, .. } = *self;
        let method = match (seeds, &self.up) {
            (1, _) => "One seed".to_owned(),
            (_, None) => format!("Mean of {seeds} seeds, with its 95% confidence interval"),
            (_, Some(_)) => format!("Mean of {seeds} seeds"),
        };
        if recorded < runs { format!("{method}. Stopped after {recorded} of {runs} runs.") } else { method }
    }

    /// Returns round values that enclose all of `values`. If those are nearly equal, the marks start at 0.
    pub(super) fn measure_marks(&self, values: impl Iterator<Item = f64>) -> Vec<f64> {
        let (low, high) = values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        let span = if high - low > high * 1e-3 { (low, high) } else { (0.0, if high > 0.0 { high } else { 1.0 }) };
        self.measure.unit.marks(span, 5)
    }

    /// Returns the element that a browser shows when the pointer rests on a point.
    pub(super) fn tooltip(&self, settings: &str, estimate: Estimate) -> String {
        let unit = self.measure.unit;
        let mean = estimate.mean().map_or("no value".to_owned(), |mean| unit.rough(mean));
        let interval = estimate.interval(unit.most()).map_or(String::new(), |(low, high)| {
            format!(" ({} to {}, over {} runs)", unit.rough(low), unit.rough(high), estimate.count())
        });
        format!("<title>{settings}: {mean}{interval}</title>")
    }
}
