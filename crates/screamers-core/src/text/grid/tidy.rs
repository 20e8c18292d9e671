//! The one clean-up of a line. What is left is a header, a row, a title or nothing.

use std::borrow::Cow;
use std::ops::Range;

use super::mark::{are_symbols, is_tile};
use super::{Line, Place, comment};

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
            Ok(text) if is_bare || text.is_ascii() && !text.contains('\u{1A}') => Cow::Borrowed(text),
            _ => Cow::Owned(raw.text().chars().filter_map(make_plain).collect()),
        };
        let (kept, ends_in_fence) = if is_bare { (0..plain.len(), false) } else { trim(&plain) };
        Self { raw, plain, kept, is_bare, ends_in_fence }
    }

    pub(super) fn text(&self) -> &str {
        &self.plain[self.kept.clone()]
    }

    /// The text with its fences, rules and comments.
    pub(super) fn untrimmed(&self) -> &str {
        &self.plain
    }

    pub(super) fn is_trimmed(&self) -> bool {
        self.kept.len() < self.plain.len()
    }

    pub(super) fn is_changed(&self) -> bool {
        self.text().as_bytes() != self.raw.bytes
    }

    /// Whether it is a line such as `|---|---|`, which belongs to a table and so cannot part two grids.
    pub(super) fn is_inner_rule(&self) -> bool {
        is_rule(&self.plain) && self.plain.trim_start().starts_with('|')
    }

    /// The place in the raw line of the character at `index`, from 0, in [`text`](Self::text).
    pub(super) fn place(&self, index: usize) -> Place {
        let (raw, before) = (self.raw.text(), self.plain[..self.kept.start].chars().count());
        let mut shown = raw.chars().enumerate().filter(|&(_, character)| make_plain(character).is_some());
        self.raw.place(shown.nth(before + index).map_or_else(|| raw.chars().count(), |(index, _)| index))
    }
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

/// The part of a line that is no fence, rule or comment, and whether a fence ends the line.
fn trim(line: &str) -> (Range<usize>, bool) {
    let start = line.len() - after_fence(line).unwrap_or(line).len();
    let mut text = &line[start..];
    let mut ends_in_fence = start > 0 && text.is_empty();
    if text.trim_end().ends_with("```") {
        (text, ends_in_fence) = (text.trim_end().trim_end_matches('`').trim_end(), true);
    }
    if is_rule(text) {
        text = "";
    } else if let Some(at) = comment::start(text) {
        text = text[..at].trim_end();
    }
    (start..start + text.len(), ends_in_fence)
}

/// What follows a code fence and the name of its language. In a chat, the text may start on the same line.
fn after_fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = ["```", "~~~"].iter().find(|fence| line.starts_with(**fence)).map(|_| &line[3..])?;
    let rest = rest.trim_start_matches(['`', '~']);
    let name = rest.trim();
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|character| character.is_alphanumeric() || "+-_".contains(character))
        && !name.chars().all(is_tile);
    Some(if is_name || name.is_empty() { "" } else { rest })
}

/// Whether it is a line across a table, or above or below one, such as `+---+---+`.
fn is_rule(text: &str) -> bool {
    let is_stroke = |character| matches!(character, '-' | '=' | '_' | '—' | '─'..='╿');
    text.chars().all(|character| is_stroke(character) || character.is_whitespace() || "+|:".contains(character))
        && text.contains(is_stroke)
        && text.trim().chars().count() >= 3
}
