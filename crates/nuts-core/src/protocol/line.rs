//! One line of a position file.

use std::borrow::Cow;
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::ops::Range;

use super::error::{Place, ReadError, ReadErrorKind};
use super::keyword::{COMMAS, Keyword, SEPARATORS};
use super::{prose, tidy};
use crate::{Board, Square};

pub(super) struct Line<'a> {
    pub(super) number: usize,
    raw: &'a str,
    /// The line after [`tidy::plain`].
    plain: Cow<'a, str>,
    /// The part of `plain` that is left without comments, borders and quotes.
    kept: Range<usize>,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Self {
        let plain = tidy::plain(raw);
        let (start, kept) = tidy::trim(&plain);
        Self { number, raw, kept: start..start + kept.len(), plain }
    }

    /// Returns every line of `text`. Lines may end in LF, CRLF or CR.
    pub(super) fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        lines.zip(1..).map(|(raw, number)| Self::new(number, raw))
    }

    /// Returns the lines that must be entries. Prose is skipped above the first entry, and again after a closing code
    /// fence. Between entries it is not skipped, so it gives an error.
    pub(super) fn entries(text: &'a str) -> impl Iterator<Item = Self> {
        let mut is_inside = false;
        Self::all(text).filter(move |line| {
            let is_entry = !line.is_blank() && (is_inside || !prose::is_prose(line.text()));
            is_inside = (is_inside || is_entry) && !tidy::ends_in_fence(&line.plain);
            is_entry
        })
    }

    pub(super) fn is_blank(&self) -> bool {
        self.kept.is_empty()
    }

    fn text(&self) -> &str {
        &self.plain[self.kept.clone()]
    }

    pub(super) fn parse(&self) -> Result<(Keyword, Square), ReadError> {
        let unknown = || self.error(ReadErrorKind::UnknownLine);
        let (word, value) = self.text().split_once(SEPARATORS).ok_or_else(unknown)?;
        let keyword = Keyword::of(word.trim()).ok_or_else(unknown)?;
        match parse_square(value) {
            Ok(square) => Ok((keyword, square)),
            Err(ReadErrorKind::OffBoard) if keyword == Keyword::Size => Err(self.error(ReadErrorKind::SizePastLimit)),
            Err(kind) => Err(self.error(kind)),
        }
    }

    /// Returns an error that points at the entry's square if the fault is there, and otherwise at the start of the
    /// entry.
    pub(super) fn error(&self, kind: ReadErrorKind) -> ReadError {
        use ReadErrorKind::{NotASquare, OffBoard, SizePastLimit};

        let culprit = match (kind, self.text().split_once(SEPARATORS)) {
            (NotASquare | SizePastLimit | OffBoard, Some((_, value))) => value.trim_start(),
            _ => self.text(),
        };
        // The column counts the characters of the raw line, including the invisible ones that `plain` lacks.
        let before = self.plain[..self.kept.end - culprit.len()].chars().count();
        let mut shown = self.raw.chars().enumerate().filter(|&(_, character)| tidy::plain_char(character).is_some());
        let index = shown.nth(before).map_or_else(|| self.raw.chars().count(), |(index, _)| index);
        self.error_at(index, kind)
    }

    pub(super) fn check_no_nul(&self) -> Result<(), ReadError> {
        let nul = self.raw.chars().position(|character| character == '\0');
        nul.map_or(Ok(()), |index| Err(self.error_at(index, ReadErrorKind::Nul)))
    }

    fn error_at(&self, index: usize, kind: ReadErrorKind) -> ReadError {
        let excerpt = self.raw.chars().take(80).collect();
        ReadError::at(Place { line: self.number, column: index + 1, excerpt }, kind)
    }
}

fn parse_square(value: &str) -> Result<Square, ReadErrorKind> {
    let value = value.trim();
    let value = value.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(value);
    let (x, y) = COMMAS.iter().find_map(|&comma| value.split_once(comma)).ok_or(ReadErrorKind::NotASquare)?;
    Ok(Square::new(parse_coordinate(x)?, parse_coordinate(y)?))
}

fn parse_coordinate(text: &str) -> Result<u16, ReadErrorKind> {
    match text.trim_matches(|end: char| end.is_whitespace() || end == '"').parse::<i32>() {
        Ok(number) => u16::try_from(number).ok().filter(|&n| n < Board::MAX_SIDE).ok_or(ReadErrorKind::OffBoard),
        Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Err(ReadErrorKind::OffBoard),
        Err(_) => Err(ReadErrorKind::NotASquare),
    }
}
