//! One game between bots.

mod crash;
mod folder;
mod log;
mod program;
mod transcript;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use log::Log;
use nuts_core::{Board, Game, GenerateError, Player, Position, SetupError, Square};
use program::Program;
use program_runner::RunError;
pub(crate) use transcript::Transcript;

use crate::bot::{self, Kind, StartError};
use crate::{Bot, Record};

/// What is asked of outside bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Wall-clock time for a move, from the program's start to its exit.
    pub time_limit: Duration,
    /// Whether a bot may write to stderr, which the contest forbade.
    pub allow_stderr: bool,
}

impl Terms {
    /// The time for a move unless the user gives another.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

    /// The time limit, as the float that prints as the user wrote it.
    pub(crate) fn seconds(&self) -> f64 {
        self.time_limit.as_nanos() as f64 / 1e9
    }
}

/// What a bot made of one move.
///
/// It holds no position: while one is alive, every meal would copy the board.
#[derive(Debug)]
pub struct Reply {
    pub(crate) time: Duration,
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
    #[error(transparent)]
    Start(#[from] StartError),
    /// A board cannot be generated.
    #[error(transparent)]
    Board(#[from] GenerateError),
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
