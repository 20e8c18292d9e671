//! A record from its file, played again to check it.

use std::io::{self, Read};

use nuts_core::{Board, Game, Position, Seat, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::bounded::AtMost;
use super::write::Player;
use super::{FORMAT, Record, VERSION};
use crate::text::{abridged, as_utf8, counted, shortened};

/// This much is checked before the rest is read, so that a file that starts wrong is refused at once.
const FIRST_BYTES: u64 = 1 << 16;
/// With these limits, reading takes bounded time and memory whatever the input.
const MOST_BYTES: usize = 256 << 20;
const MOST_MOVES: usize = 16_000_000;
const MOST_NUTS: usize = (Board::MAX_SIDE as usize).pow(2);
const MOST_SEATS: usize = Position::MAX_SQUIRRELS;

/// Why a file is no [`Record`].
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is not JSON of the right shape, or of a known version.
    #[error("not a game record that this release reads: {0}")]
    Shape(String),
    /// Its game cannot have been played.
    #[error("the record breaks the rules: {0}")]
    Rules(String),
}

/// Unknown keys are passed over, so that a version can gain some.
#[derive(Deserialize)]
#[serde(expecting = "an object, as `nuts play --record` writes it")]
struct File {
    #[serde(rename = "format", deserialize_with = "check_format")]
    _format: (),
    #[serde(rename = "version", deserialize_with = "check_version")]
    _version: (),
    width: u16,
    height: u16,
    nuts: AtMost<[u16; 2], MOST_NUTS>,
    players: AtMost<Player, MOST_SEATS>,
    moves: AtMost<AtMost<Option<[u16; 2]>, MOST_SEATS>, MOST_MOVES>,
}

/// The format and the version are checked as they are read, before a later version's other keys can puzzle the reader.
fn check_format<'de, D: Deserializer<'de>>(value: D) -> Result<(), D::Error> {
    let is_known = String::deserialize(value)? == FORMAT;
    if is_known { Ok(()) } else { Err(D::Error::custom(format!("the format must be \"{FORMAT}\""))) }
}

fn check_version<'de, D: Deserializer<'de>>(value: D) -> Result<(), D::Error> {
    match u64::deserialize(value)? {
        VERSION => Ok(()),
        found => Err(D::Error::custom(format!("expected version {VERSION}, found version {found}"))),
    }
}

impl Record {
    /// Reads what [`write`](Self::write) wrote, and checks every move and result against the rules.
    pub fn read(source: impl Read) -> Result<Self, RecordError> {
        // The JSON reader quotes a string that it did not expect, however long.
        let shape = |error: serde_json::Error| RecordError::Shape(abridged(&error.to_string(), 240));
        let mut source = as_utf8(source).take(MOST_BYTES as u64 + 1);
        let mut text = Vec::new();
        source.by_ref().take(FIRST_BYTES).read_to_end(&mut text)?;
        if let Err(error) = serde_json::from_slice::<File>(&text)
            && !error.is_eof()
        {
            return Err(shape(error));
        }
        source.read_to_end(&mut text)?;
        if text.len() > MOST_BYTES {
            return Err(RecordError::Shape(format!("it is longer than the limit of {} MiB", MOST_BYTES >> 20)));
        }
        let file: File = serde_json::from_slice(&text).map_err(shape)?;
        drop(text);
        file.replay().map_err(RecordError::Rules)
    }
}

impl File {
    fn replay(self) -> Result<Record, String> {
        let Self { width, height, nuts: AtMost(nuts), players: AtMost(players), moves: AtMost(moves), .. } = self;
        let square = |[x, y]: [u16; 2]| Square::new(x, y);
        let board = Board::new(width, height, nuts.into_iter().map(square)).map_err(|error| error.to_string())?;
        let game = Game::new(board, players.len()).map_err(|error| error.to_string())?;
        let mut record = Record::start(game, players.iter().map(|player| player.name.clone()).collect());
        for (number, AtMost(squares)) in (1u64..).zip(moves) {
            let squares = squares.into_iter().map(|to| to.map(square)).collect();
            make_move(&mut record, squares, &players).map_err(|fault| format!("move {number}: {fault}"))?;
        }
        if record.last.ending().is_none() {
            return Err(format!("it stops after {}, before the game is over", counted(record.last.moves(), "move")));
        }
        for (number, (seat, player)) in (1..).zip(record.last.seats().iter().zip(&players)) {
            check_result(seat, player).map_err(|fault| format!("seat {number} {fault}"))?;
        }
        record.reasons = players.into_iter().map(|player| Some(player.out?.reason)).collect();
        Ok(record)
    }
}

fn make_move(record: &mut Record, squares: Vec<Option<Square>>, players: &[Player]) -> Result<(), String> {
    if record.last.ending().is_some() {
        return Err("the game is already over".to_owned());
    }
    if squares.len() != players.len() {
        return Err(format!("{} for {}", counted(squares.len(), "answer"), counted(players.len(), "player")));
    }
    if let Some(seat) = record.last.seats().iter().zip(&squares).position(|(seat, to)| seat.out().and(*to).is_some()) {
        return Err(format!("seat {} moves although it is out", seat + 1));
    }
    record.step(squares);
    for (number, (seat, player)) in (1..).zip(record.last.seats().iter().zip(players)) {
        if let Some(out) = seat.out().filter(|out| player.out.as_ref().is_none_or(|said| said.on_move != out.on_move)) {
            return Err(format!("seat {number} goes out ({}), but `players` does not say so", out.foul));
        }
    }
    Ok(())
}

fn check_result(seat: &Seat, player: &Player) -> Result<(), String> {
    match &player.out {
        Some(said) if seat.out().is_none() => Err(format!("does not go out on move {}", said.on_move)),
        _ if seat.score().to_string() != player.score => {
            Err(format!("scores \"{}\", not {:?}", seat.score(), shortened(&player.score, 40)))
        }
        _ => Ok(()),
    }
}
