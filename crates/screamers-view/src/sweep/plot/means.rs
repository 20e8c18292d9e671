//! The numbers behind a chart.

use super::axis::{Axis, describe_fixed};
use super::error::{MOST_POINTS, PlotError};
use super::estimate::Estimate;
use super::measure::Measure;
use crate::sweep::parameters::Setting;
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;

/// The mean of one measure for each combination of a sweep. `Display` writes the SVG file.
#[derive(Clone, Debug)]
pub struct Plot {
    pub(super) measure: Measure,
    pub(super) across: Axis,
    /// The second axis, which only a heat map has.
    pub(super) up: Option<Axis>,
    /// For each value up, one for each value across.
    pub(super) estimates: Vec<Estimate>,
    /// The settings that do not vary, in words.
    pub(super) fixed: String,
    seeds: u64,
    runs: u64,
    recorded: u64,
}

impl Plot {
    /// An empty chart of `measure`, which is a column of results, or by default the share of sheep that survive.
    pub fn new(sweep: &Sweep, measure: Option<&str>) -> Result<Self, PlotError> {
        let measure = Measure::new(sweep, measure)?;
        let axes = Setting::ALL.map(|setting| Axis::new(sweep, setting));
        let fixed = describe_fixed(&axes);
        let varying: Vec<_> = axes.into_iter().filter(|axis| axis.values.len() > 1).collect();
        let (across, up) = match &varying[..] {
            [] => return Err(PlotError::NothingVaries),
            [across] => (across.clone(), None),
            [across, up] => (across.clone(), Some(up.clone())),
            all => {
                return Err(PlotError::TooManyAxes(
                    all.iter().map(|axis| axis.setting.name()).collect::<Vec<_>>().join(", "),
                ));
            }
        };
        let points = across.values.len().saturating_mul(up.as_ref().map_or(1, |up| up.values.len()));
        if points > MOST_POINTS {
            return Err(PlotError::TooManyPoints);
        }
        let estimates = vec![Estimate::default(); points];
        let seeds = sweep.parameters.seeds.get();
        Ok(Self { measure, across, up, estimates, fixed, seeds, runs: sweep.runs(), recorded: 0 })
    }

    /// Adds the sweep's next row.
    pub fn record(&mut self, row: &Row) {
        let point = self.up.as_ref().map_or(0, |up| up.index(row)) * self.across.values.len() + self.across.index(row);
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

    pub(super) fn method(&self) -> String {
        let Self { seeds, runs, recorded, .. } = *self;
        let method = match (seeds, &self.up) {
            (1, _) => "One seed".to_owned(),
            (_, None) => format!("Mean of {seeds} seeds, with its 95% confidence interval"),
            (_, Some(_)) => format!("Mean of {seeds} seeds"),
        };
        if recorded < runs { format!("{method}. Stopped after {recorded} of {runs} runs.") } else { method }
    }

    /// Round values that enclose all of `values`. They start at 0 unless the values differ.
    pub(super) fn measure_marks(&self, values: impl Iterator<Item = f64>) -> Vec<f64> {
        let (low, high) = values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        let span = if high - low > high * 1e-3 { (low, high) } else { (0.0, if high > 0.0 { high } else { 1.0 }) };
        self.measure.unit.marks(span, 5)
    }

    /// What a viewer shows when the pointer rests on a point.
    pub(super) fn tooltip(&self, settings: &str, estimate: Estimate) -> String {
        let unit = self.measure.unit;
        let mean = estimate.mean().map_or("no value".to_owned(), |mean| unit.rough(mean));
        let interval = estimate.interval(unit.most()).map_or(String::new(), |(low, high)| {
            format!(" ({} to {}, over {} runs)", unit.rough(low), unit.rough(high), estimate.count())
        });
        format!("<title>{settings}: {mean}{interval}</title>")
    }
}
