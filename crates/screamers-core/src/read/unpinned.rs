//! What only a header can settle.
//!
//! A header pins the grid's shape, so spaces and blank lines cannot change what is read. Without one they can: a space
//! or an empty cell may be soil, and a blank line may start a second grid.

use super::row::{EMPTY_CELL, Layout, Row, SPACE};
use super::{Line, Note, Place, ReadError, ReadErrorKind};
use crate::tile::symbol::SOIL;

/// Gathers the evidence on a grid with no header.
#[derive(Default)]
pub(super) struct Unpinned {
    first_row: Option<Layout>,
    /// The first space that could be soil, which matters only if soil is never written `.`.
    first_space: Option<Place>,
    has_dots: bool,
    /// The first empty cell on a line with no tiles.
    empty_cells: Option<Place>,
    after_blank: bool,
    /// The first row that follows a blank line.
    first_break: Option<Place>,
    rows: usize,
    breaks: usize,
}

impl Unpinned {
    pub(super) fn see_blank(&mut self, Row { line, layout, .. }: &Row) {
        self.after_blank = self.rows > 0;
        if layout.after.delimiters > 0 {
            self.empty_cells.get_or_insert_with(|| line.place(0));
        } else if layout.after.spaces > 0 {
            self.first_space.get_or_insert_with(|| line.place(0));
        }
    }

    pub(super) fn see_row(&mut self, Row { line, layout, symbols }: &Row) -> Result<(), ReadError> {
        let refuse = |index, cause| Err(line.place(index).error(ReadErrorKind::Ambiguous, cause));
        let Layout { before, between, after, uneven, end } = *layout;
        let first = *self.first_row.get_or_insert(*layout);
        let has_tab_cells = between.delimiters == 0 && between.tabs > 0;
        if before.delimiters > 0 || has_tab_cells && before.tabs > 0 {
            return refuse(0, EMPTY_CELL);
        }
        if after.delimiters > 0 || has_tab_cells && after.tabs > 0 {
            return refuse(end, EMPTY_CELL);
        }
        let spacing = |Layout { before, between, .. }| {
            (before.spaces, before.tabs, if between.cell_ends() > 0 { 0 } else { between.spaces })
        };
        if uneven.is_some() || spacing(*layout) != spacing(first) {
            return refuse(uneven.map_or(0, |index| index - 1), SPACE);
        }
        if between.cell_ends() == 0 && [before, between, after].iter().any(|gap| gap.spaces > 0) {
            let is_space = |character: char| character.is_whitespace();
            self.first_space.get_or_insert_with(|| line.place(line.text().chars().position(is_space).unwrap_or(0)));
        }
        self.has_dots = self.has_dots || symbols.contains(&SOIL);
        self.rows += 1;
        if std::mem::take(&mut self.after_blank) {
            self.breaks += 1;
            self.first_break.get_or_insert_with(|| line.place(0));
        }
        Ok(())
    }

    /// Refuses the grid if it can be read in another way, or else says what to note.
    pub(super) fn verdict(self) -> Result<Option<Note>, ReadError> {
        if let Some(place) = self.empty_cells {
            return Err(place.error(ReadErrorKind::Ambiguous, EMPTY_CELL));
        }
        if let Some(place) = self.first_space.filter(|_| !self.has_dots) {
            return Err(place.error(ReadErrorKind::Ambiguous, format!("{SPACE}, or add a header")));
        }
        match self.first_break {
            None => Ok(None),
            // Three or more grids of one row each are not plausible, and double spacing is.
            Some(place) if self.rows > 2 && self.breaks + 1 == self.rows => Ok(Some(Note::DoubleSpaced { place })),
            Some(place) => Err(place.error(ReadErrorKind::Ambiguous, SECOND_GRID)),
        }
    }

    /// Whether the row just seen came after a blank line, so that another width means another grid.
    pub(super) fn is_at_break(&self, line: &Line) -> bool {
        self.first_break.as_ref().is_some_and(|place| place.line == line.number)
    }
}

pub(super) const SECOND_GRID: &str =
    "a second grid may start after this blank line; remove the blank line, add a header, or use one file a grid";
