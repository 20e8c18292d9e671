//! Checks that a file has exactly the contest's input format.

use command_io::counted;
use screamers_core::{Problem, World};

use crate::case::{Case, SHEEP, SOIL, WOLF};

/// The first place where a file departs from the contest's format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct FormatError {
    line: usize,
    /// The column counts bytes, not characters.
    column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Case {
    /// No valid input is this long, so the first error of any file lies within this many bytes.
    pub const DECIDING_BYTES: u64 = 1024;

    /// Returns the case that runs `world` for `turns` turns, or an error if the contest does not allow that input.
    pub fn new(turns: u64, world: &World) -> Result<Self, FormatError> {
        Self::validate(Problem { turns, world: world.clone() }.to_string().as_bytes())
    }

    /// Reads an input that keeps to the contest's format and limits exactly.
    pub fn validate(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut text = Cursor { rest: bytes, line: 1, column: 1 };
        let turns = text.number("the number of turns", Self::MAX_TURNS as usize)? as u64;
        text.expect(b' ', "a space and the number of rows")?;
        let rows = text.number("the number of rows", Self::MAX_SIDE)?;
        text.expect(b' ', "a space and the number of columns")?;
        let columns = text.number("the number of columns", Self::MAX_SIDE)?;
        text.expect(b'\n', "a newline after the header")?;

        let is_columns_first = rows != columns && has_shape(text.rest, columns, rows);
        if is_columns_first {
            let cause = format!("the header gives columns before rows; write `{turns} {columns} {rows}`");
            return Err(FormatError { line: 1, column: turns.to_string().len() + 2, cause });
        }
        let grid = (0..rows).map(|row| text.row(row, rows, columns)).collect::<Result<_, _>>()?;
        if !text.rest.is_empty() {
            return Err(text.unexpected(&format!("the end of the file after {}", counted(rows, "row"))));
        }
        Ok(Self { turns, grid })
    }
}

struct Cursor<'a> {
    rest: &'a [u8],
    line: usize,
    column: usize,
}

impl Cursor<'_> {
    fn number(&mut self, name: &str, most: usize) -> Result<usize, FormatError> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = String::from_utf8_lossy(&self.rest[..length]);
        if length == 0 {
            return Err(self.unexpected(name));
        }
        if length > 1 && digits.starts_with('0') {
            return Err(self.error(format!("{name} has a leading zero")));
        }
        let Some(value) = digits.parse().ok().filter(|value| (1..=most).contains(value)) else {
            let dots = if length > 20 { "..." } else { "" };
            return Err(self.error(format!("{name} is {digits:.20}{dots}, but must be from 1 to {most}")));
        };
        self.skip(length);
        Ok(value)
    }

    fn row(&mut self, row: usize, rows: usize, columns: usize) -> Result<Vec<char>, FormatError> {
        if self.rest.is_empty() {
            return Err(self.error(format!("the file ends after {}, but the header says {rows}", counted(row, "row"))));
        }
        let tiles: Vec<_> = self.rest.iter().take_while(|byte| is_tile(byte)).map(|&byte| char::from(byte)).collect();
        self.skip(tiles.len().min(columns));
        if tiles.len() > columns {
            return Err(self.error(format!("the row is longer than the header's {}", counted(columns, "column"))));
        }
        if tiles.len() < columns {
            return Err(match self.rest.first() {
                None | Some(b'\n') => {
                    self.error(format!("the row has {}, but the header says {columns}", counted(tiles.len(), "tile")))
                }
                Some(_) => self.unexpected("a tile (`.`, `S` or `W`)"),
            });
        }
        self.expect(b'\n', "a newline after the row")?;
        Ok(tiles)
    }

    fn expect(&mut self, byte: u8, name: &str) -> Result<(), FormatError> {
        if self.rest.first() != Some(&byte) {
            return Err(self.unexpected(name));
        }
        self.skip(1);
        if byte == b'\n' {
            self.line += 1;
            self.column = 1;
        }
        Ok(())
    }

    fn skip(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.column += length;
    }

    fn unexpected(&self, expected: &str) -> FormatError {
        let found = match self.rest {
            [] => "the end of the file".to_owned(),
            [b'\n', ..] if self.column == 1 => "an empty line".to_owned(),
            [b'\n', ..] => "the end of the line".to_owned(),
            [b'\r', ..] => "a carriage return (lines must end in LF, not CRLF or CR)".to_owned(),
            [b' ', ..] => "a space".to_owned(),
            [b'\t', ..] => "a tab".to_owned(),
            [0xef, 0xbb, 0xbf, ..] => "a UTF-8 byte order mark".to_owned(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "a UTF-16 byte order mark".to_owned(),
            [byte, ..] if byte.is_ascii_graphic() => format!("`{}`", char::from(*byte)),
            [byte, ..] => format!("the byte 0x{byte:02X}"),
        };
        self.error(format!("expected {expected}, found {found}"))
    }

    fn error(&self, cause: String) -> FormatError {
        FormatError { line: self.line, column: self.column, cause }
    }
}

fn is_tile(byte: &u8) -> bool {
    [SOIL, SHEEP, WOLF].contains(&char::from(*byte))
}

fn has_shape(grid: &[u8], rows: usize, columns: usize) -> bool {
    let is_row = |line: &[u8]| line[..columns].iter().all(is_tile) && line[columns] == b'\n';
    grid.len() == rows * (columns + 1) && grid.chunks(columns + 1).all(is_row)
}
