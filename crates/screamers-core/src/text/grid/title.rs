//! What a line above or below the grid was meant as, and whether it is safe to skip.

use super::mark::{fields, has_others, has_word, is_gap, is_other, is_tile};
use super::tidy::Tidy;
use super::{header, row};

pub(super) const MAX_TITLES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Blank,
    /// Text, a comment, a fence or a rule.
    Title,
    /// A header or a part of one, perhaps damaged.
    Numbers,
    /// The same with labels, such as `T=6`.
    Labels,
    /// A row, perhaps damaged.
    Row,
}

impl Meaning {
    pub(super) fn of(line: &Tidy) -> Self {
        let text = line.text();
        if text.chars().all(is_gap) && row::read(line).is_ok() {
            if line.is_trimmed() { Self::Title } else { Self::Blank }
        } else if header::has_labels(text) {
            Self::Labels
        } else if header::is_like_one(text) {
            Self::Numbers
        } else if !has_word(text) && text.matches(is_tile).count() >= text.matches(is_other).count() {
            Self::Row
        } else {
            Self::Title
        }
    }
}

/// Whether a title can be neither a header nor a row of `columns` tiles.
pub(super) fn is_safe_to_skip(title: &Tidy, columns: usize) -> bool {
    let text = title.untrimmed();
    let is_header = header::is_whole(text.trim_start_matches(|character: char| !character.is_alphanumeric()));
    !is_header && !starts_with_row(text, columns) && (title.text().chars().all(is_gap) || is_prose(text))
}

/// Whether the text starts with a whole row of `columns` tiles, or with what may be a damaged one.
pub(super) fn starts_with_row(text: &str, columns: usize) -> bool {
    let mut tiles = 0;
    for (_, field) in fields(text) {
        let (run, rest) = field.split_at(field.find(is_other).unwrap_or(field.len()));
        // As in `Sample` and `Sweet`.
        let starts_a_word =
            run.len() <= 2 && run.chars().all(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        if !starts_a_word {
            tiles += run.chars().count() + 2 * run.matches('…').count();
        }
        if !rest.is_empty() {
            break;
        }
    }
    let is_damaged_row = |(_, field): (_, &str)| {
        // Some draw soil as dashes.
        let like_tiles = field.matches(|character| is_tile(character) || "-_".contains(character)).count();
        field.chars().count() == columns
            && 2 * like_tiles > columns
            && !field.starts_with(['+', '/'])
            && !has_word(field)
    };
    let is_alone = fields(text).nth(1).is_none();
    tiles >= columns || fields(text).next().is_some_and(|first| (is_alone || columns > 3) && is_damaged_row(first))
}

fn is_prose(text: &str) -> bool {
    // A bullet is no carcass.
    let text = text.trim_start().strip_prefix("* ").unwrap_or(text);
    let letters = text.matches(char::is_alphabetic).count();
    let is_date = letters == 0 && text.matches(char::is_numeric).count() >= 6 && !text.contains(['#', '*']);
    // One word must be further from a row than a phrase need be.
    let is_name = has_others(text, 3) && 4 * text.matches(['.', '#', '*', '…']).count() < letters;
    (is_date || has_word(text) && (fields(text).nth(1).is_some() || is_name))
        && !fields(text).any(|(_, field)| field.chars().all(is_tile))
}
