//! Parses one row of tiles, however it is spaced.

use std::borrow::Cow;

use super::characters::Role;
use super::tidy::Tidy;
use crate::text::error::{ReadError, ReadErrorKind};

/// What stands between two tiles, or between a tile and an end of the line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub(super) spaces: usize,
    pub(super) tabs: usize,
    pub(super) delimiters: usize,
    quotes: usize,
}

impl Gap {
    pub(super) fn of_whitespace(text: &str) -> Self {
        let tabs = text.matches('\t').count();
        Self { spaces: text.chars().count() - tabs, tabs, ..Self::default() }
    }

    /// Returns how many cells end in this gap. A tab ends a cell only if the gap has no other separator.
    pub(super) fn cell_ends(self) -> usize {
        if self.delimiters > 0 { self.delimiters } else { self.tabs }
    }

    /// Returns whether the two gaps are both empty, both spaces, or both the end of a cell.
    fn is_same_kind(self, other: Self) -> bool {
        (self == Self::default()) == (other == Self::default()) && self.cell_ends() == other.cell_ends()
    }
}

/// The gaps of a row, from which `doubts` judges a grid with no header. A row without any gaps has the default.
#[derive(Clone, Copy, Default)]
pub(super) struct Spacing {
    pub(super) before: Gap,
    /// The gap between its first two tiles.
    pub(super) between: Gap,
    /// The index of the first tile before which the number of spaces differs from that in `between`.
    pub(super) uneven: Option<usize>,
    pub(super) after: Gap,
    /// Whether the row stands between two `|`, which `before` and `after` do not count.
    pub(super) has_border: bool,
    /// The index just past the last tile.
    pub(super) end: usize,
}

/// A line that has been parsed as a row. A blank line has no symbols.
pub(super) struct Row<'a> {
    pub(super) line: &'a Tidy<'a>,
    pub(super) symbols: Cow<'a, [u8]>,
    pub(super) spacing: Spacing,
}

pub(super) fn read<'a>(line: &'a Tidy) -> Result<Row<'a>, ReadError> {
    if line.is_bare {
        return Ok(Row { line, symbols: Cow::Borrowed(&line.raw.bytes), spacing: Spacing::default() });
    }
    let mut symbols = Vec::new();
    let mut spacing = Spacing::default();
    let mut gap = Gap::default();
    let mut open_quote = None;
    for (index, character) in line.text().chars().enumerate() {
        match Role::of(character) {
            Role::Tiles(tiles) => {
                for &tile in tiles {
                    spacing
                        .add_gap(std::mem::take(&mut gap), symbols.len(), index)
                        .map_err(|cause| line.place(spacing.end.min(index)).error(ReadErrorKind::Ambiguous, cause))?;
                    symbols.push(tile);
                }
                spacing.end = index + 1;
            }
            Role::Space => gap.spaces += 1,
            Role::Tab => gap.tabs += 1,
            Role::Delimiter => gap.delimiters += 1,
            Role::Quote => {
                gap.quotes += 1;
                open_quote = open_quote.xor(Some(index));
            }
            Role::Other => return Err(stray(line, index, character)),
        }
    }
    if let Some(index) = open_quote {
        return Err(stray(line, index, '"'));
    }
    spacing.after = gap;
    let text = line.text().trim();
    if !symbols.is_empty() && text.starts_with('|') && text.ends_with('|') {
        spacing.has_border = true;
        spacing.before.delimiters -= 1;
        spacing.after.delimiters -= 1;
    }
    Ok(Row { line, symbols: Cow::Owned(symbols), spacing })
}

pub(super) const EMPTY_CELL: &str = "an empty cell might stand for soil; write soil as `.`";
pub(super) const SPACE: &str = "a space might stand for soil; write soil as `.`";

impl Spacing {
    pub(super) fn has_gaps(&self) -> bool {
        self.has_border || [self.before, self.between, self.after] != [Gap::default(); 3]
    }

    /// Records the gap before the tile whose character is at `index`, or returns why the gap is ambiguous.
    fn add_gap(&mut self, gap: Gap, tiles_before: usize, index: usize) -> Result<(), &'static str> {
        match tiles_before {
            0 => self.before = gap,
            _ if gap.cell_ends() > 1 => return Err(EMPTY_CELL),
            1 => self.between = gap,
            _ if !gap.is_same_kind(self.between) => {
                return Err("the tiles are unevenly separated, so a gap might stand for soil; write soil as `.`");
            }
            _ if gap.cell_ends() == 0 && gap.spaces != self.between.spaces => {
                self.uneven.get_or_insert(index);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Returns the error for a character that cannot appear in a row.
fn stray(line: &Tidy, index: usize, character: char) -> ReadError {
    let place = line.place(index);
    if character == char::REPLACEMENT_CHARACTER {
        return place.error(ReadErrorKind::Encoding, "these bytes are not valid text; save the file as UTF-8");
    }
    let shown = if character == '"' { character.to_string() } else { character.escape_debug().to_string() };
    let cause = format!("unknown tile `{shown}`; a tile is `.` soil, `S` sheep, `W` wolf, `#` grass or `*` carcass");
    place.error(ReadErrorKind::Tile, cause)
}
