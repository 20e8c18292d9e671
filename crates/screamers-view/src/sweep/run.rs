//! One run of a sweep, and its row.

use std::fmt;
use std::ops::ControlFlow;

use screamers_core::{FateError, GenerateError, Generator, Rules, SizeError};

use crate::fate::fate_values;
use crate::stats::stats_row;

/// One value for each setting.
#[derive(Clone, Copy, Debug)]
pub(super) struct Combination {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) sheep: f64,
    pub(super) wolves: f64,
    pub(super) grass: f64,
    pub(super) rules: Rules,
}

/// The settings and the results of a run. `Display` writes its line of CSV.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A value for each of [`Sweep::columns`](crate::Sweep::columns).
    pub cells: Vec<Cell>,
}

/// A value in a [`Row`]. All cells of a column are of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// A share of the tiles.
    Share(f64),
    /// A whole number, or `None` for an empty cell, such as the last wolf's death in a world without wolves.
    Count(Option<u64>),
}

impl Combination {
    /// Runs one seed for `turns` turns, or to its fate if that is `None`. Returns `None` if `observe` cancels the run.
    pub(super) fn run(
        self,
        seed: u64,
        turns: Option<u64>,
        mut observe: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Row>, GenerateError> {
        let Self { rows, columns, sheep, wolves, grass, rules } = self;
        let generator = Generator::new(rows, columns).sheep(sheep).wolves(wolves).grass(grass);
        let mut world = generator.rules(rules).seed(seed).generate()?;
        let start = world.census();
        let count = |count: u64| Cell::Count(Some(count));
        let mut cells = vec![count(rows as u64), count(columns as u64), Cell::Share(sheep), Cell::Share(wolves)];
        let durations = [rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation()].map(u64::from);
        cells.extend(durations.into_iter().chain([seed, start.sheep as u64, start.wolves as u64]).map(count));

        match turns {
            Some(turns) if world.try_advance_with(turns, |_| observe())? < turns => return Ok(None),
            Some(_) => cells.extend(stats_row(&world).map(count)),
            None => match world.fate_with(|_| observe()) {
                Ok(fate) => cells.extend(fate_values(&fate).map(Cell::Count)),
                Err(FateError::Cancelled) => return Ok(None),
                Err(_) => return Err(SizeError::OutOfMemory.into()),
            },
        }
        cells.push(Cell::Share(grass));
        Ok(Some(Row { cells }))
    }
}

impl Cell {
    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Share(share) => Some(share),
            Self::Count(count) => count.map(|count| count as f64),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (column, cell) in self.cells.iter().enumerate() {
            f.write_str(if column == 0 { "" } else { "," })?;
            match cell {
                // A float prints as the shortest decimal that reads back as itself. So `screamers gen` makes the same
                // world from the printed share.
                Cell::Share(share) => write!(f, "{share}")?,
                Cell::Count(Some(count)) => write!(f, "{count}")?,
                Cell::Count(None) => {}
            }
        }
        Ok(())
    }
}
