//! Compares a program's output with the answer.

use crate::case::{Grid, TILES};

/// How closely an output must match the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// White space at the end of a line, or after the last row, does not count.
    Lenient,
    /// Every byte counts.
    Exact,
}

impl Comparison {
    /// Splits an output into lines, and removes the white space that this comparison ignores.
    pub(crate) fn lines(self, output: &[u8]) -> Vec<&[u8]> {
        let is_newline = |byte: &u8| *byte == b'\n';
        match self {
            Self::Lenient => output.trim_ascii_end().split_inclusive(is_newline).map(<[u8]>::trim_ascii_end).collect(),
            Self::Exact => output.split_inclusive(is_newline).collect(),
        }
    }

    pub(crate) fn matches(self, output: &[u8], answer: &str) -> bool {
        self.lines(output) == self.lines(answer.as_bytes())
    }
}

/// Returns the output as a grid, or `None` unless it is exactly `rows` lines of `columns` tiles.
pub(crate) fn grid(output: &[u8], rows: usize, columns: usize) -> Option<Grid> {
    let lines = Comparison::Lenient.lines(output);
    let is_row = |line: &&[u8]| line.len() == columns && line.iter().all(|byte| TILES.as_bytes().contains(byte));
    let tiles = |line: &&[u8]| line.iter().copied().map(char::from).collect();
    (lines.len() == rows && lines.iter().all(is_row)).then(|| lines.iter().map(tiles).collect())
}

#[cfg(test)]
mod tests {
    use super::Comparison::{Exact, Lenient};

    const ANSWER: &str = "S.\n#W\n";

    #[test]
    fn white_space_after_a_row_or_after_the_grid_is_forgiven_unless_exact() {
        let after_a_row = ["S.  \n#W\t\n", "S.\r\n#W\r\n", "S.\n#W", "S. \r\n#W "];
        let after_the_grid = ["S.\n#W\n ", "S.\n#W\n\n", "S.\r\n#W\r\n\r\n", "S.\n#W\n \n\n"];
        for output in [after_a_row, after_the_grid].concat() {
            assert!(Lenient.matches(output.as_bytes(), ANSWER), "{output:?}");
            assert!(!Exact.matches(output.as_bytes(), ANSWER), "{output:?}");
        }
        assert!(Exact.matches(ANSWER.as_bytes(), ANSWER));
    }

    #[test]
    fn nothing_else_is_forgiven() {
        for output in
            ["s.\n#w\n", " S.\n#W\n", "S.#W\n", "S. #W\n", "S.\n\n#W\n", "\nS.\n#W\n", "S.\n#W\0\n", "S.\n", ""]
        {
            assert!(!Lenient.matches(output.as_bytes(), ANSWER), "{output:?}");
        }
    }
}
