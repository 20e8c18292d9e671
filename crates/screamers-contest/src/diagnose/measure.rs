//! The sizes and shapes of a case, on which a program's failures may depend.

use strum::{Display, VariantArray};

use self::Measure::*;
use crate::case::{Case, SHEEP, SOIL, WOLF};

/// A way to measure a case. If two account for the failures equally well, the one that comes first here is reported.
#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Measure {
    Rows,
    Columns,
    LongerSide,
    ShorterSide,
    Tiles,
    Turns,
    Sheep,
    Wolves,
    Animals,
    // The rest are shapes. A case measures 1 if it has the shape, and 0 if not.
    Tall,
    Wide,
    Oblong,
    Thin,
}

impl Measure {
    pub(crate) fn is_shape(self) -> bool {
        matches!(self, Tall | Wide | Oblong | Thin)
    }

    pub(super) fn of(self, case: &Case) -> usize {
        let (rows, columns) = (case.rows(), case.columns());
        match self {
            Rows => rows,
            Columns => columns,
            LongerSide => rows.max(columns),
            ShorterSide => rows.min(columns),
            Tiles => case.tiles(),
            Turns => case.turns as usize,
            Sheep | Wolves | Animals => case.grid.iter().flatten().filter(|tile| self.counts(**tile)).count(),
            Tall => usize::from(rows > columns),
            Wide => usize::from(columns > rows),
            Oblong => usize::from(rows != columns),
            Thin => usize::from(rows.min(columns) == 1),
        }
    }

    /// Returns the size below which a mistake about the rules may not show at all. A program that is right only up to
    /// this size need not have a limit, such as an array that is too short.
    pub(super) fn too_small_for_mistakes(self) -> usize {
        match self {
            Rows | Columns | LongerSide | ShorterSide => 5,
            Tiles => 25,
            Turns => 15,
            Sheep | Wolves | Animals => 8,
            Tall | Wide | Oblong | Thin => 0,
        }
    }

    /// Returns `case` cut down so that it measures `most`, or as little under that as a grid can. Returns `None` for a
    /// shape.
    pub(super) fn trim(self, case: &Case, most: usize) -> Option<Case> {
        let (rows, columns) = (case.rows(), case.columns());
        let (new_rows, new_columns) = match self {
            Rows => (most, columns),
            Columns => (rows, most),
            LongerSide => (rows.min(most), columns.min(most)),
            ShorterSide if rows < columns => (most, columns),
            ShorterSide => (rows, most),
            Tiles => {
                let shapes = (1..=Case::MAX_SIDE).map(|side| (side, Case::MAX_SIDE.min(most / side)));
                shapes.min_by_key(|(tall, wide)| (most - tall * wide, tall.abs_diff(rows)))?
            }
            Turns => return Some(case.with_turns(most as u64)),
            Sheep | Wolves | Animals => {
                let mut fewer = case.clone();
                let animals = fewer.grid.iter_mut().flatten().filter(|tile| self.counts(**tile));
                animals.skip(most).for_each(|tile| *tile = SOIL);
                return Some(fewer);
            }
            Tall | Wide | Oblong | Thin => return None,
        };
        let row = |row: usize| (0..new_columns).map(|column| case.grid[row % rows][column % columns]).collect();
        Some(Case { turns: case.turns, grid: (0..new_rows).map(row).collect() })
    }

    fn counts(self, tile: char) -> bool {
        matches!((self, tile), (Sheep | Animals, SHEEP) | (Wolves | Animals, WOLF))
    }
}
