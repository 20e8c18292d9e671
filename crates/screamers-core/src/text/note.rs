//! What a reader tells the user about text that it accepted.

use std::fmt;

use super::error::Place;
use crate::Rules;

/// A warning that the text may not say what its author meant. `Display` prints it as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// A title or comment above the grid was skipped.
    SkippedTitle {
        /// The line.
        place: Place,
    },
    /// The header gives columns before rows, as the grid's shape shows.
    ColumnsFirst {
        /// The header.
        place: Place,
    },
    /// A grid with no header has grass or carcasses, so it may be a printed result, which cannot resume its game.
    FreshWorld {
        /// The first `#` or `*`.
        place: Place,
    },
    /// A grid with no header has blank or ruled lines between all its rows, and was read as one grid.
    DoubleSpaced {
        /// The row after the first blank line.
        place: Place,
    },
    /// A snapshot kept its rules, which differ from the reader's.
    SnapshotRules {
        /// The snapshot's rules.
        rules: Rules,
    },
    /// [`Reading::set_rules`](crate::Reading::set_rules) gave a snapshot other rules than it was saved with.
    #[non_exhaustive]
    RulesChanged {
        /// The snapshot's turn, from which the new rules hold.
        turn: u64,
        /// The snapshot's rules.
        old: Rules,
        /// The world's rules now.
        new: Rules,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedTitle { place } => write!(f, "line {}: skipped the title `{}`", place.line, place.excerpt),
            Self::ColumnsFirst { place } => {
                write!(f, "line {}: the header gives columns first, then rows; the grid's shape was used", place.line)
            }
            Self::FreshWorld { place } => write!(
                f,
                "line {}: `#` and `*` are starting grass and carcass in a fresh world; a printed grid cannot resume a \
                 game, but a snapshot can",
                place.line
            ),
            Self::DoubleSpaced { place } => {
                write!(f, "line {}: blank lines stand between all rows; they were read as one grid", place.line)
            }
            Self::SnapshotRules { rules } => write!(f, "the snapshot keeps its own rules: {rules}"),
            Self::RulesChanged { turn, old, new } => {
                write!(f, "the snapshot has the rules ({old}); from turn {turn} on they are ({new})")
            }
        }
    }
}
