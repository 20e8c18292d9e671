//! One line of a protocol file.

use std::borrow::Cow;
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::ops::Range;

use super::{Place, ReadError, ReadErrorKind as Fault, tidy};
use crate::{Board, Square};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Size,
    Nut,
    Squirrel,
    You,
}

const WORDS: [(&str, Word); 4] =
    [("SIZE", Word::Size), ("NUT", Word::Nut), ("SQUIRREL", Word::Squirrel), ("YOU", Word::You)];
/// A spreadsheet takes the comma for the end of a cell, and may save another mark in its place.
const COMMAS: [char; 3] = [',', ';', '\t'];

impl Word {
    fn of(text: &str) -> Option<Self> {
        WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, word)| word)
    }
}

pub(super) struct Line<'a> {
    pub(super) number: usize,
    raw: &'a str,
    plain: Cow<'a, str>,
    /// What the clean-up left of `plain`.
    kept: Range<usize>,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Self {
        let plain = tidy::plain(raw);
        let (start, kept) = tidy::trim(&plain);
        Self { number, raw, kept: start..start + kept.len(), plain }
    }

    /// The lines to parse. They may end in LF, CRLF or CR.
    ///
    /// Prose is skipped above the first of them, and after a code fence that follows one.
    pub(super) fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let mut is_inside = false;
        Self::with_prose(text).filter(move |line| {
            let is_kept = !line.text().is_empty() && (is_inside || !line.is_prose());
            is_inside = (is_inside || is_kept) && !tidy::ends_in_fence(&line.plain);
            is_kept
        })
    }

    pub(super) fn first_prose(text: &'a str) -> Option<Self> {
        Self::with_prose(text).find(|line| !line.text().is_empty())
    }

    fn with_prose(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        lines.zip(1..).map(|(raw, number)| Self::new(number, raw))
    }

    fn text(&self) -> &str {
        &self.plain[self.kept.clone()]
    }

    /// Whether it cannot be a line of the protocol, even a damaged one such as `NUT 2,3` or `NTU=2,3`.
    fn is_prose(&self) -> bool {
        let text = self.text();
        let words: Vec<_> =
            text.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty()).take(2).collect();
        let is_square = |text: &str| {
            let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
            text.split_once(COMMAS).is_some_and(|(x, y)| is_number(x) && is_number(y))
        };
        let assigns = text.match_indices('=').any(|(at, _)| {
            let name = text[..at].trim_end().rsplit(|next: char| !next.is_alphabetic()).next();
            name.and_then(Word::of).is_some()
        });
        let ends_in_square = text.rsplit_once('=').is_some_and(|(_, value)| is_square(value))
            || words.len() < 2
                && !text.contains(", ")
                && is_square(text.trim_start_matches(|next: char| !next.is_numeric()));
        !assigns && !ends_in_square && !matches!(words[..], [word] if Word::of(word).is_some())
    }

    pub(super) fn parse(&self) -> Result<(Word, Square), ReadError> {
        let unknown = || self.error(Fault::UnknownLine);
        let (word, value) = self.text().split_once(['=', ':']).ok_or_else(unknown)?;
        let word = Word::of(word.trim()).ok_or_else(unknown)?;

        let out_of_range = || if word == Word::Size { Fault::SizePastLimit } else { Fault::OffBoard };
        let coordinate =
            |text: &str| match text.trim_matches(|end: char| end.is_whitespace() || end == '"').parse::<i32>() {
                Ok(number) => u16::try_from(number).ok().filter(|&n| n < Board::MAX_SIDE).ok_or_else(out_of_range),
                Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Err(out_of_range()),
                Err(_) => Err(Fault::NotASquare),
            };
        let square = || {
            let value = value.trim();
            let value = value.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(value);
            let (x, y) = COMMAS.iter().find_map(|&comma| value.split_once(comma)).ok_or(Fault::NotASquare)?;
            Ok(Square::new(coordinate(x)?, coordinate(y)?))
        };
        square().map(|square| (word, square)).map_err(|fault| self.error(fault))
    }

    /// Points at the square if the fault is in it, and otherwise at the start of the text.
    pub(super) fn error(&self, fault: Fault) -> ReadError {
        let culprit = match (&fault, self.text().split_once(['=', ':'])) {
            (Fault::NotASquare | Fault::SizePastLimit | Fault::OffBoard, Some((_, value))) => value.trim_start(),
            _ => self.text(),
        };
        let before = self.plain[..self.kept.end - culprit.len()].chars().count();
        let mut shown = self.raw.chars().enumerate().filter(|&(_, character)| tidy::shown(character).is_some());
        let index = shown.nth(before).map_or_else(|| self.raw.chars().count(), |(index, _)| index);
        let excerpt = self.raw.chars().take(80).collect();
        ReadError::at(Place { line: self.number, column: index + 1, excerpt }, fault)
    }
}
