//! How a game came out.

use std::fmt;

use nuts_core::{Ending, Score};
use serde::{Deserialize, Serialize};

use crate::text::{NAME_WIDTH, counted, one_line, rounded, short_names, to_json, write_table};

/// How a game came out. It prints as a few lines for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The moves made.
    pub moves: u64,
    /// Why it ended.
    pub ending: Ending,
    /// One for each seat.
    pub players: Vec<Finisher>,
}

/// A bot at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    /// Its name, which no other seat has.
    pub name: String,
    /// Its nuts.
    pub score: Score,
    /// When and why it went out.
    pub out: Option<Out>,
}

/// When and why a bot went out. It prints as `move 3: …`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Out {
    /// The move, from 1.
    #[serde(rename = "move")]
    pub on_move: u64,
    /// What it did.
    pub reason: String,
}

impl fmt::Display for Out {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.on_move, self.reason)
    }
}

impl Summary {
    /// Whether every nut was eaten.
    pub fn finished(&self) -> bool {
        self.ending == Ending::Cleared
    }

    /// One line of JSON, for programs.
    pub fn to_json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Game<'a> {
            moves: u64,
            finished: bool,
            players: Vec<Player<'a>>,
        }
        #[derive(Serialize)]
        struct Player<'a> {
            name: &'a str,
            score: f64,
            out: Option<String>,
        }
        let players = self.players.iter().map(|Finisher { name, score, out }| Player {
            name,
            score: score.to_f64(),
            out: out.as_ref().map(Out::to_string),
        });
        to_json(&Game { moves: self.moves, finished: self.finished(), players: players.collect() })
    }

    pub(crate) fn headline(&self) -> String {
        let moves = counted(self.moves, "move");
        match self.ending {
            Ending::Cleared => format!("Finished in {moves}"),
            Ending::AllOut => format!("Unfinished after {moves}: every squirrel is out"),
            _ => format!("Unfinished after {moves}: no nut was eaten for too long"),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        let names = short_names(self.players.iter().map(|player| &player.name), NAME_WIDTH);
        let rows = names.into_iter().zip(&self.players).map(|(name, Finisher { score, out, .. })| {
            let result = out.as_ref().map_or_else(|| counted(rounded(score), "nut"), |out| format!("out on {out}"));
            vec![name, one_line(&result)]
        });
        write_table(f, rows, |_| true)
    }
}
