//! What the characters of a tidied line are.

use crate::search::any;
use crate::tile::symbol::{CARCASS, GRASS, SHEEP, SOIL, WOLF};

/// What a character is in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The symbols that it stands for.
    Tiles(&'static [u8]),
    Space,
    Tab,
    Delimiter,
    Quote,
    Other,
}

impl Role {
    #[inline]
    pub(super) fn of(character: char) -> Self {
        match character {
            '.' => Self::Tiles(&[SOIL]),
            // Word processors replace three dots.
            '…' => Self::Tiles(&[SOIL; 3]),
            '#' => Self::Tiles(&[GRASS]),
            '*' => Self::Tiles(&[CARCASS]),
            'S' | 's' => Self::Tiles(&[SHEEP]),
            'W' | 'w' => Self::Tiles(&[WOLF]),
            '\t' => Self::Tab,
            ',' | ';' | '|' => Self::Delimiter,
            '"' => Self::Quote,
            // As a space it would join two rows.
            _ if is_rare_line_break(character) => Self::Other,
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Other,
        }
    }
}

/// Whether it is a vertical tab, a form feed, or one of Unicode's own line breaks.
pub(super) fn is_rare_line_break(character: char) -> bool {
    matches!(character, '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_tile(character: char) -> bool {
    matches!(Role::of(character), Role::Tiles(_))
}

/// Whether no row has it.
pub(super) fn is_other(character: char) -> bool {
    Role::of(character) == Role::Other
}

/// Whether it is a space, a separator or a quote.
pub(super) fn is_gap(character: char) -> bool {
    !is_tile(character) && !is_other(character)
}

/// Whether the bytes are the five symbols and nothing else.
pub(super) fn are_symbols(bytes: &[u8]) -> bool {
    all(bytes, |byte| (byte == SOIL) | (byte == GRASS) | (byte == CARCASS) | (byte == SHEEP) | (byte == WOLF))
}

/// Whether the bytes are soil, sheep and wolves, as in the contest, and nothing else.
pub(super) fn are_fresh_symbols(bytes: &[u8]) -> bool {
    all(bytes, |byte| (byte == SOIL) | (byte == SHEEP) | (byte == WOLF))
}

fn all(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> bool {
    !any(bytes.iter(), |&byte| !is_wanted(byte))
}

/// The pieces of a text between its gaps, each with the index of its first character.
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

/// Whether some run of letters has two different ones that are no tiles. `xxSxx` is more likely a row.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|letters| has_others(letters, 2))
}

/// Whether the text has `count` different characters that no row has.
pub(super) fn has_others(text: &str, count: usize) -> bool {
    let mut seen = Vec::new();
    text.chars().filter(|&character| is_other(character)).any(|character| {
        if !seen.contains(&character.to_ascii_lowercase()) {
            seen.push(character.to_ascii_lowercase());
        }
        seen.len() == count
    })
}
