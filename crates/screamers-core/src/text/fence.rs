//! Strips the code fences of Markdown. In text from a chat, a fence may share its line with the grid.

use std::ops::Range;

/// A line without its fences.
pub(super) struct Unfenced {
    /// The bytes of the line that are not part of a fence.
    pub(super) range: Range<usize>,
    /// Whether the line ends in a fence, which includes a line that is only a fence.
    pub(super) ends_in_fence: bool,
}

pub(super) fn strip(line: &str) -> Unfenced {
    let start = line.len() - after_leading_fence(line).unwrap_or(line).len();
    let text = &line[start..];
    if text.trim_end().ends_with("```") {
        let length = text.trim_end().trim_end_matches('`').trim_end().len();
        return Unfenced { range: start..start + length, ends_in_fence: true };
    }
    Unfenced { range: start..line.len(), ends_in_fence: start > 0 && text.is_empty() }
}

/// Returns the rest of a line that starts with a fence, without the name of a language.
fn after_leading_fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"))?.trim_start_matches(['`', '~']);
    Some(if rest.trim().is_empty() || is_language(rest.trim()) { "" } else { rest })
}

fn is_language(word: &str) -> bool {
    let is_row_of_animals = word.chars().all(|character| "SWsw".contains(character));
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|character| character.is_alphanumeric() || "+-_".contains(character))
        && !is_row_of_animals
}
