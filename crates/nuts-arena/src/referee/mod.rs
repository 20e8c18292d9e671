//! One game between bots.

mod crash;
mod error;
mod folder;
mod log;
mod program;
mod reply;
mod terms;
mod transcript;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

pub use error::PlayError;
pub use log::Log;
use nuts_core::{Board, Game, Player, Position};
use program::Program;
pub use reply::Reply;
pub use terms::Terms;
pub(crate) use transcript::Transcript;

use crate::bot::{self, Kind};
use crate::{Bot, Record};

/// A game that is ready to be played.
#[derive(Debug)]
pub struct Referee {
    game: Game,
    names: Vec<String>,
    seats: Vec<Seat>,
}

#[derive(Debug)]
enum Seat {
    BuiltIn(Player),
    Outside(Program),
}

impl Referee {
    /// Seats `bots` on the centre of `board`. Each built-in one gets a seed of its own from `seed`.
    pub fn new(board: Board, bots: &[Bot], terms: Terms, seed: u64) -> Result<Self, PlayError> {
        let game = Game::new(board, bots.len())?;
        let seat = |(bot, seed): (&Bot, u64)| match &bot.kind {
            Kind::BuiltIn(strategy) => Ok(Seat::BuiltIn(Player::new(*strategy, seed))),
            Kind::Command(line) => Program::new(line, terms).map(Seat::Outside),
        };
        let seats = bots.iter().zip(bot::seeds(bots, seed)).map(seat).collect::<Result<_, _>>()?;
        Ok(Self { game, names: bot::names(bots), seats })
    }

    /// Gives the seats the names that they have in a larger field.
    pub(crate) fn named(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Plays to the end. Before each move is made, `watch` sees the game and the reply of each seat that is in it.
    ///
    /// Bots are asked one after another, so that none can use up another's time, and then all move at once.
    pub fn play(
        mut self,
        cancel: &AtomicBool,
        mut watch: impl FnMut(&Game, &[Option<Reply>]) -> io::Result<()>,
    ) -> Result<Record, PlayError> {
        let mut record = Record::start(self.game, self.names);
        while record.game().ending().is_none() {
            let ask = |(number, seat): (usize, &mut Seat)| {
                record.game().position(number).map(|position| seat.ask(&position, cancel)).transpose()
            };
            let replies = self.seats.iter_mut().enumerate().map(ask).collect::<Result<Vec<_>, _>>()?;
            watch(record.game(), &replies)?;
            record.push(replies.iter().map(|reply| reply.as_ref().map(|reply| &reply.answer)));
        }
        Ok(record)
    }
}

impl Seat {
    fn ask(&mut self, position: &Position, cancel: &AtomicBool) -> Result<Reply, PlayError> {
        if cancel.load(Ordering::Relaxed) {
            return Err(PlayError::Cancelled);
        }
        match self {
            Self::BuiltIn(player) => {
                let start = program_runner::now();
                let square = player.choose(position);
                let time = program_runner::now() - start;
                Ok(Reply { time, answer: Ok(square), stdout: format!("{square}\n").into(), stderr: Vec::new() })
            }
            Self::Outside(program) => program.ask(position, cancel),
        }
    }
}
