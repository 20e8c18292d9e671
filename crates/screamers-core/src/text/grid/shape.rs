//! Puts the rows together, and checks the grid's shape against its header and its first row.

use std::array;

use super::characters::{are_fresh_symbols, are_symbols};
use super::doubts::{Doubts, SECOND_GRID};
use super::header::{Header, Side};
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
    /// Returns an error that points at the first extra tile, or at the place of the first missing one.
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
    promised: Option<Side>,
    is_columns_first: bool,
    pub(super) first_row: Place,
    last_line: usize,
    /// The first `#` or `*`.
    first_ground: Option<Place>,
}

impl Grid {
    /// Starts a grid with the width of its first `row`, which also shows whether the header gives the columns first.
    pub(super) fn start(row: &Row, frame: &Frame, options: Options) -> Result<Self, ReadError> {
        let columns = row.symbols.len();
        let promised = match frame {
            Frame::Headerless(_) => None,
            Frame::Header(header) if columns == header.columns.length => Some(header.rows.clone()),
            Frame::Header(header) if columns == header.rows.length && header.may_be_columns_first => {
                Some(header.columns.clone())
            }
            Frame::Header(header) => return Err(row.wrong_width(header.columns.length, "the header says")),
        };
        let is_columns_first = matches!(frame, Frame::Header(header) if columns != header.columns.length);
        let promised_rows = promised.as_ref().map(|rows| rows.length);
        Ok(Self {
            builder: Builder::new(columns, options.rules.unwrap_or_default(), promised_rows),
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
        self.promised.as_ref().is_some_and(|rows| rows.length == self.rows)
    }

    /// Returns whether the reader's limits allow another row.
    fn has_room(&self) -> bool {
        self.options.allows(self.rows + 1, self.columns)
    }

    /// Returns a hint for a header that was read with its columns first, because the rows may just be the wrong width.
    fn other_order(&self) -> String {
        match &self.promised {
            Some(side) if self.is_columns_first => {
                let tiles = count(side.length, "tile");
                format!("; or, if it gives rows first, each row needs {tiles}, with soil written `.`")
            }
            _ => String::new(),
        }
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
        if !self.has_room() {
            return Err(self.options.too_large(self.rows + 1, self.columns, &line.place(0)));
        }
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
    /// It stops before any other line, and leaves that to [`push`](Self::push), which makes all the checks.
    pub(super) fn take_bare_rows(&mut self, lines: &mut Lines, frame: &mut Frame) -> Result<(), ReadError> {
        let is_bare = if self.first_ground.is_some() { are_symbols } else { are_fresh_symbols };
        lines.take_rows(self.columns, |symbols| {
            if self.is_complete() || !self.has_room() || !is_bare(symbols) {
                return Ok(false);
            }
            self.builder.push_symbols(symbols)?;
            self.rows += 1;
            self.last_line += 1;
            if let Frame::Headerless(doubts) = frame {
                doubts.count_row(self.last_line, symbols);
            }
            Ok(true)
        })
    }

    fn blame_width(&self, row: &Row, frame: &Frame) -> ReadError {
        match frame {
            Frame::Headerless(doubts) if doubts.is_at_break(row) => {
                row.line.place(0).error(ReadErrorKind::Ambiguous, SECOND_GRID)
            }
            // The first row is the wrong one: its width only seemed to fit a header with columns first.
            Frame::Header(header) if self.rows == 1 && row.symbols.len() == header.columns.length => {
                let cause =
                    format!("this row has {}, but the header says {}", count(self.columns, "tile"), row.symbols.len());
                self.first_row.error(ReadErrorKind::Shape, cause)
            }
            Frame::Header(_) if !self.is_columns_first => row.wrong_width(self.columns, "the header says"),
            _ => row.wrong_width(self.columns, "the first row has"),
        }
    }

    pub(super) fn finish(self, frame: Frame, mut notes: Vec<Note>) -> Result<Reading, ReadError> {
        if let Some(Side { length: rows, place }) = self.promised.as_ref().filter(|_| !self.is_complete()) {
            let cause = format!(
                "rows are missing: the header promises {rows} rows of {}, but the grid ends at line {} with {}{}",
                count(self.columns, "tile"),
                self.last_line,
                count(self.rows, "row"),
                self.other_order(),
            );
            return Err(place.error(ReadErrorKind::Shape, cause));
        }
        let mut turns = None;
        let header_places = match frame {
            Frame::Header(header) => {
                turns = Some(header.turns);
                if self.is_columns_first {
                    notes.push(Note::ColumnsFirst { place: header.rows.place.clone() });
                    [header.turns_place, header.columns.place, header.rows.place]
                } else {
                    [header.turns_place, header.rows.place, header.columns.place]
                }
            }
            Frame::Headerless(doubts) => {
                notes.extend(doubts.verdict()?);
                // Only a grid with no header can be a printed result, so only there do `#` and `*` get a note.
                notes.extend(self.first_ground.clone().map(|place| Note::FreshWorld { place }));
                array::repeat(self.first_row)
            }
        };
        let world = World { planes: self.builder.finish(), turn: 0 };
        Ok(Reading { world, turns, is_snapshot: false, notes, header_places, first_ground: self.first_ground })
    }
}
