//! Whether an output is the answer.

use crate::case::{Grid, TILES};

/// The lines of an output with their endings, or, unless `exact`, without the endings and the spaces before them.
pub(super) fn lines(output: &[u8], exact: bool) -> Vec<&[u8]> {
    let mut lines: Vec<_> = output.split_inclusive(|&byte| byte == b'\n').collect();
    if !exact {
        // Spaces after the last newline are no line of their own.
        lines.pop_if(|line| line.iter().all(|&byte| byte == b' '));
        lines.iter_mut().for_each(|line| *line = trim(line));
    }
    lines
}

pub(super) fn matches(output: &[u8], answer: &str, exact: bool) -> bool {
    lines(output, exact) == lines(answer.as_bytes(), exact)
}

/// Whether an output has anything that is forgiven only when the judge is not exact.
pub(super) fn has_untidy_line_ends(output: &[u8]) -> bool {
    lines(output, true).iter().any(|line| line.strip_suffix(b"\n") != Some(trim(line)))
}

/// The output as a grid, if it is nothing but tiles in this shape.
pub(super) fn grid(output: &[u8], rows: usize, columns: usize) -> Option<Grid> {
    let lines = lines(output, false);
    let is_row = |line: &&[u8]| line.len() == columns && line.iter().all(|byte| TILES.as_bytes().contains(byte));
    let tiles = |line: &&[u8]| line.iter().copied().map(char::from).collect();
    (lines.len() == rows && lines.iter().all(is_row)).then(|| lines.iter().map(tiles).collect())
}

fn trim(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    &line[..line.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &str = "S.\n#W\n";

    #[test]
    fn trailing_spaces_crlf_and_a_missing_last_newline_are_forgiven_unless_exact() {
        for output in ["S.  \n#W \n", "S.\r\n#W\r\n", "S.\n#W", "S. \r\n#W ", "S.\n#W\n "] {
            assert!(matches(output.as_bytes(), ANSWER, false), "{output:?}");
            assert!(!matches(output.as_bytes(), ANSWER, true), "{output:?}");
        }
        assert!(matches(ANSWER.as_bytes(), ANSWER, true));
    }

    #[test]
    fn nothing_else_is_forgiven() {
        for output in
            ["s.\n#w\n", " S.\n#W\n", "S.#W\n", "S. #W\n", "S.\n\n#W\n", "S.\n#W\n\n", "S.\n#W\0\n", "S.\n", ""]
        {
            assert!(!matches(output.as_bytes(), ANSWER, false), "{output:?}");
        }
    }
}
