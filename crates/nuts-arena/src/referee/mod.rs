//! Plays one game between bots.

mod crash;
mod folder;
mod log;
mod program;
mod reply;
mod terms;
mod transcript;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

pub use log::Log;
use nuts_core::{Board, Game, Player, Position};
use program::Program;
use program_runner::RunError;
pub use reply::Reply;
pub use terms::Terms;
pub(crate) use transcript::Transcript;

use crate::{Bot, Record, bot};

/// A game that is ready to be played.
#[derive(Debug)]
pub struct Referee {
    record: Record,
    seats: Vec<Controller>,
}

/// What chooses the moves of one seat.
#[derive(Debug)]
enum Controller {
    BuiltIn(Player),
    Outside(Program),
}

impl Referee {
    /// Puts a squirrel for each of `bots` on the centre of `board`. Each built-in bot gets its own seed, derived from
    /// `seed`.
    pub fn new(board: Board, bots: &[Bot], terms: Terms, seed: u64) -> anyhow::Result<Self> {
        let game = Game::new(board, bots.len())?;
        let seat = |(bot, seed): (&Bot, u64)| match bot.strategy() {
            Some(strategy) => Ok(Controller::BuiltIn(Player::new(strategy, seed))),
            None => Program::new(bot, terms).map(Controller::Outside),
        };
        let seats = bots.iter().zip(bot::seeds(bots, seed)).map(seat).collect::<Result<_, _>>()?;
        Ok(Self { record: Record::start(game, bot::names(bots)), seats })
    }

    /// Plays to the end. Before each move is made, the callback `watch` gets the game and each seat's reply, which is
    /// `None` for a seat that is out.
    ///
    /// Bots are asked one after another, so that none can use up another's time, and then all move at once.
    ///
    /// A bot that crashes or breaks a rule only goes out. Raising `cancel` gives the error [`RunError::Cancelled`].
    pub fn play(
        self,
        cancel: &AtomicBool,
        mut watch: impl FnMut(&Game, &[Option<Reply>]) -> io::Result<()>,
    ) -> anyhow::Result<Record> {
        let Self { mut record, mut seats } = self;
        while record.game().ending().is_none() {
            let ask = |(number, seat): (usize, &mut Controller)| {
                record.game().position(number).map(|position| seat.ask(&position, cancel)).transpose()
            };
            let replies = seats.iter_mut().enumerate().map(ask).collect::<Result<Vec<_>, _>>()?;
            watch(record.game(), &replies)?;
            record.push(replies.iter().map(|reply| reply.as_ref().map(|reply| &reply.answer)));
        }
        Ok(record)
    }
}

impl Controller {
    fn ask(&mut self, position: &Position, cancel: &AtomicBool) -> anyhow::Result<Reply> {
        anyhow::ensure!(!cancel.load(Ordering::Relaxed), RunError::Cancelled);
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
