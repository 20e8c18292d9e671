//! One line of a protocol file.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use super::{Place, ReadError, ReadErrorKind as Fault};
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

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines that are not blank. They may end in LF, CRLF or CR.
    pub(super) fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        lines.zip(1..).map(|(text, number)| Self { number, text }).filter(|line| !trim(line.text).is_empty())
    }

    pub(super) fn parse(self) -> Result<(Word, Square), ReadError> {
        let unknown = || self.error(Fault::UnknownLine);
        let (word, value) = self.text.split_once('=').ok_or_else(unknown)?;
        let &(_, word) = WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(trim(word))).ok_or_else(unknown)?;

        let out_of_range = || if word == Word::Size { Fault::SizePastLimit } else { Fault::OffBoard };
        let coordinate = |text| match trim(text).parse::<i32>() {
            Ok(number) => u16::try_from(number).ok().filter(|&n| n < Board::MAX_SIDE).ok_or_else(out_of_range),
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Err(out_of_range()),
            Err(_) => Err(Fault::NotASquare),
        };
        let square = || {
            let (x, y) = value.split_once(',').ok_or(Fault::NotASquare)?;
            Ok(Square::new(coordinate(x)?, coordinate(y)?))
        };
        square().map(|square| (word, square)).map_err(|fault| self.error(fault))
    }

    /// Points at the square if the fault is in it, and otherwise at the start of the line.
    pub(super) fn error(self, fault: Fault) -> ReadError {
        let culprit = match (&fault, self.text.split_once('=')) {
            (Fault::NotASquare | Fault::SizePastLimit | Fault::OffBoard, Some((_, value))) => value,
            _ => self.text,
        };
        let before = &self.text[..self.text.len() - culprit.trim_start_matches(is_blank).len()];
        let excerpt = self.text.chars().take(80).collect();
        ReadError::at(Place { line: self.number, column: before.chars().count() + 1, excerpt }, fault)
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Editors also leave byte-order marks, zero-width spaces and DOS's end-of-file mark, none of which shows.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}
