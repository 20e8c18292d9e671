//! A world that grows a row at a time.

use super::bytes;
use super::layout::Layout;
use super::planes::Planes;
use crate::{Rules, SizeError, size};

/// Room for all promised rows is taken once one in this many has come, so a lying header costs little memory.
const TRUST: usize = 32;

/// Each plane grows by about this much at a time, which is still in cache when it is written.
const GROWTH_WORDS: usize = 128;

pub(crate) struct Builder {
    planes: Planes,
    /// The planes have some more, to spare each row the cost of growing them.
    rows: usize,
    room: usize,
    promised_rows: Option<usize>,
}

impl Builder {
    pub(crate) fn new(columns: usize, rules: Rules, promised_rows: Option<usize>) -> Self {
        Self { planes: Planes::without_rows(Layout::new(columns, rules)), rows: 0, room: 0, promised_rows }
    }

    /// Adds a row from one of the five symbols for each column. Soil is fresh and animals are fed.
    pub(crate) fn push_symbols(&mut self, symbols: &[u8]) -> Result<(), SizeError> {
        let row = self.add_row()?;
        bytes::read_symbols(&mut self.planes, row, symbols);
        Ok(())
    }

    /// Adds a row from its animals, ground, timers and hunger, which the caller has checked against the rules.
    pub(crate) fn push_layers(&mut self, layers: [&[u8]; 4]) -> Result<(), SizeError> {
        let row = self.add_row()?;
        bytes::read_layers(&mut self.planes, row, layers);
        Ok(())
    }

    /// It must have a row.
    pub(crate) fn finish(mut self) -> Planes {
        self.planes.resize(self.rows);
        self.planes
    }

    fn add_row(&mut self) -> Result<usize, SizeError> {
        let rows = self.rows + 1;
        size::check(rows, self.planes.layout.columns)?;
        if rows > self.room {
            let promised = self.promised_rows.filter(|promised| (rows..=rows * TRUST).contains(promised));
            let room = promised.unwrap_or(2 * rows);
            self.planes.reserve(room)?;
            self.room = room;
        }
        if rows > self.planes.rows() {
            self.planes.resize(self.room.min(rows + GROWTH_WORDS / self.planes.layout.row_words));
        }
        self.rows = rows;
        Ok(rows - 1)
    }
}
