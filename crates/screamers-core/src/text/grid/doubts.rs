//! The ways in which a grid with no header could be misread.
//!
//! A header fixes the grid's shape, so spaces and blank lines cannot change what is read. Without one they can: a space
//! or an empty cell may be soil, a blank line may start a second grid, and the `#` of a comment may be grass.

use super::row::{EMPTY_CELL, Gap, Row, SPACE, Spacing};
use crate::World;
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::note::Note;

/// Collects the signs that a grid with no header is ambiguous. Most of them can be judged only after its last row.
#[derive(Default)]
pub(super) struct Doubts {
    first_row: Option<Spacing>,
    /// The first space or border that could be soil, which matters only if soil is never written `.`.
    first_gap: Option<(Place, &'static str)>,
    /// The `#` that ends the first row, for as long as every row ends in one that could be a tile.
    last_column: Option<Place>,
    /// The first empty cell on a line with no tiles.
    empty_cells: Option<Place>,
    /// How many lines like `|---|---|` have come since the last row. They belong to a table, so they are not a break.
    inner_rules: usize,
    /// The first row that follows a blank line or a comment.
    first_break: Option<Place>,
    /// How many rows follow a blank line or a comment.
    breaks: usize,
}

impl Doubts {
    pub(super) fn see_blank(&mut self, Row { line, spacing, .. }: &Row) {
        self.inner_rules += usize::from(line.is_inner_rule());
        if spacing.after.delimiters > 0 {
            self.empty_cells.get_or_insert_with(|| line.place(0));
        } else if spacing.after.spaces > 0 {
            self.first_gap.get_or_insert_with(|| (line.place(0), SPACE));
        }
    }

    /// Examines a row. `previous_line` is the line of the row above it, or `None` for the first row. A bare row
    /// directly below another raises no new doubt, so the fast path does not call this.
    pub(super) fn see_row(&mut self, row: &Row, previous_line: Option<usize>) -> Result<(), ReadError> {
        let first_row = *self.first_row.get_or_insert(row.spacing);
        check_cells(row)?;
        check_spaces(row, &first_row)?;
        if self.first_gap.is_none() {
            self.first_gap = gap_like_soil(row);
        }
        let line = row.line;
        match comment_like_grass(row) {
            Some(index) if previous_line.is_none() => self.last_column = Some(line.place(index)),
            Some(_) => {}
            None => self.last_column = None,
        }
        if previous_line.is_some_and(|previous| line.raw.number > previous + self.inner_rules + 1) {
            self.breaks += 1;
            self.first_break.get_or_insert_with(|| line.place(0));
        }
        self.inner_rules = 0;
        Ok(())
    }

    /// Returns an error if the grid can be read in another way, and otherwise the note that it needs, if any.
    pub(super) fn verdict(self, world: &World) -> Result<Option<Note>, ReadError> {
        if let Some(place) = self.empty_cells {
            return Err(place.error(ReadErrorKind::Ambiguous, EMPTY_CELL));
        }
        if let Some((place, cause)) = self.first_gap.filter(|_| !has_dots(world)) {
            return Err(place.error(ReadErrorKind::Ambiguous, format!("{cause}, or add a header")));
        }
        if let Some(place) = self.last_column {
            return Err(place.error(ReadErrorKind::Ambiguous, GRASS_OR_COMMENT));
        }
        match self.first_break {
            None => Ok(None),
            // Double spacing is far more likely than three or more grids of one row each.
            Some(place) if self.breaks >= 2 && self.breaks + 1 == world.rows() => {
                Ok(Some(Note::DoubleSpaced { place }))
            }
            Some(place) => Err(place.error(ReadErrorKind::Ambiguous, SECOND_GRID)),
        }
    }

    /// Returns whether the row is the first after a blank line. If its width differs, it belongs to a second grid.
    pub(super) fn is_at_break(&self, row: &Row) -> bool {
        self.first_break.as_ref().is_some_and(|place| place.line == row.line.raw.number)
    }
}

/// Returns whether the grid that `world` was read from has a `.`. The census also counts the soil under the animals.
fn has_dots(world: &World) -> bool {
    let census = world.census();
    census.soil > census.sheep + census.wolves
}

/// Refuses an empty cell at either end of the row.
fn check_cells(Row { line, spacing, .. }: &Row) -> Result<(), ReadError> {
    let has_tab_cells = spacing.between.delimiters == 0 && spacing.between.tabs > 0;
    for (gap, index) in [(spacing.before, 0), (spacing.after, spacing.end)] {
        if gap.delimiters > 0 || has_tab_cells && gap.tabs > 0 {
            return Err(line.place(index).error(ReadErrorKind::Ambiguous, EMPTY_CELL));
        }
    }
    Ok(())
}

/// Refuses a row whose spaces are uneven, or differ from those of the first row.
fn check_spaces(Row { line, spacing, .. }: &Row, first_row: &Spacing) -> Result<(), ReadError> {
    let has_same_indent =
        spacing.before.spaces == first_row.before.spaces && spacing.before.tabs == first_row.before.tabs;
    let index = match spacing.uneven {
        Some(tile) => tile - 1,
        None if has_same_indent && separating_spaces(spacing) == separating_spaces(first_row) => return Ok(()),
        None => 0,
    };
    Err(line.place(index).error(ReadErrorKind::Ambiguous, SPACE))
}

/// Returns the number of spaces between two tiles, or 0 if they only pad a cell that has a separator.
fn separating_spaces(spacing: &Spacing) -> usize {
    if spacing.between.cell_ends() > 0 { 0 } else { spacing.between.spaces }
}

/// Returns the index of a comment's `#` if it is set off just as the row's tiles are, as in `S . # grass`.
fn comment_like_grass(Row { line, symbols, spacing }: &Row) -> Option<usize> {
    let (before, after) = line.tail().split_once('#')?;
    let is_set_off = before.trim().is_empty() && after.starts_with(char::is_whitespace) && !spacing.has_border;
    // A row of one tile has no gap to compare with, so any space may be what separates its tiles.
    let is_like_tile = symbols.len() == 1 || Gap::of_whitespace(before) == spacing.between;
    (is_set_off && is_like_tile).then(|| line.text().chars().count() + before.chars().count())
}

/// Returns the place of a space or a border that could be soil, and the message for it.
fn gap_like_soil(Row { line, spacing, .. }: &Row) -> Option<(Place, &'static str)> {
    let Spacing { before, between, after, has_border, .. } = spacing;
    if between.cell_ends() == 0 && before.spaces + between.spaces + after.spaces > 0 {
        let index = line.text().chars().position(char::is_whitespace).unwrap_or(0);
        Some((line.place(index), SPACE))
    } else if *has_border && between.delimiters > 0 && before.spaces == 0 {
        Some((line.place(0), EMPTY_CELL))
    } else {
        None
    }
}

const GRASS_OR_COMMENT: &str = "every row ends in a `#` that may be grass or may start a comment; \
                                put `//` before each comment, or add a header if the `#` is not a tile";

pub(super) const SECOND_GRID: &str = "a second grid may start here, after a blank line or a comment; \
                                      remove that line, add a header, or put each grid in its own file";
