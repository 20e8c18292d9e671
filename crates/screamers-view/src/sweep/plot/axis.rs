//! The values of one setting.

use super::scale::Unit;
use crate::sweep::run::SETTINGS;
use crate::{Row, shares_or_defaults};

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) name: &'static str,
    pub(super) unit: Unit,
    /// Rising, and each once. A share that is left to its default has none.
    pub(super) values: Vec<f64>,
    column: usize,
}

impl Axis {
    pub(super) fn new(column: usize, mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        values.dedup();
        let name = SETTINGS[column];
        Self { name, unit: if name.ends_with("_share") { Unit::Share } else { Unit::Count }, values, column }
    }

    /// Which of the values a row has.
    pub(super) fn place(&self, row: &Row) -> usize {
        self.values.partition_point(|&value| Some(value) < row.cells[self.column].number())
    }

    pub(super) fn describe(&self, value: f64) -> String {
        format!("{} {}", self.name, self.unit.exact(value))
    }
}

/// The settings that do not vary, in words.
pub(super) fn describe_fixed(axes: &[Axis]) -> String {
    let most = |name| axes.iter().find(|axis| axis.name == name).and_then(|axis| axis.values.last().copied());
    let (usual, least) =
        (shares_or_defaults(None, None), shares_or_defaults(most("sheep_share"), most("wolves_share")));
    let describe = |axis: &Axis| match axis.values[..] {
        [] => {
            let (usual, least) = if axis.name == "sheep_share" { (usual.0, least.0) } else { (usual.1, least.1) };
            Some(format!("{}{}", axis.describe(usual), if least < usual { " or the rest" } else { "" }))
        }
        [value] => Some(axis.describe(value)),
        _ => None,
    };
    axes.iter().filter_map(describe).collect::<Vec<_>>().join(", ")
}
