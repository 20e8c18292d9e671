//! A whole game, move by move.

mod check;
mod file;

use nuts_core::{Ending, Game, Square};

use crate::{Disqualification, SeatResult, Summary};

/// A game that was played to its end under the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game before its first move.
    pub(crate) first: Game,
    last: Game,
    pub(crate) names: Vec<String>,
    /// For each move, the square that each seat answered, legal or not, or `None` if it gave none.
    answers: Vec<Vec<Option<Square>>>,
    /// Why each seat went out, if it did.
    reasons: Vec<Option<String>>,
}

impl Record {
    pub(crate) fn start(game: Game, names: Vec<String>) -> Self {
        Self { first: game.clone(), last: game, answers: Vec::new(), reasons: vec![None; names.len()], names }
    }

    /// Makes a move. Each answer is a square or the reason why the bot gave none, or is `None` for a seat that is
    /// already out.
    pub(crate) fn push<'a>(&mut self, answers: impl Iterator<Item = Option<&'a Result<Square, String>>> + Clone) {
        let squares: Vec<_> = answers.clone().map(|answer| answer?.as_ref().ok().copied()).collect();
        self.last.step(&squares).expect("the game goes on, and each seat has an entry");
        self.answers.push(squares);
        for ((reason, seat), answer) in self.reasons.iter_mut().zip(self.last.seats()).zip(answers) {
            if let (Some(out), Some(answer)) = (seat.out(), answer) {
                *reason = Some(answer.as_ref().map_or_else(String::clone, |_| out.foul.to_string()));
            }
        }
    }

    /// Returns the game after its last move.
    pub fn game(&self) -> &Game {
        &self.last
    }

    /// Calls `watch` with the game at its start and after each move, and stops at the first error.
    pub(crate) fn replay<E>(&self, mut watch: impl FnMut(&Game) -> Result<(), E>) -> Result<(), E> {
        let mut game = self.first.clone();
        watch(&game)?;
        self.answers.iter().try_for_each(|squares| {
            game.step(squares).expect("these moves were made before");
            watch(&game)
        })
    }

    /// Returns how the game came out.
    pub fn summary(&self) -> Summary {
        let players = self.last.seats().iter().zip(&self.names).zip(&self.reasons).map(|((seat, name), reason)| {
            let out =
                seat.out().zip(reason.clone()).map(|(out, reason)| Disqualification { on_move: out.on_move, reason });
            SeatResult { name: name.clone(), score: seat.score().clone(), out }
        });
        let finished = self.last.ending() == Some(Ending::Cleared);
        Summary { moves: self.last.moves(), finished, players: players.collect() }
    }
}
