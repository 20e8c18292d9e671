//! Reads the lines from the first row to the end: the rows, and whatever may stand between and after them.

use super::header;
use super::row::{self, EMPTY_CELL, Row};
use super::shape::{Frame, Grid};
use super::tidy::Tidy;
use super::title::{self, MAX_TITLES, Meaning};
use crate::text::error::{ReadError, ReadErrorKind};
use crate::text::lines::Lines;
use crate::text::note::Note;
use crate::text::options::Options;
use crate::text::reading::Reading;

pub(super) const STARTS_WITH_ROW: &str = "this line starts like a row of the grid, so it is not skipped; \
                                          put `//` before its text, or add a header";

pub(super) fn header_after_row(row_line: usize) -> String {
    format!("the header must come before the rows, and line {row_line} reads as a row")
}

/// Reads the `held` lines, which `opening` has already taken from the source, and then the rest of `lines`.
pub(super) fn read(held: &[Tidy], lines: &mut Lines, frame: Frame, options: Options) -> Result<Reading, ReadError> {
    let mut body = Body { frame, options, grid: None, captions: Vec::new(), closing_fence: None };
    for line in held {
        body.see(line)?;
    }
    loop {
        let line = Tidy::of(lines.current());
        let is_bare = line.is_bare;
        let columns = body.see(&line)?;
        if let Some(grid) = body.grid.as_mut().filter(|_| columns > 0) {
            lines.count_row(columns);
            if is_bare {
                grid.take_bare_rows(lines)?;
            }
        }
        if !lines.advance()? {
            break;
        }
    }
    match (body.grid, body.frame) {
        (Some(grid), frame) => grid.finish(frame, body.captions),
        (None, Frame::Header(header)) => {
            Err(header.places[1].error(ReadErrorKind::Shape, "no grid follows the header"))
        }
        (None, Frame::Headerless(_)) => Err(lines.current().place(0).error(ReadErrorKind::Shape, "there is no grid")),
    }
}

struct Body {
    frame: Frame,
    options: Options,
    grid: Option<Grid>,
    /// The titles between the header and the grid.
    captions: Vec<Note>,
    /// The line of the code fence that ends the grid.
    closing_fence: Option<usize>,
}

impl Body {
    /// Processes a line, and returns how many tiles it has.
    fn see(&mut self, line: &Tidy) -> Result<usize, ReadError> {
        let row = match row::read(line) {
            Ok(row) => row,
            Err(_) if self.is_caption(line) => {
                self.captions.push(Note::SkippedTitle { place: line.raw.place(0) });
                return Ok(0);
            }
            Err(_) if self.is_afterword(line) => return Ok(0),
            Err(error) => return Err(self.explain(error, line)),
        };
        if row.symbols.is_empty() {
            self.see_blank(&row)?;
        } else {
            self.see_row(&row)?;
        }
        if line.ends_in_fence && self.grid.is_some() {
            self.closing_fence.get_or_insert(line.raw.number);
        }
        Ok(row.symbols.len())
    }

    fn see_blank(&mut self, row: &Row) -> Result<(), ReadError> {
        if let Frame::Headerless(doubts) = &mut self.frame {
            let is_like_a_row = |grid: &Grid| title::starts_with_row(row.line.untrimmed(), grid.columns);
            if row.line.is_trimmed() && self.grid.as_ref().is_some_and(is_like_a_row) {
                return Err(row.line.raw.place(0).error(ReadErrorKind::Ambiguous, STARTS_WITH_ROW));
            }
            doubts.see_blank(row);
        }
        Ok(())
    }

    fn see_row(&mut self, row: &Row) -> Result<(), ReadError> {
        let refuse = |cause| Err(row.line.place(0).error(ReadErrorKind::Ambiguous, cause));
        if let Some(fence) = self.closing_fence {
            return refuse(format!("the code fence on line {fence} ends the grid; put each grid in its own file"));
        }
        match &mut self.frame {
            Frame::Headerless(doubts) => doubts.see_row(row, self.grid.as_ref().map(|grid| grid.last_line))?,
            Frame::Header(header) if row.spacing.before.delimiters > header.empty_cells_before => {
                return refuse(EMPTY_CELL.to_owned());
            }
            Frame::Header(_) => {}
        }
        let grid = match &mut self.grid {
            Some(grid) => grid,
            None => self.grid.insert(Grid::start(row, &self.frame, self.options)?),
        };
        grid.push(row, &self.frame)
    }

    /// Returns whether the line is a title between the header and the first row, such as `Grid:`.
    fn is_caption(&self, line: &Tidy) -> bool {
        let (Frame::Header(header), None) = (&self.frame, &self.grid) else { return false };
        self.captions.len() < MAX_TITLES
            && Meaning::of(line) == Meaning::Title
            && [header.rows, header.columns].into_iter().all(|columns| title::is_safe_to_skip(line, columns))
    }

    /// Returns whether the line is prose that follows the closing fence of a grid.
    fn is_afterword(&self, line: &Tidy) -> bool {
        self.closing_fence.is_some()
            && Meaning::of(line) == Meaning::Title
            && self.grid.as_ref().is_some_and(|grid| !title::starts_with_row(line.untrimmed(), grid.columns))
    }

    /// Replaces the error "unknown tile" with a better one if the line was clearly not meant as a row.
    fn explain(&self, error: ReadError, line: &Tidy) -> ReadError {
        let is_complete = self.grid.as_ref().is_some_and(Grid::is_complete);
        let is_header = header::is_whole(line.text()) || header::has_labels(line.text());
        let cause = match (is_header, &self.frame, &self.grid) {
            (true, Frame::Header(_), _) if is_complete => {
                "a second problem starts here; put each problem in its own file".into()
            }
            (true, Frame::Header(_), _) => "a second header comes before the first one's rows are complete".into(),
            (true, Frame::Headerless(_), Some(grid)) => header_after_row(grid.first_row.line),
            (false, ..) if is_complete => {
                let cause = "text follows the grid's last row; remove it, or put `//` before it";
                return line.place(0).error(ReadErrorKind::Shape, cause);
            }
            _ => return error,
        };
        line.place(0).error(ReadErrorKind::Header, cause)
    }
}
