//! Classifies the characters of a tidied line.

use crate::scan::any;
use crate::tile::symbol::{CARCASS, GRASS, SHEEP, SOIL, WOLF};

/// What a character means in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The character stands for these tiles.
    Tiles(&'static [u8]),
    Space,
    Tab,
    Delimiter,
    Quote,
    /// The character cannot appear in a row.
    Other,
}

impl Role {
    #[inline]
    pub(super) fn of(character: char) -> Self {
        match character {
            '.' => Self::Tiles(&[SOIL]),
            // Word processors replace three dots with this character.
            '…' => Self::Tiles(&[SOIL; 3]),
            '#' => Self::Tiles(&[GRASS]),
            '*' => Self::Tiles(&[CARCASS]),
            'S' | 's' => Self::Tiles(&[SHEEP]),
            'W' | 'w' => Self::Tiles(&[WOLF]),
            '\t' => Self::Tab,
            ',' | ';' | '|' => Self::Delimiter,
            '"' => Self::Quote,
            // If a line break counted as a space, two rows would silently become one.
            _ if is_rare_line_break(character) => Self::Other,
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Other,
        }
    }
}

/// Returns whether the character is a vertical tab, a form feed, or one of Unicode's own line breaks.
pub(super) fn is_rare_line_break(character: char) -> bool {
    matches!(character, '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_tile(character: char) -> bool {
    matches!(Role::of(character), Role::Tiles(_))
}

/// Returns whether the character cannot appear in a row.
pub(super) fn is_other(character: char) -> bool {
    Role::of(character) == Role::Other
}

/// Returns whether the character is a space, a separator or a quote.
pub(super) fn is_gap(character: char) -> bool {
    !is_tile(character) && !is_other(character)
}

/// Returns whether every byte is one of the five tile symbols.
pub(super) fn are_symbols(bytes: &[u8]) -> bool {
    all(bytes, |byte| (byte == SOIL) | (byte == GRASS) | (byte == CARCASS) | (byte == SHEEP) | (byte == WOLF))
}

/// Returns whether every byte is soil, a sheep or a wolf, as in the contest's inputs.
pub(super) fn are_fresh_symbols(bytes: &[u8]) -> bool {
    all(bytes, |byte| (byte == SOIL) | (byte == SHEEP) | (byte == WOLF))
}

fn all(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> bool {
    !any(bytes.iter(), |&byte| !is_wanted(byte))
}

/// Splits a text at its gaps, and returns each field with the index of its first character.
pub(super) fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> {
    split(text, is_gap)
}

pub(super) fn split(text: &str, is_between: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let indexed = text.split(is_between).scan(0, |index, field| {
        let start = *index;
        *index += field.chars().count() + 1;
        Some((start, field))
    });
    indexed.filter(|(_, field)| !field.is_empty())
}

/// Returns whether the text has a word: a run of letters with two different ones that are not tiles. One such letter
/// is not enough, because `xxSxx` is more likely a row.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|letters| has_others(letters, 2))
}

/// Returns whether the text has at least `count` different characters that cannot appear in a row.
pub(super) fn has_others(text: &str, count: usize) -> bool {
    let mut seen = Vec::new();
    text.chars().filter(|&character| is_other(character)).any(|character| {
        if !seen.contains(&character.to_ascii_lowercase()) {
            seen.push(character.to_ascii_lowercase());
        }
        seen.len() == count
    })
}
