//! Puts the rows together, and checks the grid's shape against its header and its first row.

use std::array;

use super::characters::{are_fresh_symbols, are_symbols};
use super::doubts::{Doubts, SECOND_GRID};
use super::header::Header;
use super::row::Row;
use crate::World;
use crate::engine::storage::builder::Builder;
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::lines::Lines;
use crate::text::note::Note;
use crate::text::options::Options;
use crate::text::reading::Reading;
use crate::tile::symbol::{CARCASS, GRASS};

/// What the rows are checked against: the header or, if there is none, the doubts about their spacing.
pub(super) enum Frame {
    Header(Header),
    Headerless(Doubts),
}

impl Row<'_> {
    /// Returns the error for a row that should have `columns` tiles. `source` says why, as in "the header says".
    fn wrong_width(&self, columns: usize, source: &str) -> ReadError {
        let is_bare = self.line.is_bare;
        let index = if is_bare { columns.min(self.symbols.len()) } else { self.spacing.end };
        let has_gaps = self.symbols.len() < columns && self.spacing.has_gaps();
        let hint = if has_gaps { "; a space or an empty cell is not soil, which is written `.`" } else { "" };
        let cause = format!("this row has {}, but {source} {columns}{hint}", count(self.symbols.len(), "tile"));
        self.line.place(index).error(ReadErrorKind::Shape, cause)
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) struct Grid {
    builder: Builder,
    pub(super) columns: usize,
    rows: usize,
    options: Options,
    /// The number of rows that the header asks for.
    promised: Option<usize>,
    is_columns_first: bool,
    pub(super) first_row: Place,
    /// The line of the last row.
    pub(super) last_line: usize,
    /// The first `#` or `*`.
    first_ground: Option<Place>,
}

impl Grid {
    /// Starts a grid with the width of its first `row`, which also shows whether the header gives the columns first.
    pub(super) fn start(row: &Row, frame: &Frame, options: Options) -> Result<Self, ReadError> {
        let columns = row.symbols.len();
        let (promised, is_columns_first) = match frame {
            Frame::Headerless(_) => (None, false),
            Frame::Header(header) if columns == header.columns => (Some(header.rows), false),
            Frame::Header(header) if columns == header.rows && header.may_be_columns_first => {
                (Some(header.columns), true)
            }
            Frame::Header(header) => return Err(row.wrong_width(header.columns, "the header says")),
        };
        Ok(Self {
            builder: Builder::new(columns, options.rules.unwrap_or_default(), promised),
            options,
            columns,
            rows: 0,
            promised,
            is_columns_first,
            first_row: row.line.place(0),
            last_line: row.line.raw.number,
            first_ground: None,
        })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.promised == Some(self.rows)
    }

    /// Returns a hint for a header that was read with its columns first, because the rows may just be the wrong width.
    fn other_order(&self) -> String {
        let Some(rows) = self.promised.filter(|_| self.is_columns_first) else { return String::new() };
        format!("; or, if it gives rows first, each row needs {}, with soil written `.`", count(rows, "tile"))
    }

    pub(super) fn push(&mut self, row: &Row, frame: &Frame) -> Result<(), ReadError> {
        let line = row.line;
        if self.is_complete() {
            let cause =
                format!("one row too many: the header promises {}{}", count(self.rows, "row"), self.other_order());
            return Err(line.place(0).error(ReadErrorKind::Shape, cause));
        }
        if row.symbols.len() != self.columns {
            return Err(self.blame_width(row, frame));
        }
        self.options.check_size(self.rows + 1, self.columns, || line.place(0))?;
        if self.first_ground.is_none() && !are_fresh_symbols(&row.symbols) {
            let is_ground = |character| [GRASS, CARCASS].map(char::from).contains(&character);
            self.first_ground = line.text().chars().position(is_ground).map(|index| line.place(index));
        }
        self.builder.push_symbols(&row.symbols).map_err(|error| line.place(0).size_error(error))?;
        self.rows += 1;
        self.last_line = line.raw.number;
        Ok(())
    }

    /// Reads rows that are nothing but tile symbols straight from the source's buffer. Large files take this path.
    ///
    /// It stops before any other line, and before a row that cannot be added. [`push`](Self::push) then makes all the
    /// checks, and reports the error if there is one.
    pub(super) fn take_bare_rows(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let is_bare = if self.first_ground.is_some() { are_symbols } else { are_fresh_symbols };
        lines.take_rows(self.columns, |symbols| {
            let has_room = !self.is_complete() && self.options.allows(self.rows + 1, self.columns);
            let is_added = has_room && is_bare(symbols) && self.builder.push_symbols(symbols).is_ok();
            if is_added {
                self.rows += 1;
                self.last_line += 1;
            }
            is_added
        })
    }

    /// Returns the error for a row whose width differs from that of the rows above it.
    fn blame_width(&self, row: &Row, frame: &Frame) -> ReadError {
        match frame {
            Frame::Headerless(doubts) if doubts.is_at_break(row) => {
                row.line.place(0).error(ReadErrorKind::Ambiguous, SECOND_GRID)
            }
            // The first row is the wrong one: its width only seemed to fit a header with columns first.
            Frame::Header(header) if self.rows == 1 && row.symbols.len() == header.columns => {
                let cause =
                    format!("this row has {}, but the header says {}", count(self.columns, "tile"), row.symbols.len());
                self.first_row.error(ReadErrorKind::Shape, cause)
            }
            Frame::Header(_) if !self.is_columns_first => row.wrong_width(self.columns, "the header says"),
            _ => row.wrong_width(self.columns, "the first row has"),
        }
    }

    pub(super) fn finish(self, frame: Frame, mut notes: Vec<Note>) -> Result<Reading, ReadError> {
        if let (Frame::Header(header), Some(rows), false) = (&frame, self.promised, self.is_complete()) {
            let cause = format!(
                "rows are missing: the header promises {rows} rows of {}, but the grid ends at line {} with {}{}",
                count(self.columns, "tile"),
                self.last_line,
                count(self.rows, "row"),
                self.other_order(),
            );
            let place = &header.places[if self.is_columns_first { 2 } else { 1 }];
            return Err(place.error(ReadErrorKind::Shape, cause));
        }
        let world = World { planes: self.builder.finish(), turn: 0 };
        let (turns, header_places) = match frame {
            Frame::Header(Header { turns, mut places, .. }) => {
                if self.is_columns_first {
                    notes.push(Note::ColumnsFirst { place: places[1].clone() });
                    places.swap(1, 2);
                }
                (Some(turns), places)
            }
            Frame::Headerless(doubts) => {
                notes.extend(doubts.verdict(&world)?);
                // Only a grid with no header can be a printed result, so only there do `#` and `*` get a note.
                notes.extend(self.first_ground.clone().map(|place| Note::FreshWorld { place }));
                (None, array::repeat(self.first_row))
            }
        };
        Ok(Reading { world, turns, is_snapshot: false, notes, header_places, first_ground: self.first_ground })
    }
}
