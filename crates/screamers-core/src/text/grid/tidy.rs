//! The one clean-up of a line. What is left is a header, a row, a title or nothing.

use std::borrow::Cow;
use std::ops::Range;

use super::characters::{are_symbols, is_rare_line_break};
use super::comment;
use crate::search::any;
use crate::text::error::Place;
use crate::text::fence::{self, Unfenced};
use crate::text::lines::Line;

/// A line without invisible marks, code fences, rules and comments, and with look-alikes made plain.
pub(super) struct Tidy<'a> {
    pub(super) raw: &'a Line,
    plain: Cow<'a, str>,
    /// What is left of `plain`.
    kept: Range<usize>,
    /// Whether the line is tile symbols and nothing else.
    pub(super) is_bare: bool,
    pub(super) ends_in_fence: bool,
}

impl<'a> Tidy<'a> {
    pub(super) fn of(raw: &'a Line) -> Self {
        let is_bare = are_symbols(&raw.bytes);
        let plain = match str::from_utf8(&raw.bytes) {
            Ok(text) if is_bare || is_printable_ascii(text) => Cow::Borrowed(text),
            _ => Cow::Owned(plain_characters(&raw.text()).flatten().collect()),
        };
        if is_bare {
            return Self { raw, kept: 0..plain.len(), plain, is_bare, ends_in_fence: false };
        }
        let Unfenced { range, ends_in_fence } = fence::strip(&plain);
        let kept = range.start..range.start + without_rule_or_comment(&plain[range]).len();
        Self { raw, plain, kept, is_bare, ends_in_fence }
    }

    pub(super) fn text(&self) -> &str {
        &self.plain[self.kept.clone()]
    }

    /// The text with its fences, rules and comments.
    pub(super) fn untrimmed(&self) -> &str {
        &self.plain
    }

    /// Whether it had a fence, a rule or a comment.
    pub(super) fn is_trimmed(&self) -> bool {
        self.kept.len() < self.plain.len()
    }

    /// Whether the clean-up did anything.
    pub(super) fn is_changed(&self) -> bool {
        self.text().as_bytes() != self.raw.bytes
    }

    /// Whether it is a code fence and nothing else.
    pub(super) fn is_fence(&self) -> bool {
        self.ends_in_fence && fence::strip(&self.plain).range.is_empty()
    }

    /// Whether it is a line such as `|---|---|`, which belongs to a table and so cannot part two grids.
    pub(super) fn is_inner_rule(&self) -> bool {
        is_rule(&self.plain) && self.plain.trim_start().starts_with('|')
    }

    /// The place in the raw line of the character at `index`, from 0, in [`text`](Self::text).
    pub(super) fn place(&self, index: usize) -> Place {
        let raw = self.raw.text();
        let trimmed = self.plain[..self.kept.start].chars().count();
        let mut visible = plain_characters(&raw).enumerate().filter_map(|(index, plain)| plain.and(Some(index)));
        self.raw.place(visible.nth(trimmed + index).unwrap_or_else(|| raw.chars().count()))
    }
}

fn is_printable_ascii(text: &str) -> bool {
    !any(text.bytes(), |byte| !matches!(byte, b'\t' | b' '..=b'~'))
}

/// What a reader sees for each character. At either end of a line, a form feed or its like parts nothing and is invisible.
fn plain_characters(line: &str) -> impl Iterator<Item = Option<char>> {
    let is_blank = |character| make_plain(character).is_none_or(char::is_whitespace);
    let inside = line.len() - line.trim_start_matches(is_blank).len()..line.trim_end_matches(is_blank).len();
    line.char_indices().map(move |(at, character)| {
        if is_rare_line_break(character) && !inside.contains(&at) { None } else { make_plain(character) }
    })
}

/// The character that a reader sees, if any.
fn make_plain(character: char) -> Option<char> {
    match character {
        // The end-of-file mark of DOS, a soft hyphen, a stray byte-order mark, and variation selectors.
        '\u{1A}' | '\u{AD}' | '\u{FEFF}' | '\u{FE00}'..='\u{FE0F}' => None,
        // Joiners, zero-width spaces and marks of direction.
        '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' => None,
        '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' => None,
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '。' => Some('.'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '│' | '┃' | '║' => Some('|'),
        _ => Some(character),
    }
}

fn without_rule_or_comment(text: &str) -> &str {
    if is_rule(text) {
        return "";
    }
    comment::start(text).map_or(text, |start| text[..start].trim_end())
}

/// Whether it is a line across a table, or above or below one, such as `+---+---+`.
fn is_rule(text: &str) -> bool {
    let is_stroke = |character| matches!(character, '-' | '=' | '_' | '—' | '─'..='╿');
    text.chars().all(|character| is_stroke(character) || character.is_whitespace() || "+|:".contains(character))
        && text.contains(is_stroke)
        && text.trim().chars().count() >= 3
}
