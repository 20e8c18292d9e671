//! The rows of a grid, checked against its header and each other.

use super::header::Header;
use super::row::{self, EMPTY_CELL, Row};
use super::unpinned::{SECOND_GRID, Unpinned};
use super::{Line, Lines, Note, Place, ReadError, ReadErrorKind, Reading};
use crate::Rules;
use crate::engine::Builder;
use crate::tile::symbol::{CARCASS, GRASS};

/// What came before the rows.
pub(super) enum Frame {
    Header(Header),
    Unpinned(Unpinned),
}

/// Reads rows from the current line to the end.
pub(super) fn read(lines: &mut Lines, mut frame: Frame, rules: Rules) -> Result<Reading, ReadError> {
    let mut grid: Option<Grid> = None;
    loop {
        let line = lines.current();
        let row = row::read(line).map_err(|error| explain(error, line, &frame, grid.as_ref()))?;
        let columns = row.symbols.len();
        match &mut frame {
            Frame::Unpinned(unpinned) if columns == 0 => unpinned.see_blank(&row),
            Frame::Unpinned(unpinned) => unpinned.see_row(&row)?,
            Frame::Header(header) if row.layout.before.delimiters > header.empty_cells_before => {
                return Err(line.place(0).error(ReadErrorKind::Ambiguous, EMPTY_CELL));
            }
            Frame::Header(_) => {}
        }
        if columns > 0 {
            let grid = match &mut grid {
                Some(grid) => grid,
                None => grid.insert(Grid::start(&row, &frame, rules)?),
            };
            grid.push(&row, &frame)?;
            lines.count_row(columns);
        }
        if !lines.advance()? {
            break;
        }
    }
    match (grid, frame) {
        (Some(grid), frame) => grid.finish(frame),
        (None, Frame::Header(header)) => {
            Err(header.sides[0].1.error(ReadErrorKind::Shape, "no grid follows the header"))
        }
        (None, Frame::Unpinned(_)) => Err(lines.current().place(0).error(ReadErrorKind::Shape, "there is no grid")),
    }
}

/// Replaces "unknown tile" where the line was never meant as a row.
fn explain(error: ReadError, line: &Line, frame: &Frame, grid: Option<&Grid>) -> ReadError {
    let is_complete = grid.is_some_and(Grid::is_complete);
    let cause = match (Header::is_one(&line.text()), frame, grid) {
        (true, Frame::Header(_), _) if is_complete => "a second problem starts here; use one file a problem".to_owned(),
        (true, Frame::Header(_), _) => "a second header comes before the first one's rows are complete".to_owned(),
        (true, Frame::Unpinned(_), Some(grid)) => {
            format!("the header must come before the rows, and line {} reads as a row", grid.first_row.line)
        }
        (false, Frame::Unpinned(_), Some(grid)) if line.bytes.starts_with(b"# ") && grid.is_like_a_banner() => format!(
            "a comment cannot follow line {}, which reads as a row of grass; remove that line or put a word on it",
            grid.first_row.line
        ),
        (false, ..) if is_complete => {
            return line.place(0).error(ReadErrorKind::Shape, "text follows the grid's last row");
        }
        _ => return error,
    };
    line.place(0).error(ReadErrorKind::Header, cause)
}

impl Row<'_> {
    /// Points at the first tile too many, or at where the missing one belongs.
    fn wrong_width(&self, columns: usize, source: &str) -> ReadError {
        let is_clean = self.line.bytes == *self.symbols;
        let index = if is_clean { columns.min(self.symbols.len()) } else { self.layout.end };
        let has_gaps = self.symbols.len() < columns && !is_clean;
        let hint = if has_gaps { "; a space or an empty cell is not soil, which is written `.`" } else { "" };
        let cause = format!("this row has {}, but {source} {columns}{hint}", count(self.symbols.len(), "tile"));
        self.line.place(index).error(ReadErrorKind::Shape, cause)
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

struct Grid {
    builder: Builder,
    columns: usize,
    rows: usize,
    /// The header's number of rows, and its place.
    promised: Option<(usize, Place)>,
    is_columns_first: bool,
    first_row: Place,
    last_line: usize,
    first_ground: Option<Place>,
}

impl Grid {
    /// The first row's width shows which of the header's sides is which.
    fn start(row: &Row, frame: &Frame, rules: Rules) -> Result<Self, ReadError> {
        let columns = row.symbols.len();
        let (promised, is_columns_first) = match frame {
            Frame::Unpinned(_) => (None, false),
            Frame::Header(Header { sides: [first, second], .. }) if columns == second.0 => (Some(first.clone()), false),
            Frame::Header(Header { sides: [first, second], .. }) if columns == first.0 => (Some(second.clone()), true),
            Frame::Header(header) => return Err(row.wrong_width(header.sides[1].0, "the header says")),
        };
        Ok(Self {
            builder: Builder::new(columns, rules, promised.as_ref().map(|(rows, _)| *rows)),
            columns,
            rows: 0,
            promised,
            is_columns_first,
            first_row: row.line.place(0),
            last_line: row.line.number,
            first_ground: None,
        })
    }

    fn is_complete(&self) -> bool {
        self.promised.as_ref().is_some_and(|(rows, _)| *rows == self.rows)
    }

    fn is_like_a_banner(&self) -> bool {
        self.first_row.excerpt.trim().bytes().all(|byte| byte == GRASS)
    }

    /// When a header that seemed to give columns first does not fit, the rows' width may be the fault.
    fn other_reading(&self) -> String {
        match &self.promised {
            Some((side, _)) if self.is_columns_first => {
                format!("; or, if it gives rows first, each row needs {}, with soil written `.`", count(*side, "tile"))
            }
            _ => String::new(),
        }
    }

    fn push(&mut self, row: &Row, frame: &Frame) -> Result<(), ReadError> {
        let line = row.line;
        if self.is_complete() {
            let cause =
                format!("one row too many: the header promises {}{}", count(self.rows, "row"), self.other_reading());
            return Err(line.place(0).error(ReadErrorKind::Shape, cause));
        }
        if row.symbols.len() != self.columns {
            return Err(self.blame_width(row, frame));
        }
        if self.first_ground.is_none() && memchr::memchr2(GRASS, CARCASS, &row.symbols).is_some() {
            let is_ground = |character| [GRASS, CARCASS].map(char::from).contains(&character);
            self.first_ground = line.text().chars().position(is_ground).map(|index| line.place(index));
        }
        self.builder.push_symbols(&row.symbols).map_err(|error| line.place(0).size_error(error))?;
        self.rows += 1;
        self.last_line = line.number;
        Ok(())
    }

    fn blame_width(&self, row: &Row, frame: &Frame) -> ReadError {
        match frame {
            Frame::Unpinned(unpinned) if unpinned.is_at_break(row.line) => {
                row.line.place(0).error(ReadErrorKind::Ambiguous, SECOND_GRID)
            }
            // The first row only looked like a header in the other order.
            Frame::Header(header) if self.rows == 1 && row.symbols.len() == header.sides[1].0 => {
                let cause =
                    format!("this row has {}, but the header says {}", count(self.columns, "tile"), row.symbols.len());
                self.first_row.error(ReadErrorKind::Shape, cause)
            }
            Frame::Header(_) if !self.is_columns_first => row.wrong_width(self.columns, "the header says"),
            _ => row.wrong_width(self.columns, "the first row has"),
        }
    }

    fn finish(self, frame: Frame) -> Result<Reading, ReadError> {
        if let Some((rows, place)) = self.promised.as_ref().filter(|(rows, _)| *rows != self.rows) {
            let cause = format!(
                "rows are missing: the header promises {rows} rows of {}, but the grid ends at line {} with {}{}",
                count(self.columns, "tile"),
                self.last_line,
                count(self.rows, "row"),
                self.other_reading(),
            );
            return Err(place.error(ReadErrorKind::Shape, cause));
        }
        let (turns, note) = match frame {
            Frame::Header(Header { turns, sides: [(_, place), _], .. }) => {
                (Some(turns), self.is_columns_first.then_some(Note::ColumnsFirst { place }))
            }
            Frame::Unpinned(unpinned) => (None, unpinned.verdict()?),
        };
        let notes = note.into_iter().chain(self.first_ground.map(|place| Note::FreshWorld { place })).collect();
        Ok(Reading { world: self.builder.finish(), turns, is_snapshot: false, notes })
    }
}
