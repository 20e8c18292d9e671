//! The values of one setting.

use super::scale::Unit;
use crate::sweep::run::SETTINGS;
use crate::{Row, shares_or_defaults};

/// For each of [`SETTINGS`], its words in a title, on an axis, and around a value.
const WORDS: [[&str; 3]; SETTINGS.len()] = [
    ["number of rows", "Rows", "# row(s)"],
    ["number of columns", "Columns", "# column(s)"],
    ["density of sheep", "Share of tiles that start with a sheep", "# sheep"],
    ["density of wolves", "Share of tiles that start with a wolf", "# wolves"],
    ["regrowth time", "Turns for grass to grow", "grass grows in # turn(s)"],
    ["sheep starvation time", "Turns for a sheep to starve", "sheep starve in # turn(s)"],
    ["wolf starvation time", "Turns for a wolf to starve", "wolves starve in # turn(s)"],
];

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) label: &'static str,
    phrase: &'static str,
    pub(super) unit: Unit,
    /// Rising, and each once. A share that is left to its default has none.
    pub(super) values: Vec<f64>,
    column: usize,
}

impl Axis {
    pub(super) fn new(column: usize, mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        values.dedup();
        let (name, [title, label, phrase]) = (SETTINGS[column], WORDS[column]);
        let unit = if name.ends_with("_share") { Unit::Share } else { Unit::Count };
        Self { name, title, label, phrase, unit, values, column }
    }

    /// Which of the values a row has.
    pub(super) fn place(&self, row: &Row) -> usize {
        self.values.partition_point(|&value| Some(value) < row.cells[self.column].number())
    }

    pub(super) fn describe(&self, value: f64) -> String {
        self.phrase.replace('#', &self.unit.exact(value)).replace("(s)", if value == 1.0 { "" } else { "s" })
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
