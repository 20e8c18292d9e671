//! Text for people to read.

use std::fmt;

use nuts_core::Score;

/// Foreign text, made safe for one line of a terminal or a picture.
pub(crate) fn one_line(text: &str) -> String {
    command_io::printable(text).replace('\n', "\\n")
}

/// At most `most` characters, ending in `...` if some were cut.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A score with at most two decimals.
pub(crate) fn rounded(score: &Score) -> String {
    ((score.to_f64() * 100.0).round() / 100.0).to_string()
}

/// Writes rows in columns. The first holds names and is set to the left, the others to the right.
pub(crate) fn write_table(f: &mut fmt::Formatter<'_>, rows: &[Vec<String>]) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        write!(f, "{:<1$}", row[0], width(0))?;
        for (column, cell) in row.iter().enumerate().skip(1) {
            write!(f, "  {cell:>0$}", width(column))?;
        }
        writeln!(f)?;
    }
    Ok(())
}
