//! Splits a source into lines at LF, CRLF or CR, and refuses a source that never ends.

use std::borrow::Cow;
use std::io::{self, BufRead};

use super::error::{Place, ReadError, ReadErrorKind};

/// The most bytes that are read without finding a row. The widest row fits in this, with quotes and separators.
const MAX_ALLOWANCE: usize = 16 << 20;
/// Each row lets the reader take this many more bytes, plus [`TILE_ALLOWANCE`] for each of its tiles.
const ROW_ALLOWANCE: usize = 1024;
const TILE_ALLOWANCE: usize = 16;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub(super) struct Lines<'a> {
    source: &'a mut dyn BufRead,
    line: Line,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    is_exhausted: bool,
    /// How many more bytes may be read before the next row must come.
    allowance: usize,
}

#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) bytes: Vec<u8>,
    pub(super) has_ending: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source, line: Line::default(), after_cr: false, is_exhausted: false, allowance: MAX_ALLOWANCE }
    }

    /// Returns the line that [`advance`](Self::advance) moved to. After the last line, it is empty.
    pub(super) fn current(&self) -> &Line {
        &self.line
    }

    /// Moves to the next line, and returns whether there is one.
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
                    let ending = memchr::memchr2(b'\n', b'\r', buffer);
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

    /// Passes the next lines to `take` straight from the source's buffer, until it returns `false` for one.
    ///
    /// This is the fast path for rows, so it does not search for line ends. It only checks that one follows after
    /// exactly `columns` bytes, and stops if none does. Those bytes may therefore contain a line end, for which `take`
    /// must return `false`. [`current`](Self::current) is out of date until the next [`advance`](Self::advance).
    pub(super) fn take_rows(&mut self, columns: usize, mut take: impl FnMut(&[u8]) -> bool) -> Result<(), ReadError> {
        while !self.is_exhausted {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other.map_err(ReadError::io)?,
            };
            self.is_exhausted = buffer.is_empty();
            let start = usize::from(self.after_cr && buffer.starts_with(b"\n"));
            let Some([row @ .., ending @ (b'\n' | b'\r')]) = buffer.get(start..=start + columns) else { break };
            if !take(row) {
                break;
            }
            self.line.number += 1;
            self.after_cr = *ending == b'\r';
            let used = start + columns + 1;
            self.source.consume(used);
            self.allowance = self.allowance.saturating_sub(used);
            self.count_row(columns);
        }
        Ok(())
    }

    /// Raises the allowance after a row. The number of rows is limited, so endless input still exhausts it.
    pub(super) fn count_row(&mut self, columns: usize) {
        self.allowance = MAX_ALLOWANCE.min(self.allowance + ROW_ALLOWANCE + TILE_ALLOWANCE * columns);
    }
}

impl Line {
    pub(super) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// Returns the place of the character at `index`, which counts from 0.
    pub(super) fn place(&self, index: usize) -> Place {
        Place::new(self.number, &self.text(), index)
    }
}
