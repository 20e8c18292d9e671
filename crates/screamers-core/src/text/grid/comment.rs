//! Where a comment starts.
//!
//! `//` always starts one. The other marks could be grass, a separator or a damaged tile, so they count only after a
//! space or at the start of a line, and before text that no row could be.

use super::mark::{has_others, has_word, is_other, is_tile};

/// Each mark, and what must close the line if it stands there.
const MARKS: [(&str, &str); 8] =
    [("#", ""), (";", ""), ("%", ""), ("--", ""), ("<-", ""), ("←", ""), ("/*", "*/"), ("<!--", "-->")];
/// How many bytes after a mark decide. The bound keeps a line that is full of marks quick.
const SAMPLE: usize = 200;

/// The offset of the line's comment.
pub(super) fn start(text: &str) -> Option<usize> {
    // A mark stands before the first character that no row has, or else among the numbers of a header.
    text.find(is_other)?;
    // As in `# --- Title ---`, which is no row of one tile.
    let after_hashes = text.trim_start().strip_prefix('#').map(|rest| rest.trim_start_matches('#').trim_start());
    if after_hashes.is_some_and(|rest| rest.starts_with(['-', '%']) && has_word(rest)) {
        return Some(0);
    }
    let mut is_after_space = true;
    for (at, character) in text.char_indices() {
        if text[at..].starts_with("//") || is_after_space && is_comment(&text[at..]) {
            return Some(at);
        }
        is_after_space = character.is_whitespace();
    }
    None
}

pub(super) fn starts_with_mark(text: &str) -> bool {
    text.starts_with("//") || MARKS.iter().any(|(mark, _)| text.starts_with(mark))
}

fn is_comment(text: &str) -> bool {
    let Some(&(mark, closer)) = MARKS.iter().find(|(mark, _)| text.starts_with(mark)) else { return false };
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let rest = sample.trim_start_matches(mark);
    match mark {
        // Tiles may follow a closed comment, and must not be lost with it.
        _ if !closer.is_empty() => sample.split_once(closer).is_some_and(|(_, after)| after.trim().is_empty()),
        "#" | ";" if is_inside_a_row(rest) => false,
        ";" => has_word(rest) && !rest.contains(';'),
        _ if !rest.starts_with(char::is_whitespace) => has_word(rest) && has_others(rest, 3),
        _ if has_word(rest) => true,
        // A number, or a line of dashes.
        _ => {
            let is_ornament = !rest.contains(char::is_alphabetic) && rest.matches(is_other).count() > 1;
            !rest.contains(is_tile) && (rest.contains(char::is_numeric) || is_ornament)
        }
    }
}

/// Whether the row goes on after a `#` or `;`, as in `. # . // note`. An `S` or a `W` may also start a word.
fn is_inside_a_row(rest: &str) -> bool {
    let may_lead_words = |next: char| next.is_whitespace() || next == '"' || next.is_alphabetic() && is_tile(next);
    let rest = rest.trim_start_matches(may_lead_words);
    !rest.starts_with(is_other) || starts_with_mark(rest) && has_word(rest)
}
