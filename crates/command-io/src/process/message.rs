//! Notes, warnings and errors on stderr.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::printable;

/// Prints `note: …` on stderr. Unlike `eprintln!`, it does not panic when stderr is closed or full.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&message.to_string()));
}

/// Prints `warning: …` in the same way.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(&message.to_string()));
}

/// Returns the given seed, or else picks one at random and prints it on stderr, so that the run can be repeated.
pub fn seed_or_pick(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        // Nine digits are few enough to retype.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        note(format_args!("using --seed {seed}"));
        seed
    })
}

/// An error in a text file. [`run`](crate::run) shows it with the offending line.
#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}, column {column}: {cause}")]
pub struct BadInput {
    /// The file's name.
    pub file: String,
    /// What is wrong.
    pub cause: String,
    /// The line number, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The line's text, or the part of it around the column.
    pub excerpt: String,
    /// How many characters of the excerpt come before the column.
    pub offset: usize,
}

impl BadInput {
    /// Returns the message and the marked line, in colours. `anstream` strips those when stderr is not a terminal.
    pub(super) fn render(&self) -> String {
        let title = Level::ERROR.primary_title(printable(&self.to_string()));
        if self.excerpt.is_empty() {
            return Renderer::styled().render(&[Group::with_title(title)]);
        }
        let before: String = self.excerpt.chars().take(self.offset).collect();
        let start = printable(&before).len();
        let text = printable(&self.excerpt);
        let end = start + text[start..].chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(text).line_start(self.line).annotation(AnnotationKind::Primary.span(start..end));
        Renderer::styled().render(&[title.element(snippet)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stays_under_its_character_when_control_characters_are_escaped() {
        let excerpt = "\u{1b}éX.".to_owned();
        let error = BadInput { file: "a.in".into(), cause: "no".into(), line: 3, column: 3, excerpt, offset: 2 };
        assert_eq!(
            anstream::adapter::strip_str(&error.render()).to_string(),
            "error: a.in, line 3, column 3: no\n  |\n3 | \\u{1b}éX.\n  |        ^"
        );
    }
}
