//! What a chart shows of each run.

use super::scale::Unit;
use crate::sweep::plan::Sweep;
use crate::sweep::run::Row;

/// The default measure, `sheep / start_sheep`. Every other measure is a column of the table.
pub(super) const SURVIVAL: &str = "survival";

#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub(super) title: String,
    pub(super) unit: Unit,
    column: usize,
    /// For a share, the column to divide by.
    whole: Option<usize>,
}

impl Measure {
    /// Returns `None` if `name` is not among the sweep's [`names`].
    pub(super) fn new(sweep: &Sweep, name: &str) -> Option<Self> {
        let (unit, column, whole) = match name {
            SURVIVAL => (Unit::Share, sweep.column("sheep")?, sweep.column("start_sheep")),
            _ => (Unit::Count, sweep.column(name).filter(|_| names(sweep).any(|known| known == name))?, None),
        };
        Some(Self { title: title(name, sweep.parameters.turns), unit, column, whole })
    }

    /// Returns a run's value, or `None` if its cell is empty or if it had no sheep whose survival could be measured.
    pub(super) fn of(&self, row: &Row) -> Option<f64> {
        let whole = self.whole.map_or(Some(1.0), |column| row.cells[column].number()).filter(|&whole| whole > 0.0)?;
        Some(row.cells[self.column].number()? / whole)
    }
}

/// Returns the measures that a chart of this sweep can show: the survival, and the columns of results.
pub(super) fn names(sweep: &Sweep) -> impl Iterator<Item = &'static str> {
    let results = sweep.columns().into_iter().skip_while(|&name| name != "start_sheep");
    [SURVIVAL].into_iter().chain(results.filter(|name| !["turn", "grass_share"].contains(name)))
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
