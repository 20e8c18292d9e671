//! The ways in which a grid with no header could be misread.
//!
//! A header fixes the grid's shape, so spaces and blank lines cannot change what is read. Without one they can: a space
//! or an empty cell may be soil, and a blank line may start a second grid.

use super::row::{EMPTY_CELL, Layout, Row, SPACE};
use super::{Note, Place, ReadError, ReadErrorKind};
use crate::tile::symbol::SOIL;

/// Gathers the evidence on a grid with no header.
#[derive(Default)]
pub(super) struct Doubts {
    first_row: Option<Layout>,
    /// The first space or border that could be soil, which matters only if soil is never written `.`.
    first_gap: Option<(Place, &'static str)>,
    has_dots: bool,
    /// The first empty cell on a line with no tiles.
    empty_cells: Option<Place>,
    /// The line of the last row, or of a rule that belongs to it.
    last_line: usize,
    /// The first row that follows a blank line or a comment.
    first_break: Option<Place>,
    rows: usize,
    breaks: usize,
}

impl Doubts {
    pub(super) fn see_blank(&mut self, Row { line, layout, .. }: &Row) {
        if line.raw.number == self.last_line + 1 && line.is_inner_rule() {
            self.last_line += 1;
        }
        if layout.after.delimiters > 0 {
            self.empty_cells.get_or_insert_with(|| line.place(0));
        } else if layout.after.spaces > 0 {
            self.first_gap.get_or_insert_with(|| (line.place(0), SPACE));
        }
    }

    pub(super) fn see_row(&mut self, Row { line, layout, symbols }: &Row) -> Result<(), ReadError> {
        let refuse = |index, cause| Err(line.place(index).error(ReadErrorKind::Ambiguous, cause));
        let Layout { before, between, after, uneven, has_border, end } = *layout;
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
            let index = || line.text().chars().position(is_space).unwrap_or(0);
            self.first_gap.get_or_insert_with(|| (line.place(index()), SPACE));
        } else if has_border && between.delimiters > 0 && before.spaces == 0 {
            self.first_gap.get_or_insert_with(|| (line.place(0), EMPTY_CELL));
        }
        if self.rows > 0 && line.raw.number > self.last_line + 1 {
            self.breaks += 1;
            self.first_break.get_or_insert_with(|| line.place(0));
        }
        self.count_row(line.raw.number, symbols);
        Ok(())
    }

    /// Takes in a row whose layout raises no new doubt.
    pub(super) fn count_row(&mut self, line: usize, symbols: &[u8]) {
        self.has_dots = self.has_dots || symbols.contains(&SOIL);
        self.rows += 1;
        self.last_line = line;
    }

    /// Refuses the grid if it can be read in another way, or else says what to note.
    pub(super) fn verdict(self) -> Result<Option<Note>, ReadError> {
        if let Some(place) = self.empty_cells {
            return Err(place.error(ReadErrorKind::Ambiguous, EMPTY_CELL));
        }
        if let Some((place, cause)) = self.first_gap.filter(|_| !self.has_dots) {
            return Err(place.error(ReadErrorKind::Ambiguous, format!("{cause}, or add a header")));
        }
        match self.first_break {
            None => Ok(None),
            // Three or more grids of one row each are not plausible, and double spacing is.
            Some(place) if self.rows > 2 && self.breaks + 1 == self.rows => Ok(Some(Note::DoubleSpaced { place })),
            Some(place) => Err(place.error(ReadErrorKind::Ambiguous, SECOND_GRID)),
        }
    }

    /// Whether the row just seen came after a blank line, so that another width means another grid.
    pub(super) fn is_at_break(&self, row: &Row) -> bool {
        self.first_break.as_ref().is_some_and(|place| place.line == row.line.raw.number)
    }
}

pub(super) const SECOND_GRID: &str =
    "a second grid may start here, after a blank line or a comment; remove that, add a header, or use one file a grid";
