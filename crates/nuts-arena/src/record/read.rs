//! A record from its file, played again to check it.

use std::io::{self, BufRead, Read};

use nuts_core::{Board, Game, Position, Seat, Square};
use serde::Deserialize;

use super::bounded::AtMost;
use super::write::Player;
use super::{FORMAT, Record, VERSION};
use crate::text::{abridged, counted, shortened};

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
    #[serde(rename = "format")]
    _format: Format,
    #[serde(rename = "version")]
    _version: Version,
    width: u16,
    height: u16,
    nuts: AtMost<[u16; 2], MOST_NUTS>,
    players: AtMost<Player, MOST_SEATS>,
    moves: AtMost<AtMost<Option<[u16; 2]>, MOST_SEATS>, MOST_MOVES>,
}

/// This and [`Version`] are checked as they are read, before a later version's other keys can puzzle the reader.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Format;

#[derive(Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<String> for Format {
    type Error = String;

    fn try_from(format: String) -> Result<Self, String> {
        if format == FORMAT { Ok(Self) } else { Err(format!("the format must be \"{FORMAT}\"")) }
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        if version == VERSION { Ok(Self) } else { Err(format!("expected version {VERSION}, found version {version}")) }
    }
}

impl Record {
    /// Reads what [`write`](Self::write) wrote, and checks every move and result against the rules.
    pub fn read(mut source: impl BufRead) -> Result<Self, RecordError> {
        const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
        match source.fill_buf()? {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                return Err(RecordError::Shape("save it as UTF-8, not UTF-16".into()));
            }
            start if start.starts_with(BYTE_ORDER_MARK) => source.consume(BYTE_ORDER_MARK.len()),
            _ => {}
        }
        // The reader quotes a string that it did not expect, however long.
        let shape = |error: serde_json::Error| RecordError::Shape(abridged(&error.to_string(), 240));
        // What starts wrong is refused at once, not at its end.
        if let Err(error) = serde_json::from_slice::<File>(source.fill_buf()?)
            && !error.is_eof()
        {
            return Err(shape(error));
        }
        let mut text = Vec::new();
        if source.take(MOST_BYTES as u64 + 1).read_to_end(&mut text)? > MOST_BYTES {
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
