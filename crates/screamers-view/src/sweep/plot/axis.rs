//! One setting of a sweep as an axis of its chart.

use itertools::Itertools;

use super::scale::Unit;
use crate::sweep::parameters::{Setting, shares_or_defaults};
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;
use crate::words::counted;

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) setting: Setting,
    /// The setting as the chart's title names it.
    pub(super) title: &'static str,
    /// The words beside the axis.
    pub(super) label: &'static str,
    pub(super) unit: Unit,
    /// The setting's values, sorted and without duplicates. A share that is left to its default has none.
    pub(super) values: Vec<f64>,
    column: usize,
}

impl Axis {
    pub(super) fn new(sweep: &Sweep, setting: Setting) -> Self {
        let values = sweep.parameters.values(setting).into_iter().sorted_by(f64::total_cmp).dedup().collect();
        let (unit, title, label) = match setting {
            Setting::Rows => (Unit::Count, "number of rows", "Rows"),
            Setting::Columns => (Unit::Count, "number of columns", "Columns"),
            Setting::SheepShare => (Unit::Share, "density of sheep", "Share of tiles that start with a sheep"),
            Setting::WolvesShare => (Unit::Share, "density of wolves", "Share of tiles that start with a wolf"),
            Setting::Regrowth => (Unit::Count, "regrowth time", "Turns for grass to grow"),
            Setting::SheepStarvation => (Unit::Count, "sheep starvation time", "Turns for a sheep to starve"),
            Setting::WolfStarvation => (Unit::Count, "wolf starvation time", "Turns for a wolf to starve"),
            Setting::GrassShare => (Unit::Share, "starting grass", "Share of free tiles that start with grass"),
        };
        let column = sweep.column(setting.into()).expect("a setting has a column");
        Self { setting, title, label, unit, values, column }
    }

    /// Returns the index in `values` of the value that a row was run with.
    pub(super) fn index(&self, row: &Row) -> usize {
        self.values.partition_point(|&value| Some(value) < row.cells[self.column].number())
    }

    pub(super) fn describe(&self, value: f64) -> String {
        let count = |noun| counted(value as u64, noun);
        match self.setting {
            Setting::Rows => count("row"),
            Setting::Columns => count("column"),
            Setting::SheepShare => format!("{} sheep", self.unit.exact(value)),
            Setting::WolvesShare => format!("{} wolves", self.unit.exact(value)),
            Setting::Regrowth => format!("grass grows in {}", count("turn")),
            Setting::SheepStarvation => format!("sheep starve in {}", count("turn")),
            Setting::WolfStarvation => format!("wolves starve in {}", count("turn")),
            Setting::GrassShare => format!("{} grass", self.unit.exact(value)),
        }
    }
}

/// Describes the settings that do not vary, for the chart's subtitle.
pub(super) fn describe_fixed(axes: &[Axis]) -> String {
    let most = |setting| axes.iter().find(|axis| axis.setting == setting).and_then(|axis| axis.values.last().copied());
    let (usual_sheep, usual_wolves) = shares_or_defaults(None, None);
    let (least_sheep, least_wolves) = shares_or_defaults(most(Setting::SheepShare), most(Setting::WolvesShare));
    // A share that is left to its default shrinks where the other leaves too little room.
    let default = |axis: &Axis, usual, least| axis.describe(usual) + if least < usual { " or the rest" } else { "" };
    let describe = |axis: &Axis| match (axis.setting, &axis.values[..]) {
        (Setting::SheepShare, []) => Some(default(axis, usual_sheep, least_sheep)),
        (Setting::WolvesShare, []) => Some(default(axis, usual_wolves, least_wolves)),
        (Setting::GrassShare, [0.0]) => None,
        (_, &[value]) => Some(axis.describe(value)),
        _ => None,
    };
    axes.iter().filter_map(describe).join(", ")
}
