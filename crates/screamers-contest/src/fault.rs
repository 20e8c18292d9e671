//! Faults outside the rules: in how a program reads, counts its turns or prints.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    ColumnsFirst,
    TestCount,
    TurnsLast,
    Newlines,
    /// The program plays on the transposed grid, prints the transposed result, or both.
    Transposed {
        read: bool,
        printed: bool,
    },
    ExtraTurn,
    MissingTurn,
    /// It holds the text that was printed.
    Prompt(String),
    /// It holds an example of the text.
    DebugText(String),
    EmptyLines,
    Separators,
    LowerCase,
    OneLine,
    LineEnds,
}

impl Fault {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::ColumnsFirst => "columns-first",
            Self::TestCount => "test-count",
            Self::TurnsLast => "turns-last",
            Self::Newlines => "newlines",
            Self::Transposed { .. } => "transposed",
            Self::ExtraTurn => "extra-turn",
            Self::MissingTurn => "missing-turn",
            Self::Prompt(_) => "prompt",
            Self::DebugText(_) => "debug-text",
            Self::EmptyLines => "empty-lines",
            Self::Separators => "separators",
            Self::LowerCase => "lower-case",
            Self::OneLine => "one-line",
            Self::LineEnds => "line-ends",
        }
    }

    /// What a program with this fault does.
    pub(crate) fn description(&self) -> String {
        match self {
            Self::ColumnsFirst => "It reads the header as turns, columns, rows, as the statement's prose has it.",
            Self::TestCount => "It reads a number of test cases first: a line `1` above the input sets it right.",
            Self::TurnsLast => "It reads the header as rows, columns, turns.",
            Self::Newlines => "It takes a newline for a tile, or the end of the header's line for a row.",
            Self::Transposed { read: true, printed: true } => {
                "It plays on the transposed grid, so wolves go south and sheep go east."
            }
            Self::Transposed { read: true, .. } => "It reads the grid transposed: each line becomes a column.",
            Self::Transposed { .. } => "It prints the grid transposed: each column becomes a line.",
            Self::ExtraTurn => "It plays one turn too many.",
            Self::MissingTurn => "It plays one turn too few.",
            Self::Prompt(text) => return format!("It prints a prompt or a heading on stdout: `{text}`."),
            Self::DebugText(text) => return format!("It prints debug text on stdout, such as `{text}`."),
            Self::EmptyLines => "It prints empty lines.",
            Self::Separators => "It prints spaces, commas, quotes or brackets among the tiles.",
            Self::LowerCase => "It prints animals in lower case.",
            Self::OneLine => "It prints the whole grid on one line.",
            Self::LineEnds => "It prints trailing spaces or CRLF, or leaves out the last newline.",
        }
        .to_owned()
    }

    /// The rule that it breaks.
    pub(crate) fn right_rule(&self) -> &'static str {
        match self {
            Self::TestCount => "An input is one case, and starts with its header: turns, rows, columns.",
            Self::ColumnsFirst | Self::TurnsLast => "The header is turns, rows, columns, as in the samples.",
            Self::Newlines => {
                "The header and each row end in a newline. Interpretation each row as one word skips them."
            }
            Self::Transposed { .. } => "A line is a row. Wolves move along it, and sheep to the line below.",
            Self::ExtraTurn | Self::MissingTurn => "The header's first number is how many turns are played.",
            Self::Prompt(_) => "Nobody types the input, and all that is on stdout counts: print only the grid.",
            Self::DebugText(_) => {
                "Only the final grid belongs on stdout. Print the rest on stderr, which is not judged."
            }
            Self::EmptyLines | Self::OneLine => "The output is one line for each row, and no other.",
            Self::Separators => "A row is its tiles, with nothing around or between them.",
            Self::LowerCase => "A sheep is S and a wolf is W.",
            Self::LineEnds => "With --exact, each row ends in one LF, right after its last tile.",
        }
    }
}
