//! Finds the comment of a line.
//!
//! `//` always starts a comment. The other marks could also be grass, a separator or a damaged tile. So they start one
//! only after a space or at the start of a line, and only if a number comes before them or words come after them.

use super::characters::{fields, has_others, has_word, is_other, is_tile};

/// The marks whose comments run to the end of the line.
const MARKS: [&str; 6] = ["#", ";", "%", "--", "<-", "←"];
/// The opening and closing marks of block comments.
const BRACKETS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// Only this many bytes after a mark are examined, so that a line that is full of marks does not take quadratic time.
const SAMPLE: usize = 200;

/// Returns the byte offset at which the line's comment starts.
pub(super) fn start(text: &str) -> Option<usize> {
    // A line whose every character could be part of a row has no comment.
    text.find(is_other)?;
    // `# --- Title ---` is all comment. The loop below would read it as a tile of grass and a `--` comment.
    let after_hashes = text.trim_start().strip_prefix('#').map(|rest| rest.trim_start_matches('#').trim_start());
    if after_hashes.is_some_and(|rest| rest.starts_with(['-', '%']) && has_word(rest)) {
        return Some(0);
    }
    let mut is_after_space = true;
    let mut is_after_number = false;
    for (at, character) in text.char_indices() {
        if text[at..].starts_with("//") || is_after_space && is_comment(&text[..at], &text[at..], is_after_number) {
            return Some(at);
        }
        is_after_space = character.is_whitespace();
        is_after_number |= character.is_ascii_digit();
    }
    None
}

pub(super) fn starts_with_mark(text: &str) -> bool {
    let openers = BRACKETS.map(|(opener, _)| opener);
    ["//"].iter().chain(&MARKS).chain(&openers).any(|mark| text.starts_with(mark))
}

/// Returns whether `text`, which is the rest of the line after `before`, is a comment.
fn is_comment(before: &str, text: &str, is_after_number: bool) -> bool {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    if let Some((_, closer)) = BRACKETS.iter().find(|(opener, _)| text.starts_with(opener)) {
        // Tiles may follow a closed comment, and must not be lost with it.
        return sample.split_once(closer).is_some_and(|(_, after)| after.trim().is_empty());
    }
    let Some(mark) = MARKS.into_iter().find(|mark| text.starts_with(mark)) else { return false };
    let rest = sample.trim_start_matches(mark);
    match mark {
        ";" if is_between_cells(before, rest) => false,
        _ if is_after_number => true,
        "#" | ";" if is_inside_a_row(rest) => false,
        ";" => has_word(rest) || has_letters(rest),
        _ if !rest.starts_with(char::is_whitespace) => has_word(rest) && has_others(rest, 3),
        _ => has_word(rest) || has_letters(rest) || is_number_or_ornament(rest),
    }
}

/// Returns whether a `;` separates cells, which it does if another `;` or a number of the header follows it.
fn is_between_cells(before: &str, rest: &str) -> bool {
    let is_before_number = fields(rest).next().is_some_and(|(_, field)| field.contains(char::is_numeric));
    rest.contains(';') || is_before_number && (!has_word(rest) || before.contains(';'))
}

/// Returns whether the text is single letters such as `T R C`. It needs three different letters that are not tiles,
/// and none of the symbols for soil, grass and carcasses.
fn has_letters(text: &str) -> bool {
    let letters = text.replace(|character: char| !character.is_alphabetic(), "");
    has_others(&letters, 3) && !text.contains(['.', '…', '#', '*'])
}

/// Returns whether the text has no tiles, and is either a number or decoration such as `---`.
fn is_number_or_ornament(text: &str) -> bool {
    let is_ornament = !text.contains(char::is_alphabetic) && text.matches(is_other).count() > 1;
    !text.contains(is_tile) && (text.contains(char::is_numeric) || is_ornament)
}

/// Returns whether the row continues after a `#` or `;`, as in `. # . // note`. An `S` or a `W` proves nothing, because
/// it may also be the first letter of a word.
fn is_inside_a_row(rest: &str) -> bool {
    let may_lead_words = |next: char| next.is_whitespace() || next == '"' || next.is_alphabetic() && is_tile(next);
    let rest = rest.trim_start_matches(may_lead_words);
    !rest.starts_with(is_other) || starts_with_mark(rest) && has_word(rest)
}
