//! The ways in which a grid with no header could be misread.
//!
//! A header fixes the grid's shape, so spaces and blank lines cannot change what is read. Without one they can: a space
//! or an empty cell may be soil, and a blank line may start a second grid.

use super::row::{EMPTY_CELL, Layout, Row, SPACE};
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::note::Note;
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
    /// The rows that follow a blank line or a comment.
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

    pub(super) fn see_row(&mut self, row: &Row) -> Result<(), ReadError> {
        let first_row = *self.first_row.get_or_insert(row.layout);
        check_cells(row)?;
        check_spaces(row, &first_row)?;
        if self.first_gap.is_none() {
            self.first_gap = gap_like_soil(row);
        }
        let Row { line, symbols, .. } = row;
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

/// Refuses an empty cell at either end of the row.
fn check_cells(Row { line, layout, .. }: &Row) -> Result<(), ReadError> {
    let has_tab_cells = layout.between.delimiters == 0 && layout.between.tabs > 0;
    for (gap, index) in [(layout.before, 0), (layout.after, layout.end)] {
        if gap.delimiters > 0 || has_tab_cells && gap.tabs > 0 {
            return Err(line.place(index).error(ReadErrorKind::Ambiguous, EMPTY_CELL));
        }
    }
    Ok(())
}

/// Refuses a row whose spaces are uneven, or other than those of the first row.
fn check_spaces(Row { line, layout, .. }: &Row, first_row: &Layout) -> Result<(), ReadError> {
    let has_same_indent =
        layout.before.spaces == first_row.before.spaces && layout.before.tabs == first_row.before.tabs;
    let index = match layout.uneven {
        Some(tile) => tile - 1,
        None if has_same_indent && separating_spaces(layout) == separating_spaces(first_row) => return Ok(()),
        None => 0,
    };
    Err(line.place(index).error(ReadErrorKind::Ambiguous, SPACE))
}

/// The spaces between two tiles, unless they only pad a cell.
fn separating_spaces(layout: &Layout) -> usize {
    if layout.between.cell_ends() > 0 { 0 } else { layout.between.spaces }
}

/// The place of a space or a border that could be soil, and the cause to give for it.
fn gap_like_soil(Row { line, layout, .. }: &Row) -> Option<(Place, &'static str)> {
    let Layout { before, between, after, has_border, .. } = layout;
    if between.cell_ends() == 0 && before.spaces + between.spaces + after.spaces > 0 {
        let index = line.text().chars().position(char::is_whitespace).unwrap_or(0);
        Some((line.place(index), SPACE))
    } else if *has_border && between.delimiters > 0 && before.spaces == 0 {
        Some((line.place(0), EMPTY_CELL))
    } else {
        None
    }
}

pub(super) const SECOND_GRID: &str =
    "a second grid may start here, after a blank line or a comment; remove that, add a header, or use one file a grid";
