//! Helpers for the text of tables, messages and JSON.

mod json;
mod names;
mod shell;

use std::fmt;

pub(crate) use command_io::{counted, one_line};
pub(crate) use json::load;
pub use json::to_json;
pub(crate) use names::{NAME_WIDTH, abridged, short_names};
use nuts_core::Score;
pub(crate) use shell::shell_word;
use unicode_width::UnicodeWidthStr;

/// Cuts `text` to at most `most` characters, which end in `...` if some were cut.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

/// Formats a score with at most two decimals.
pub(crate) fn rounded(score: &Score) -> String {
    ((score.to_f64() * 100.0).round() / 100.0).to_string()
}

/// Writes rows as aligned columns. A column for which `is_text` holds is aligned left, and the others right.
pub(crate) fn write_table(
    f: &mut fmt::Formatter<'_>,
    rows: impl IntoIterator<Item = Vec<String>>,
    is_text: impl Fn(usize) -> bool,
) -> fmt::Result {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    for row in &rows {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if is_text(column) { format!("{cell}{padding}") } else { padding + cell }
        });
        writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
