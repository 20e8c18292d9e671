//! One setting of a sweep as an axis of its chart.

use itertools::Itertools;

use super::scale::Unit;
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;
use crate::words::counted;

/// The words for each setting, in the order of the settings: its name in the chart's title, the label beside its axis,
/// and the words before and after one of its values.
const WORDS: [[&str; 4]; 8] = [
    ["number of rows", "Rows", "", "row"],
    ["number of columns", "Columns", "", "column"],
    ["density of sheep", "Share of tiles that start with a sheep", "", "sheep"],
    ["density of wolves", "Share of tiles that start with a wolf", "", "wolves"],
    ["regrowth time", "Turns for grass to grow", "grass grows in ", "turn"],
    ["sheep starvation time", "Turns for a sheep to starve", "sheep starve in ", "turn"],
    ["wolf starvation time", "Turns for a wolf to starve", "wolves starve in ", "turn"],
    ["starting grass", "Share of free tiles that start with grass", "", "grass"],
];

#[derive(Clone, Debug)]
pub(super) struct Axis {
    /// The name of the setting's column.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) label: &'static str,
    around_value: [&'static str; 2],
    pub(super) unit: Unit,
    /// The setting's values, sorted and without duplicates.
    pub(super) values: Vec<f64>,
    column: usize,
}

impl Axis {
    /// Returns an axis for each setting, also for those with only one value.
    pub(super) fn all(sweep: &Sweep) -> impl Iterator<Item = Self> {
        sweep.parameters.settings().into_iter().zip(WORDS).map(|((name, values), [title, label, around_value @ ..])| {
            let unit = if name.ends_with("_share") { Unit::Share } else { Unit::Count };
            let values = values.into_iter().map(f64::abs).sorted_by(f64::total_cmp).dedup().collect();
            Self { name, title, label, around_value, unit, values, column: sweep.column(name) }
        })
    }

    /// Returns the index in `values` of the value that a row was run with, or `None` if it is not among them.
    pub(super) fn index(&self, row: &Row) -> Option<usize> {
        let wanted = row.cells[self.column].number()?;
        self.values.binary_search_by(|value| value.total_cmp(&wanted)).ok()
    }

    /// Returns a value in words, such as `15% sheep` or `grass grows in 3 turns`.
    pub(super) fn describe(&self, value: f64) -> String {
        let [before, noun] = self.around_value;
        match self.unit {
            Unit::Share => format!("{before}{} {noun}", self.unit.exact(value)),
            Unit::Count => format!("{before}{}", counted(value as u64, noun)),
        }
    }
}
