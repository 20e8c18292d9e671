//! What a chart shows of each run.

use super::error::PlotError;
use super::scale::Unit;
use crate::sweep::parameters::Setting;
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;

/// The default measure, and the only one that is no column.
const SURVIVAL: &str = "survival";

#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub(super) title: String,
    pub(super) unit: Unit,
    column: usize,
    /// The column that it is a share of.
    whole: Option<usize>,
}

impl Measure {
    pub(super) fn new(sweep: &Sweep, wanted: Option<&str>) -> Result<Self, PlotError> {
        let wanted = wanted.unwrap_or(SURVIVAL);
        let columns = sweep.columns();
        let settings = Setting::ALL.map(Setting::name);
        let results =
            columns.iter().copied().filter(|name| !settings.contains(name) && !["seed", "turn"].contains(name));
        let names: Vec<_> = [SURVIVAL].into_iter().chain(results).collect();
        let unknown = || PlotError::Measure(wanted.to_owned(), names.join(", "));
        let name = *names.iter().find(|name| **name == wanted).ok_or_else(unknown)?;
        let title = title(name, sweep.parameters.turns);
        let place = |name| columns.iter().position(|column| *column == name);
        let (unit, column, whole) = match name {
            SURVIVAL => (Unit::Share, place("sheep"), place("start_sheep")),
            _ => (Unit::Count, place(name), None),
        };
        Ok(Self { title, unit, column: column.ok_or_else(unknown)?, whole })
    }

    /// A run has no value if its cell is empty, or if it had no sheep that could survive.
    pub(super) fn of(&self, row: &Row) -> Option<f64> {
        let whole = self.whole.map_or(Some(1.0), |column| row.cells[column].number()).filter(|&whole| whole > 0.0)?;
        Some(row.cells[self.column].number()? / whole)
    }
}

fn title(name: &str, turns: Option<u64>) -> String {
    let words = match (name, turns) {
        (SURVIVAL, None) => "Share of sheep that live for ever",
        (SURVIVAL, Some(_)) => "Share of sheep that survive to turn #",
        ("start_sheep", _) => "Sheep at the start",
        ("start_wolves", _) => "Wolves at the start",
        ("last_wolf_death", _) => "Turn of the last wolf’s death",
        ("last_death", _) => "Turn of the last death",
        ("period_laps", _) => "Laps until the world repeats",
        ("sheep", None) => "Sheep that live for ever",
        ("carcass", None) => "Carcasses in the end",
        ("sheep", _) => "Sheep at turn #",
        ("wolves", _) => "Wolves at turn #",
        ("soil", _) => "Tiles of soil at turn #",
        ("grass", _) => "Tiles of grass at turn #",
        ("carcass", _) => "Carcasses at turn #",
        _ => name,
    };
    words.replace('#', &turns.unwrap_or(0).to_string())
}
