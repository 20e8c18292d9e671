//! Many games, played in parallel.

mod archive;
mod boards;
mod builds;
mod csv;
mod played;
mod replay;
mod results;
mod run;
mod schedule;

pub use archive::Archive;
pub use boards::{BoardFile, Boards, Shape};
pub use builds::ChangedBot;
pub(crate) use played::{BoardId, Played, Times};
pub use results::Results;
pub(crate) use schedule::Pairing;

use crate::{Bot, Terms};

/// Who plays where. In a round, one board and one seed, each bot plays solo and then they play together.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// The players.
    pub bots: Vec<Bot>,
    /// The boards.
    pub boards: Boards,
    /// The rounds on each board.
    pub rounds_per_board: usize,
    /// The seed of the first round. The others count up from it.
    pub seed: u64,
    /// Whether a round has the solo games.
    pub solo: bool,
    /// If a round has games together, their seats: from 2 to the number of bots. Every set of that many plays one.
    pub seats: Option<usize>,
    /// What is asked of outside bots.
    pub terms: Terms,
}
