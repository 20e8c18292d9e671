//! The result of a game, as text and as JSON.

use std::fmt;

use nuts_core::{Ending, Score};
use serde::{Deserialize, Serialize};

use crate::text::{NAME_WIDTH, counted, one_line, rounded, short_names, to_json, write_table};

/// How a game came out. It prints as a few lines for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The number of moves made.
    pub moves: u64,
    /// Why the game ended.
    pub ending: Ending,
    /// The result of each seat.
    pub players: Vec<SeatResult>,
}

/// One seat's result at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatResult {
    /// The bot's name, which no other seat has.
    pub name: String,
    /// The nuts that the bot ate, or zero if it went out.
    pub score: Score,
    /// When and why the bot went out, if it did.
    pub out: Option<Disqualification>,
}

/// When and why a bot went out. It prints as `move 3: …`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disqualification {
    /// The move on which the bot went out, counted from 1.
    #[serde(rename = "move")]
    pub on_move: u64,
    /// The reason, in words.
    pub reason: String,
}

impl fmt::Display for Disqualification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.on_move, self.reason)
    }
}

impl Summary {
    /// Returns whether every nut was eaten.
    pub fn finished(&self) -> bool {
        self.ending == Ending::Cleared
    }

    /// Returns the result as one line of JSON.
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
        let players = self.players.iter().map(|SeatResult { name, score, out }| Player {
            name,
            score: score.to_f64(),
            out: out.as_ref().map(Disqualification::to_string),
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
        let rows = names.into_iter().zip(&self.players).map(|(name, SeatResult { score, out, .. })| {
            let result = out.as_ref().map_or_else(|| counted(rounded(score), "nut"), |out| format!("out on {out}"));
            vec![name, one_line(&result)]
        });
        write_table(f, rows, |_| true)
    }
}
