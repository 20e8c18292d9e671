//! How a game came out.

use std::fmt;

use nuts_core::{Ending, Score};
use serde::Serialize;

use crate::text::{counted, one_line, rounded};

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
    /// When and why it went out, as `move 3: …`.
    pub out: Option<String>,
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
            out: &'a Option<String>,
        }
        let players =
            self.players.iter().map(|Finisher { name, score, out }| Player { name, score: score.to_f64(), out });
        serde_json::to_string(&Game { moves: self.moves, finished: self.finished(), players: players.collect() })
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
        let width = self.players.iter().map(|player| one_line(&player.name).chars().count()).max().unwrap_or(0);
        self.players.iter().try_for_each(|Finisher { name, score, out }| {
            let result = out.as_ref().map_or_else(|| counted(rounded(score), "nut"), |out| format!("out on {out}"));
            writeln!(f, "{:width$}  {}", one_line(name), one_line(&result))
        })
    }
}
