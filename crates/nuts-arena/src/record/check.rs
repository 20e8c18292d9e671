//! Checks a record's file against the rules, by playing its moves again.

use anyhow::{bail, ensure};
use nuts_core::{Board, Game, Square};

use super::Record;
use super::file::{File, StoredResult};
use crate::text::{counted, shortened};

impl File {
    /// Returns the record, or the first place where the moves and the results break the rules.
    pub(super) fn replay(self) -> anyhow::Result<Record> {
        let Self { width, height, nuts, players, moves, .. } = self;
        let square = |[x, y]: [u16; 2]| Square::new(x, y);
        let game = Game::new(Board::new(width, height, nuts.into_iter().map(square))?, players.len())?;
        let mut record = Record::start(game, players.iter().map(|player| player.name.clone()).collect());
        for (number, squares) in (1u64..).zip(moves) {
            let squares = squares.into_iter().map(|to| to.map(square)).collect();
            make_move(&mut record, squares, &players).map_err(|fault| fault.context(format!("move {number}")))?;
        }
        let game = &record.last;
        ensure!(game.ending().is_some(), "it stops after {}, before the game is over", counted(game.moves(), "move"));
        for (number, (seat, player)) in (1..).zip(game.seats().iter().zip(&players)) {
            if let (None, Some(said)) = (seat.out(), &player.out) {
                bail!("seat {number} does not go out on move {}", said.on_move);
            }
            let score = seat.score().to_string();
            ensure!(score == player.score, "seat {number} scores {score:?}, not {:?}", shortened(&player.score, 40));
        }
        record.reasons = players.into_iter().map(|player| Some(player.out?.reason)).collect();
        Ok(record)
    }
}

fn make_move(record: &mut Record, squares: Vec<Option<Square>>, players: &[StoredResult]) -> anyhow::Result<()> {
    record.last.step(&squares)?;
    for (number, ((seat, to), player)) in (1..).zip(record.last.seats().iter().zip(&squares).zip(players)) {
        let Some(out) = seat.out() else { continue };
        let is_stated = player.out.as_ref().is_some_and(|said| said.on_move == out.on_move);
        ensure!(is_stated, "seat {number} goes out ({}), but `players` does not say so", out.foul);
        ensure!(to.is_none() || out.on_move == record.last.moves(), "seat {number} moves although it is out");
    }
    record.answers.push(squares);
    Ok(())
}
