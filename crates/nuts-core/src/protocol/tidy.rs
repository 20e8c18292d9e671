//! Removes from a line all that people and their tools add around an entry. What is left is an entry, prose or nothing.

use std::borrow::Cow;

use super::prose;

/// Returns the line as a person sees it: without invisible characters, and with full-width characters as ASCII.
pub(super) fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() && !line.contains('\u{1a}') {
        line.into()
    } else {
        line.chars().filter_map(plain_char).collect()
    }
}

/// Returns the plain form of a character, or `None` if it is invisible.
pub(super) fn plain_char(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match u32::from(character) {
        // The end-of-file mark of DOS, soft hyphens, joiners, direction marks, selectors and byte-order marks.
        0x1a | 0xad | 0x34f | 0x61c | 0x180e | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f => None,
        0xfe00..=0xfe0f | 0xfeff => None,
        full_width @ 0xff01..=0xff5e => char::from_u32(full_width - FULL_WIDTH_OFFSET),
        _ if character == '、' => Some(','),
        _ => Some(character),
    }
}

/// Strips code fences, comments, table borders, quotes and empty cells. Returns the offset of what is left, and that
/// text.
pub(super) fn trim(line: &str) -> (usize, &str) {
    let is_margin = |character: char| character.is_whitespace() || "`,|│┃║\"“”".contains(character);
    let rest = line.trim_start_matches(is_margin);
    let kept = rest[..comment_start(rest).unwrap_or(rest.len())].trim_end_matches(|end| is_margin(end) || end == ';');
    let is_horizontal_line =
        kept.chars().all(|stroke| is_margin(stroke) || matches!(stroke, '-' | '=' | '+' | ':' | '~' | '─'..='╿'));
    (line.len() - rest.len(), if is_horizontal_line { "" } else { kept })
}

/// Returns whether the line ends in a code fence.
pub(super) fn ends_in_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_end().ends_with(fence))
}

fn comment_start(text: &str) -> Option<usize> {
    let marks = text.match_indices(['#', '/', '%', '-', '<', '←', ';']).map(|(at, _)| at);
    // Only the first few candidates are tried, or a long line that is full of them would take quadratic time.
    marks.take(16).find(|&at| is_comment(&text[..at], &text[at..]))
}

/// Returns whether `rest`, the end of a line, is a comment. `before` is the start of that line.
fn is_comment(before: &str, rest: &str) -> bool {
    if rest.starts_with('#') || rest.starts_with("//") {
        return true;
    }
    let is_enclosed = |opener, closer| {
        rest.starts_with(opener) && rest.trim_end().strip_suffix(closer).is_some_and(|inside| !inside.contains(closer))
    };
    // A spreadsheet may separate cells with semicolons. So `;NUT=2;3` and `;NUT=2,3;;` are rows and not comments, and a
    // semicolon later in a line must not hide a number or a second entry.
    let is_row = |word: &str| word.contains(';') && (!word.contains(',') || rest.trim_end().ends_with(';'));
    let is_remark = |text: &str| match before {
        "" => !text.trim_start_matches(';').split(' ').next().is_some_and(is_row),
        _ => text.contains(char::is_alphabetic) && !prose::may_hold_an_entry(text),
    };
    before.chars().next_back().is_none_or(char::is_whitespace)
        && (["%", "--", "<-", "←"].iter().any(|mark| rest.starts_with(mark))
            || is_enclosed("/*", "*/")
            || is_enclosed("<!--", "-->")
            || rest.strip_prefix(';').is_some_and(is_remark))
}
