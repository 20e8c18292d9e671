//! One game between bots.

mod folder;
mod log;
mod program;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use log::Log;
use nuts_core::{Board, Game, Player, Position, SetupError, Square};
use program::Program;
use program_runner::RunError;

use crate::bot::{self, Kind};
use crate::{Bot, Record};

/// What is asked of outside bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Wall-clock time for a move, from the program's start to its exit.
    pub time_limit: Duration,
    /// Whether a bot may write to stderr, which the contest forbade.
    pub allow_stderr: bool,
}

/// What a bot was shown for one move, and what it made of it.
#[derive(Debug)]
pub struct Reply {
    position: Position,
    /// The square, legal or not, or why there is none.
    answer: Result<Square, String>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

/// Why a game has no result. None of these is a verdict on a bot.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// The squirrels cannot be put on the board.
    #[error("cannot put the squirrels on the centre of the board")]
    Setup(#[from] SetupError),
    /// A bot's program is missing or cannot be executed.
    #[error("cannot start {program}: {cause}{hint}")]
    Start {
        /// The program as it was given.
        program: String,
        /// The system's reason.
        cause: io::Error,
        /// What may have been meant.
        hint: String,
    },
    /// A running bot could not be looked after.
    #[error(transparent)]
    Run(RunError),
    /// A file could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The `cancel` flag was raised.
    #[error("interrupted")]
    Cancelled,
}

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
        let names = bot::names(bots);
        let seat = |(bot, name): (&Bot, &String)| match &bot.kind {
            Kind::BuiltIn(strategy) => Ok(Seat::BuiltIn(Player::new(*strategy, bot::seed_for(name, seed)))),
            Kind::Command { program, arguments } => Program::new(program, arguments, terms).map(Seat::Outside),
        };
        let seats = bots.iter().zip(&names).map(seat).collect::<Result<_, _>>()?;
        Ok(Self { game, names, seats })
    }

    /// Plays to the end. After each move `watch` sees the game, and the reply of each seat that was still in it.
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
                record.game().position(number).map(|position| seat.ask(position, cancel)).transpose()
            };
            let replies = self.seats.iter_mut().enumerate().map(ask).collect::<Result<Vec<_>, _>>()?;
            record.push(replies.iter().map(|reply| reply.as_ref().map(|reply| &reply.answer)));
            watch(record.game(), &replies)?;
        }
        Ok(record)
    }
}

impl Seat {
    fn ask(&mut self, position: Position, cancel: &AtomicBool) -> Result<Reply, PlayError> {
        if cancel.load(Ordering::Relaxed) {
            return Err(PlayError::Cancelled);
        }
        match self {
            Self::BuiltIn(player) => {
                let square = player.choose(&position);
                Ok(Reply { position, answer: Ok(square), stdout: format!("{square}\n").into(), stderr: Vec::new() })
            }
            Self::Outside(program) => program.ask(position, cancel),
        }
    }
}
