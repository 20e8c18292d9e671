//! Tells a title or a remark from an entry that is damaged, such as `NTU=2,3` or `NUT: O,3`.
//!
//! Skipping a nut as prose would leave a valid position, and so give a wrong answer with no error. A doubtful line
//! therefore counts as an entry.

use super::keyword::{COMMAS, Keyword, SEPARATORS};

/// How many bytes after a word are searched for a square. Without a limit, a very long line would take quadratic time.
const VALUE_BYTES: usize = 64;

/// Returns whether a whole line is safe to skip.
pub(super) fn is_prose(line: &str) -> bool {
    let is_a_broken_keyword = Keyword::like(line).is_some() && line.contains(COMMAS) && line.contains(char::is_numeric);
    !(is_a_broken_keyword
        || may_hold_an_entry(line)
        || starts_as_an_entry(line)
        || is_a_word_and_coordinates(line)
        || is_a_bare_square(line))
}

/// Returns whether an entry may stand anywhere in `text`, which may be a part of a line.
pub(super) fn may_hold_an_entry(text: &str) -> bool {
    let is_entry = |(index, (word, rest)): (usize, (&str, &str))| {
        let has_separator = rest.starts_with(SEPARATORS);
        match Keyword::of(word) {
            Some(_) => rest.starts_with('=') || starts_like_a_square(rest),
            // A misspelt keyword counts only as the first word or before `=` or `:`, or "not 2,3" would pass for a nut.
            None => (index == 0 || has_separator) && Keyword::like(word).is_some() && starts_like_a_square(rest),
        }
    };
    words(text).enumerate().any(is_entry) || is_a_labelled_square(text)
}

/// Matches lines such as `NUT`, `NUT: far` and `NUT at 2,3`. A line that starts with `SIZE` or `YOU` matches only if it
/// has no other word. Skipping such an entry does no harm, because it is then reported as missing.
fn starts_as_an_entry(line: &str) -> bool {
    let Some((word, rest)) = words(line).next() else { return false };
    let is_only_word = words(rest).next().is_none();
    match Keyword::of(word) {
        Some(Keyword::Nut | Keyword::Squirrel) => {
            let is_one_pair = rest.contains(COMMAS) && !rest.contains(' ');
            is_only_word
                || is_one_pair
                || rest.starts_with(':')
                || words(rest).any(|(_, after)| starts_like_a_square(after))
        }
        Some(Keyword::Size | Keyword::You) => is_only_word,
        None => false,
    }
}

/// Matches lines such as `NUT x=2 y=3`, `NTU 2 3` and `NTU=2`, but not titles with a plural, such as `Nuts 2004` and
/// `Nuts 1.0`.
fn is_a_word_and_coordinates(line: &str) -> bool {
    let Some((word, rest)) = words(line).next() else { return false };
    let values = tokens(rest).filter(|token| !matches!(*token, "x" | "y" | "X" | "Y"));
    let count = values.map(is_coordinate).try_fold(0, |count, is_one| is_one.then_some(count + 1));
    let is_plural = word.strip_suffix(['s', 'S']).and_then(Keyword::of).is_some();
    matches!(Keyword::like(word), Some(Keyword::Nut | Keyword::Squirrel))
        && match count {
            Some(2) if is_plural => !rest.contains('.'),
            Some(1..=3) => !is_plural,
            _ => false,
        }
}

/// Matches `any words = 2,3` and `word: 2,3`.
fn is_a_labelled_square(text: &str) -> bool {
    let is_one_word = |label: &str| label.split_whitespace().count() <= 1;
    text.rsplit_once('=').is_some_and(|(_, value)| is_a_square(value))
        || text.rsplit_once(':').is_some_and(|(label, value)| is_one_word(label) && is_a_square(value))
}

/// Matches `2,3` or `(2, 3)` after at most one word. A title such as `Board 7, 2026` does not match, because it has a
/// space after the comma and no brackets.
fn is_a_bare_square(line: &str) -> bool {
    let value = line.trim_start_matches(|next: char| !next.is_numeric() && next != '(');
    match words(line).take(2).count() {
        0 => is_a_square(value),
        1 => is_a_square(value) && (value.starts_with('(') || !value.contains(", ")),
        _ => false,
    }
}

fn is_a_square(value: &str) -> bool {
    let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
    let value = value.trim_matches(|end: char| end.is_whitespace() || "()[]".contains(end));
    value.split_once(COMMAS).is_some_and(|(x, y)| is_number(x) && is_number(y))
}

/// Returns whether `rest` starts with two coordinates. Either may have a letter in place of a digit, and after `=` or
/// `:` the comma may be missing.
fn starts_like_a_square(rest: &str) -> bool {
    let value = rest[..rest.floor_char_boundary(VALUE_BYTES)].trim_start_matches(is_gap);
    let tokens: Vec<_> = tokens(value).collect();
    let [x, y, ref others @ ..] = tokens[..] else { return false };
    let has_comma = value[x.len()..].chars().take_while(|&next| is_gap(next)).any(|gap| COMMAS.contains(&gap));
    is_coordinate(x) && is_coordinate(y) && (has_comma || rest.starts_with(SEPARATORS) && others.is_empty())
}

fn is_gap(character: char) -> bool {
    !character.is_alphanumeric()
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|token| !token.is_empty())
}

fn is_coordinate(token: &str) -> bool {
    token.chars().filter(|character| character.is_alphabetic()).count() <= 1
}

/// Returns each run of letters, with the text that follows it after any spaces.
fn words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let from_word = &text[text.find(char::is_alphabetic)?..];
        let length = from_word.find(|next: char| !next.is_alphabetic()).unwrap_or(from_word.len());
        text = from_word[length..].trim_start();
        Some((&from_word[..length], text))
    })
}
