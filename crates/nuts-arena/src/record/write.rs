//! A record to its file.

use std::io::{self, Write};

use nuts_core::Square;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Record, VERSION};

/// An entry of `players`.
#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: String,
    /// Exact, such as `7/2`.
    pub(super) score: String,
    pub(super) out: Option<Out>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Out {
    #[serde(rename = "move")]
    pub(super) on_move: u64,
    pub(super) reason: String,
}

impl Record {
    /// Writes the record as JSON, with a line for each player and each move.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let board = self.first.board();
        let pair = |square: &Square| [square.x, square.y];
        let players = self.last.seats().iter().zip(&self.names).zip(&self.reasons).map(|((seat, name), reason)| {
            let out = seat.out().zip(reason.clone()).map(|(out, reason)| Out { on_move: out.on_move, reason });
            Player { name: name.clone(), score: seat.score().to_string(), out }
        });
        let moves =
            self.answers.iter().map(|squares| squares.iter().map(|to| to.as_ref().map(pair)).collect::<Vec<_>>());

        writeln!(out, "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},")?;
        writeln!(out, "  \"width\": {},\n  \"height\": {},", board.width(), board.height())?;
        writeln!(out, "  \"nuts\": {},", serde_json::to_string(&board.nuts().iter().map(pair).collect::<Vec<_>>())?)?;
        write_list(&mut out, "players", players)?;
        writeln!(out, ",")?;
        write_list(&mut out, "moves", moves)?;
        writeln!(out, "\n}}")
    }
}

fn write_list(out: &mut impl Write, key: &str, items: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
    write!(out, "  \"{key}\": [")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n    {}", if index == 0 { "" } else { "," }, serde_json::to_string(&item)?)?;
    }
    write!(out, "\n  ]")
}
