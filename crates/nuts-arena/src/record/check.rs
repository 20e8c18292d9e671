//! Checks a record's file against the rules, by playing its moves again.

use nuts_core::{Board, Game, Seat, Square};

use super::Record;
use super::file::{File, StoredResult};
use crate::text::{counted, shortened};

impl File {
    /// Returns the record, or the first place where the moves and the results break the rules.
    pub(super) fn replay(self) -> Result<Record, String> {
        let Self { width, height, nuts, players, moves, .. } = self;
        let square = |[x, y]: [u16; 2]| Square::new(x, y);
        let board = Board::new(width, height, nuts.into_iter().map(square)).map_err(|error| error.to_string())?;
        let game = Game::new(board, players.len()).map_err(|error| error.to_string())?;
        let mut record = Record::start(game, players.iter().map(|player| player.name.clone()).collect());
        for (number, squares) in (1u64..).zip(moves) {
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

fn make_move(record: &mut Record, squares: Vec<Option<Square>>, players: &[StoredResult]) -> Result<(), String> {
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

fn check_result(seat: &Seat, player: &StoredResult) -> Result<(), String> {
    match &player.out {
        Some(said) if seat.out().is_none() => Err(format!("does not go out on move {}", said.on_move)),
        _ if seat.score().to_string() != player.score => {
            Err(format!("scores \"{}\", not {:?}", seat.score(), shortened(&player.score, 40)))
        }
        _ => Ok(()),
    }
}
