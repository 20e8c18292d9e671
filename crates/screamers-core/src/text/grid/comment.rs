//! Where a comment starts.
//!
//! `//` always starts one. The other marks could be grass, a separator or a damaged tile, so they count only after a
//! space or at the start of a line, and only where no row could stand: after a number, or before words.

use super::characters::{fields, has_others, has_word, is_other, is_tile};

/// The marks whose comments run to the end of the line.
const MARKS: [&str; 6] = ["#", ";", "%", "--", "<-", "←"];
/// The marks whose comments are closed, each with its closer.
const BRACKETS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// How many bytes after a mark decide. The bound keeps a line that is full of marks quick.
const SAMPLE: usize = 200;

/// The offset of the line's comment.
pub(super) fn start(text: &str) -> Option<usize> {
    // Every comment has a character that no row has, or follows one.
    text.find(is_other)?;
    // As in `# --- Title ---`, which is no row of one tile.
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

/// Whether `text`, the rest of a line, is a comment.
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

/// Whether a `;` separates cells: another one follows, or a header's last number does.
fn is_between_cells(before: &str, rest: &str) -> bool {
    let is_before_number = fields(rest).next().is_some_and(|(_, field)| field.contains(char::is_numeric));
    rest.contains(';') || is_before_number && (!has_word(rest) || before.contains(';'))
}

/// Whether it has three different letters that no row has, as `T R C` does, and no ground.
fn has_letters(text: &str) -> bool {
    let letters = text.replace(|character: char| !character.is_alphabetic(), "");
    has_others(&letters, 3) && !text.contains(['.', '…', '#', '*'])
}

fn is_number_or_ornament(text: &str) -> bool {
    let is_ornament = !text.contains(char::is_alphabetic) && text.matches(is_other).count() > 1;
    !text.contains(is_tile) && (text.contains(char::is_numeric) || is_ornament)
}

/// Whether the row goes on after a `#` or `;`, as in `. # . // note`. An `S` or a `W` may also start a word.
fn is_inside_a_row(rest: &str) -> bool {
    let may_lead_words = |next: char| next.is_whitespace() || next == '"' || next.is_alphabetic() && is_tile(next);
    let rest = rest.trim_start_matches(may_lead_words);
    !rest.starts_with(is_other) || starts_with_mark(rest) && has_word(rest)
}
