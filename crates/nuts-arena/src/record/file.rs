//! A record to its file.

use std::io::{self, Write};

use nuts_core::Square;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Record, VERSION};
use crate::text::to_json;
use crate::{Finisher, Out};

/// An entry of `players`.
#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: String,
    /// Exact, such as `7/2`.
    pub(super) score: String,
    pub(super) out: Option<Out>,
}

impl Record {
    /// Writes the record as JSON, with a line for each player and each move.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with(out, None)
    }

    /// Writes the record with one more key and its JSON, which readers of records pass over.
    pub(crate) fn write_with(&self, mut out: impl Write, extra: Option<(&str, &str)>) -> io::Result<()> {
        let board = self.first.board();
        let pair = |square: &Square| [square.x, square.y];
        let player = |Finisher { name, score, out }| Player { name, score: score.to_string(), out };
        let players = self.summary().players.into_iter().map(player);
        let moves =
            self.answers.iter().map(|squares| squares.iter().map(|to| to.as_ref().map(pair)).collect::<Vec<_>>());

        writeln!(out, "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},")?;
        if let Some((key, json)) = extra {
            writeln!(out, "  \"{key}\": {json},")?;
        }
        writeln!(out, "  \"width\": {},\n  \"height\": {},", board.width(), board.height())?;
        writeln!(out, "  \"nuts\": {},", to_json(&board.nuts().iter().map(pair).collect::<Vec<_>>())?)?;
        write_list(&mut out, "players", players)?;
        writeln!(out, ",")?;
        write_list(&mut out, "moves", moves)?;
        writeln!(out, "\n}}")
    }
}

fn write_list(out: &mut impl Write, key: &str, items: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
    write!(out, "  \"{key}\": [")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n    {}", if index == 0 { "" } else { "," }, to_json(&item)?)?;
    }
    write!(out, "\n  ]")
}
