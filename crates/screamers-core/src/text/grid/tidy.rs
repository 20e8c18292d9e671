//! Cleans up a line before it is parsed. What is left is a header, a row, a title or nothing.

use std::borrow::Cow;
use std::ops::Range;

use super::characters::{are_symbols, is_rare_line_break};
use super::comment;
use crate::scan::any;
use crate::text::error::Place;
use crate::text::fence::{self, Unfenced};
use crate::text::lines::Line;

/// A line without its invisible characters, code fences, ruled lines and comments, and with look-alike characters
/// replaced by their ASCII forms.
pub(super) struct Tidy<'a> {
    pub(super) raw: &'a Line,
    /// The raw line without its invisible characters, and with its look-alikes replaced.
    plain: Cow<'a, str>,
    /// The part of `plain` that is not a fence, a ruled line or a comment.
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

    /// Returns what was removed after the [`text`](Self::text), such as a comment and the space before it.
    pub(super) fn tail(&self) -> &str {
        &self.plain[self.kept.end..]
    }

    /// Returns the text with its fences, ruled lines and comments.
    pub(super) fn untrimmed(&self) -> &str {
        &self.plain
    }

    /// Returns whether a fence, a ruled line or a comment was removed.
    pub(super) fn is_trimmed(&self) -> bool {
        self.kept.len() < self.plain.len()
    }

    /// Returns whether the text differs from the raw line in any way.
    pub(super) fn is_changed(&self) -> bool {
        self.text().as_bytes() != self.raw.bytes
    }

    /// Returns whether the line is a code fence and nothing else.
    pub(super) fn is_fence(&self) -> bool {
        self.ends_in_fence && fence::strip(&self.plain).range.is_empty()
    }

    /// Returns whether the line is like `|---|---|`, which belongs to a table and so cannot separate two grids.
    pub(super) fn is_inner_rule(&self) -> bool {
        is_rule(&self.plain) && self.plain.trim_start().starts_with('|')
    }

    /// Returns the place in the raw line of the character that has `index` in the [`text`](Self::text).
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

/// Applies [`make_plain`] to each character. A rare line break, such as a form feed, is dropped at either end of the
/// line, where it cannot separate two rows.
fn plain_characters(line: &str) -> impl Iterator<Item = Option<char>> {
    let is_blank = |character| make_plain(character).is_none_or(char::is_whitespace);
    let inside = line.len() - line.trim_start_matches(is_blank).len()..line.trim_end_matches(is_blank).len();
    line.char_indices().map(move |(at, character)| {
        if is_rare_line_break(character) && !inside.contains(&at) { None } else { make_plain(character) }
    })
}

/// Returns the ASCII form of a look-alike, `None` for an invisible character, and any other character unchanged.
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

/// Returns whether the text is a ruled line of a table, such as `+---+---+`.
fn is_rule(text: &str) -> bool {
    let is_stroke = |character| matches!(character, '-' | '=' | '_' | '—' | '─'..='╿');
    text.chars().all(|character| is_stroke(character) || character.is_whitespace() || "+|:".contains(character))
        && text.contains(is_stroke)
        && text.trim().chars().count() >= 3
}
