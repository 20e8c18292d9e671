//! Tournaments: their settings, the playing of their games in parallel, and the folder that keeps the games.

mod archive;
mod boards;
mod builds;
mod csv;
mod game_result;
mod replay;
mod results;
mod run;
mod schedule;

pub use archive::Archive;
pub use boards::{Boards, Shape};
pub(crate) use game_result::{BoardId, GameResult, Times};
pub use results::Results;
pub(crate) use schedule::Pairing;

use crate::{Bot, Terms};

/// The settings that decide a tournament's games. A *round* is one board and one seed: each bot plays it solo, and then
/// the bots play it together.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// The players.
    pub bots: Vec<Bot>,
    /// The boards.
    pub boards: Boards,
    /// The number of rounds on each board.
    pub rounds_per_board: usize,
    /// The seed of the first round. The others count up from it.
    pub seed: u64,
    /// Whether a round has the solo games.
    pub solo: bool,
    /// The number of seats in a game together, from 2 to the number of bots, or `None` if there are no such games. In
    /// each round, every set of that many bots plays one game.
    pub seats: Option<usize>,
    /// The limits on outside bots.
    pub terms: Terms,
}
