//! Decides what a line above or below the grid was meant as, and whether it is safe to skip.

use super::characters::{fields, has_others, has_word, is_gap, is_other, is_tile};
use super::tidy::Tidy;
use super::{header, row};

pub(super) const MAX_TITLES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Blank,
    /// Prose, a comment, a fence or a ruled line.
    Title,
    /// A header or a part of one, perhaps damaged.
    Numbers,
    /// A header or a part of one that has labels, such as `T=6`.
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
        } else if header::is_like_header(text) {
            Self::Numbers
        } else if !has_word(text) && text.matches(is_tile).count() >= text.matches(is_other).count() {
            Self::Row
        } else {
            Self::Title
        }
    }
}

/// Returns whether a title can be neither a header nor a row of `columns` tiles.
pub(super) fn is_safe_to_skip(title: &Tidy, columns: usize) -> bool {
    let text = title.untrimmed();
    let is_header = header::is_whole(text.trim_start_matches(|character: char| !character.is_alphanumeric()));
    !is_header && !starts_with_row(text, columns) && (title.text().chars().all(is_gap) || is_prose(text))
}

/// Returns whether the text starts with a whole row of `columns` tiles, or with what may be a damaged one.
pub(super) fn starts_with_row(text: &str, columns: usize) -> bool {
    let Some((_, first_field)) = fields(text).next() else { return false };
    // In a narrow grid, a first field with text after it is more likely a bullet or a number than a damaged row.
    let may_be_damaged = columns > 3 || fields(text).nth(1).is_none();
    leading_tiles(text) >= columns || may_be_damaged && is_damaged_row(first_field, columns)
}

/// Counts the tiles before the first character that cannot appear in a row.
fn leading_tiles(text: &str) -> usize {
    let mut tiles = 0;
    for (_, field) in fields(text) {
        let (run, rest) = field.split_at(field.find(is_other).unwrap_or(field.len()));
        // The first letters of words such as `Sample` and `Sweet` are not animals.
        let starts_a_word =
            run.len() <= 2 && run.chars().all(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        if !starts_a_word {
            tiles += run.chars().count() + 2 * run.matches('…').count();
        }
        if !rest.is_empty() {
            break;
        }
    }
    tiles
}

/// Returns whether the field is as wide as a row and mostly tiles. Dashes count, as some people draw soil with them.
fn is_damaged_row(field: &str, columns: usize) -> bool {
    let like_tiles = field.matches(|character| is_tile(character) || "-_".contains(character)).count();
    field.chars().count() == columns && 2 * like_tiles > columns && !field.starts_with(['+', '/']) && !has_word(field)
}

/// Returns whether the text is a phrase, a name or a date, and has no field that is all tiles.
fn is_prose(text: &str) -> bool {
    // A leading `* ` is the bullet of a list here, and not a carcass.
    let text = text.trim_start().strip_prefix("* ").unwrap_or(text);
    let letters = text.matches(char::is_alphabetic).count();
    let is_date = letters == 0 && text.matches(char::is_numeric).count() >= 6 && !text.contains(['#', '*']);
    let is_phrase = has_word(text) && fields(text).nth(1).is_some();
    // A lone word may be a row in other symbols, so it needs more letters and fewer tiles than a phrase does.
    let is_name = has_word(text) && has_others(text, 3) && 4 * text.matches(['.', '#', '*', '…']).count() < letters;
    let has_tiles = fields(text).any(|(_, field)| field.chars().all(is_tile));
    (is_date || is_phrase || is_name) && !has_tiles
}
