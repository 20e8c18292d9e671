//! Faults outside the rules: in how a program reads, counts its turns or prints.

use strum::IntoStaticStr;

use self::Fault::*;

/// A bug outside the rules of a turn. It converts into its name in reports, which several variants may share.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Fault {
    ColumnsFirst,
    TestCount,
    TurnsLast,
    #[strum(serialize = "newlines")]
    ReadsHeaderEnd,
    #[strum(serialize = "newlines")]
    ReadsRowEnds,
    #[strum(serialize = "transposed")]
    ReadsTransposed,
    #[strum(serialize = "transposed")]
    PrintsTransposed,
    /// The program both reads and prints the grid transposed.
    Transposed,
    ExtraTurn,
    MissingTurn,
    Prompt(String),
    DebugText(String),
    EmptyLines,
    Separators,
    LowerCase,
    GroundOverAnimal,
    OneLine,
    LineEnds,
}

impl Fault {
    /// Returns a sentence that says what a program with this fault does.
    pub(crate) fn description(&self) -> String {
        match self {
            ColumnsFirst => "It reads the header as turns, columns, rows, as the statement's prose has it.",
            TestCount => "It reads a number of test cases first: a line `1` above the input sets it right.",
            TurnsLast => "It reads the header as rows, columns, turns.",
            ReadsHeaderEnd | ReadsRowEnds => {
                "It takes a newline for a tile, or the end of the header's line for a row."
            }
            ReadsTransposed => "It reads the grid transposed: each line becomes a column.",
            PrintsTransposed => "It prints the grid transposed: each column becomes a line.",
            Transposed => "It plays on the transposed grid, so wolves go south and sheep go east.",
            ExtraTurn => "It plays one turn too many.",
            MissingTurn => "It plays one turn too few.",
            Prompt(text) => return format!("It prints a prompt or a heading on stdout: `{text}`."),
            DebugText(text) => return format!("It prints debug text on stdout, such as `{text}`."),
            EmptyLines => "It prints empty lines.",
            Separators => "It prints spaces, commas, quotes or brackets among the tiles.",
            LowerCase => "It prints animals in lower case.",
            GroundOverAnimal => "It prints the ground in place of an animal that stands on it.",
            OneLine => "It prints the whole grid on one line.",
            LineEnds => "It prints trailing spaces or CRLF, or leaves out the last newline.",
        }
        .to_owned()
    }

    /// Returns the rule that this fault breaks.
    pub(crate) fn right_rule(&self) -> &'static str {
        match self {
            TestCount => "An input is one case, and starts with its header: turns, rows, columns.",
            ColumnsFirst | TurnsLast => "The header is turns, rows, columns, as in the samples.",
            ReadsHeaderEnd | ReadsRowEnds => {
                "The header and each row end in a newline. Reading each row as one word skips them."
            }
            ReadsTransposed | PrintsTransposed | Transposed => {
                "A line is a row. Wolves move along it, and sheep to the line below."
            }
            ExtraTurn | MissingTurn => "The header's first number is how many turns are played.",
            Prompt(_) => "Nobody types the input, and all that is on stdout counts: print only the grid.",
            DebugText(_) => "Only the final grid belongs on stdout. Print the rest on stderr, which is not judged.",
            EmptyLines | OneLine => "The output is one line for each row, and no other.",
            Separators => "A row is its tiles, with nothing around or between them.",
            LowerCase => "A sheep is S and a wolf is W.",
            GroundOverAnimal => {
                "An animal is printed over its ground: S or W hides the soil, grass or carcass under it."
            }
            LineEnds => "With --exact, each row ends in one LF, right after its last tile.",
        }
    }
}
