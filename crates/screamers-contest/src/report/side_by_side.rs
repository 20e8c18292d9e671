//! The expected output beside the actual one, with every byte visible.

use std::fmt::{self, Formatter};

/// A line is cut after this many bytes, which is enough to show where it departs from any row of an answer.
const MOST_BYTES_A_LINE: usize = 40;
const MOST_EXTRA_LINES: usize = 3;

/// Writes the two outputs as columns. `earlier` is the title and the grid of an optional column to their left.
pub(super) fn write(
    f: &mut Formatter,
    earlier: Option<(String, String)>,
    expected: &[&[u8]],
    actual: &[&[u8]],
) -> fmt::Result {
    let shown = actual.len().clamp(expected.len(), expected.len() + MOST_EXTRA_LINES);
    let (title, earlier) = earlier.unwrap_or_default();
    let mut earlier = earlier.lines();
    let mut table = vec![["row", &title, "expected", "actual"].map(str::to_owned)];
    for row in 0..shown {
        let (left, right) = (expected.get(row).copied(), actual.get(row).copied());
        let (left_text, left_marks) = show(left, right);
        let (right_text, right_marks) = show(right, left);
        table.push([row.to_string(), earlier.next().unwrap_or_default().to_owned(), left_text, right_text]);
        if left_marks.contains('^') || right_marks.contains('^') {
            table.push([String::new(), String::new(), left_marks, right_marks]);
        }
    }
    if actual.len() > shown {
        table.push(["", "", "", &format!("(and {} more)", actual.len() - shown)].map(str::to_owned));
    }
    let earlier_width = if title.is_empty() { 0 } else { widest(table.iter().map(|[_, earlier, _, _]| earlier)) + 2 };
    let expected_width = widest(table.iter().map(|[_, _, expected, _]| expected));
    for [row, earlier, left, right] in &table {
        writeln!(f, "{}", format!("{row:>3}  {earlier:earlier_width$}{left:expected_width$}  {right}").trim_end())?;
    }
    Ok(())
}

fn widest<'a>(cells: impl Iterator<Item = &'a String>) -> usize {
    cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
}

/// Returns a line with its bytes made visible, and a line of `^` marks for the places where it differs from `other`.
fn show(line: Option<&[u8]>, other: Option<&[u8]>) -> (String, String) {
    let line = match line {
        None => return ("(no line)".to_owned(), String::new()),
        Some([]) => return ("(empty line)".to_owned(), String::new()),
        Some(line) => line,
    };
    let mut text = String::new();
    let mut marks = String::new();
    for (column, byte) in line.iter().enumerate().take(MOST_BYTES_A_LINE) {
        let symbol = visible(*byte);
        let differs = other.is_some_and(|other| other.get(column) != Some(byte));
        marks.extend(symbol.chars().map(|_| if differs { '^' } else { ' ' }));
        text += &symbol;
    }
    if line.len() > MOST_BYTES_A_LINE {
        text += " (cut)";
    }
    (text, marks)
}

pub(super) fn visible(byte: u8) -> String {
    match byte {
        b' ' => "␣".to_owned(),
        b'\'' | b'"' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    }
}
