//! The JSON file of a record.

use std::io::{self, Read, Write};

use anyhow::anyhow;
use nuts_core::Square;
use serde::{Deserialize, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::Record;
use crate::text::{load, to_json};
use crate::{Disqualification, SeatResult};

const FORMAT: &str = "nuts-game";
const VERSION: u64 = 1;

/// Readers ignore unknown keys, so a later release can add some without changing the version.
#[derive(Serialize, Deserialize)]
pub(super) struct File {
    format: String,
    version: u64,
    /// The game's place in a tournament, if it was played in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<Box<RawValue>>,
    pub(super) width: u16,
    pub(super) height: u16,
    #[serde(serialize_with = "on_one_line")]
    pub(super) nuts: Vec<[u16; 2]>,
    #[serde(serialize_with = "on_a_line_each")]
    pub(super) players: Vec<StoredResult>,
    #[serde(serialize_with = "on_a_line_each")]
    pub(super) moves: Vec<Vec<Option<[u16; 2]>>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredResult {
    pub(super) name: String,
    /// The exact score, such as `7/2`.
    pub(super) score: String,
    pub(super) out: Option<Disqualification>,
}

impl Record {
    /// Writes the record as JSON, with a line for each player and each move.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with(out, None)
    }

    /// Reads what [`write`](Self::write) wrote, and checks every move and result against the rules.
    pub fn read(source: impl Read) -> anyhow::Result<Self> {
        Ok(Self::read_with_tournament(source)?.0)
    }

    /// Writes the record with this JSON under the key `tournament`.
    pub(crate) fn write_with(&self, mut out: impl Write, tournament: Option<String>) -> io::Result<()> {
        let board = self.first.board();
        let pair = |square: Square| [square.x, square.y];
        let stored = |SeatResult { name, score, out }| StoredResult { name, score: score.to_string(), out };
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            tournament: tournament.map(RawValue::from_string).transpose()?,
            width: board.width(),
            height: board.height(),
            nuts: board.nuts().iter().copied().map(pair).collect(),
            players: self.summary().players.into_iter().map(stored).collect(),
            moves: self.answers.iter().map(|squares| squares.iter().map(|to| to.map(pair)).collect()).collect(),
        };
        serde_json::to_writer_pretty(&mut out, &file)?;
        writeln!(out)
    }

    /// Like [`read`](Self::read), but also returns the JSON under the key `tournament`, if there is any.
    pub(crate) fn read_with_tournament(source: impl Read) -> anyhow::Result<(Self, Option<Box<RawValue>>)> {
        let mut file: File = load(source, "a game record", FORMAT, VERSION)?;
        let tournament = file.tournament.take();
        Ok((file.replay().map_err(|cause| anyhow!("the record breaks the rules: {cause:#}"))?, tournament))
    }
}

/// Keeps a value on one line, where the pretty printer would give each of its numbers a line.
fn on_one_line<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    compact(value).map_err(ser::Error::custom)?.serialize(out)
}

fn on_a_line_each<S: Serializer>(items: &[impl Serialize], out: S) -> Result<S::Ok, S::Error> {
    items.iter().map(compact).collect::<Result<Vec<_>, _>>().map_err(ser::Error::custom)?.serialize(out)
}

fn compact(value: &impl Serialize) -> serde_json::Result<Box<RawValue>> {
    RawValue::from_string(to_json(value)?)
}
