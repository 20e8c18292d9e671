//! What a chart shows of each run.

use super::scale::Unit;
use crate::sweep::plan::{Sweep, SweepError, refuse};
use crate::sweep::run::Row;

/// The default measure, `sheep / start_sheep`. Every other measure is a column of the table.
const SURVIVAL: &str = "survival";
/// These columns stand among the results, but only repeat what the user asked for.
const NO_RESULTS: [&str; 2] = ["turn", "grass_share"];

#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub(super) title: String,
    pub(super) unit: Unit,
    column: usize,
    /// For a share, the column to divide by.
    whole: Option<usize>,
}

impl Measure {
    /// Returns the measure with this name, which is `survival` (the default) or a column of results.
    pub(super) fn new(sweep: &Sweep, name: Option<&str>) -> Result<Self, SweepError> {
        let results = sweep.columns().into_iter().skip_while(|&name| name != "start_sheep");
        let known: Vec<_> = [SURVIVAL].into_iter().chain(results.filter(|name| !NO_RESULTS.contains(name))).collect();
        let name = name.unwrap_or(SURVIVAL);
        let (unit, column, whole) = match name {
            SURVIVAL => (Unit::Share, sweep.column("sheep"), Some(sweep.column("start_sheep"))),
            _ if known.contains(&name) => (Unit::Count, sweep.column(name), None),
            _ => return refuse(format!("cannot draw `{name}`: the measures of this sweep are {}", known.join(", "))),
        };
        Ok(Self { title: title(name, sweep.parameters.turns), unit, column, whole })
    }

    /// Returns a run's value, or `None` if its cell is empty or if it had no sheep whose survival could be measured.
    pub(super) fn of(&self, row: &Row) -> Option<f64> {
        let whole = self.whole.map_or(Some(1.0), |column| row.cells[column].number()).filter(|&whole| whole > 0.0)?;
        Some(row.cells[self.column].number()? / whole)
    }
}

/// Returns a measure in words, for runs of `turns` turns or to their fate.
fn title(name: &str, turns: Option<u64>) -> String {
    let words = match (name, turns) {
        (SURVIVAL, None) => "Share of sheep that live for ever",
        (SURVIVAL, Some(turns)) => &format!("Share of sheep that survive to turn {turns}"),
        ("start_sheep", _) => "Sheep at the start",
        ("start_wolves", _) => "Wolves at the start",
        (_, Some(turns)) => &format!("Tiles with {name} at turn {turns}"),
        ("last_wolf_death", _) => "Turn of the last wolf’s death",
        ("last_death", _) => "Turn of the last death",
        ("sheep", _) => "Sheep that live for ever",
        ("carcass", _) => "Carcasses in the end",
        _ => "Laps until the world repeats",
    };
    words.to_owned()
}
