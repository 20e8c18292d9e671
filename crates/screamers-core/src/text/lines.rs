//! Lines with any ending, from a source that may never end.

use std::borrow::Cow;
use std::io::{self, BufRead};

use super::error::{Place, ReadError, ReadErrorKind};
use crate::SizeError;
use crate::search::first_of;

/// How much text may pass without yielding a row. The widest row fits, with quotes and separators.
const MAX_ALLOWANCE: usize = 16 << 20;
/// What a row earns back, for itself and for each of its tiles.
const ROW_ALLOWANCE: usize = 1024;
const TILE_ALLOWANCE: usize = 16;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub(super) struct Lines<'a> {
    source: &'a mut dyn BufRead,
    line: Line,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    is_exhausted: bool,
    /// The bytes that may still pass before the next row.
    allowance: usize,
}

#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) bytes: Vec<u8>,
    pub(super) has_ending: bool,
}

impl<'a> Lines<'a> {
    /// `source` is taken as UTF-8.
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source, line: Line::default(), after_cr: false, is_exhausted: false, allowance: MAX_ALLOWANCE }
    }

    /// The line that [`advance`](Self::advance) moved to. Past the end it is empty.
    pub(super) fn current(&self) -> &Line {
        &self.line
    }

    /// Moves to the next line, and says whether there is one.
    pub(super) fn advance(&mut self) -> Result<bool, ReadError> {
        self.line.number += 1;
        self.line.bytes.clear();
        self.line.has_ending = false;
        while !self.line.has_ending && !self.is_exhausted {
            match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::io(error)),
                Ok([]) => self.is_exhausted = true,
                Ok([b'\n', ..]) if self.after_cr => {
                    self.after_cr = false;
                    self.source.consume(1);
                }
                Ok(buffer) => {
                    let buffer = &buffer[..buffer.len().min(self.allowance)];
                    if buffer.is_empty() {
                        let cause = "too much text without a row of tiles: the limit is 16 MiB";
                        return Err(self.line.place(0).error(ReadErrorKind::TooLarge, cause));
                    }
                    let ending = first_of(buffer, *b"\n\r");
                    self.line.bytes.extend_from_slice(&buffer[..ending.unwrap_or(buffer.len())]);
                    self.line.has_ending = ending.is_some();
                    self.after_cr = ending.is_some_and(|ending| buffer[ending] == b'\r');
                    let used = ending.map_or(buffer.len(), |ending| ending + 1);
                    self.allowance -= used;
                    self.source.consume(used);
                }
            }
        }
        if self.line.number == 1 && self.line.bytes.starts_with(BYTE_ORDER_MARK) {
            self.line.bytes.drain(..BYTE_ORDER_MARK.len());
        }
        Ok(self.line.has_ending || !self.line.bytes.is_empty())
    }

    /// Offers `take` the next lines without copying them, and passes those that it takes as rows.
    ///
    /// A line is offered if it is in the source's buffer and a line end follows its first `columns` bytes. `take` must
    /// refuse any that holds a line end. Only [`advance`](Self::advance) makes a line current again.
    pub(super) fn take_rows(
        &mut self,
        columns: usize,
        mut take: impl FnMut(&[u8]) -> Result<bool, SizeError>,
    ) -> Result<(), ReadError> {
        while !self.is_exhausted {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other.map_err(ReadError::io)?,
            };
            self.is_exhausted = buffer.is_empty();
            let start = usize::from(self.after_cr && buffer.starts_with(b"\n"));
            let Some([row @ .., ending @ (b'\n' | b'\r')]) = buffer.get(start..=start + columns) else { break };
            let number = self.line.number + 1;
            match take(row) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => return Err(Place::new(number, &String::from_utf8_lossy(row), 0).size_error(error)),
            }
            self.line.number = number;
            self.after_cr = *ending == b'\r';
            let used = start + columns + 1;
            self.source.consume(used);
            self.allowance = self.allowance.saturating_sub(used);
            self.count_row(columns);
        }
        Ok(())
    }

    /// Raises the allowance for a row. A world has only so many rows, so endless input still runs out of it.
    pub(super) fn count_row(&mut self, columns: usize) {
        self.allowance = MAX_ALLOWANCE.min(self.allowance + ROW_ALLOWANCE + TILE_ALLOWANCE * columns);
    }
}

impl Line {
    pub(super) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// The place of the character at `index`, from 0.
    pub(super) fn place(&self, index: usize) -> Place {
        Place::new(self.number, &self.text(), index)
    }
}
