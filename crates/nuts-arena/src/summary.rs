//! The result of a game, as text and as JSON.

use std::fmt;

use nuts_core::Score;
use serde::{Deserialize, Serialize, Serializer};

use crate::text::{NAME_WIDTH, counted, one_line, rounded, short_names, write_table};

/// How a game came out. It prints as a few lines for people, and serialises as the JSON of `--json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// The number of moves made.
    pub moves: u64,
    /// Whether every nut was eaten.
    pub finished: bool,
    /// The result of each seat.
    pub players: Vec<SeatResult>,
}

/// One seat's result at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatResult {
    /// The bot's name, which no other seat has.
    pub name: String,
    /// The nuts that the bot ate, or zero if it went out.
    #[serde(serialize_with = "as_float")]
    pub score: Score,
    /// When and why the bot went out, if it did.
    #[serde(serialize_with = "as_text")]
    pub out: Option<Disqualification>,
}

fn as_float<S: Serializer>(score: &Score, to: S) -> Result<S::Ok, S::Error> {
    score.to_f64().serialize(to)
}

fn as_text<S: Serializer>(out: &Option<Disqualification>, to: S) -> Result<S::Ok, S::Error> {
    out.as_ref().map(Disqualification::to_string).serialize(to)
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
    pub(crate) fn headline(&self) -> String {
        let moves = counted(self.moves, "move");
        match (self.finished, self.players.iter().all(|player| player.out.is_some())) {
            (true, _) => format!("Finished in {moves}"),
            (false, true) => format!("Unfinished after {moves}: every squirrel is out"),
            (false, false) => format!("Unfinished after {moves}: no nut was eaten for too long"),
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
