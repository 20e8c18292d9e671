//! Many games, played in parallel.

mod estimate;
mod results;
mod standings;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use nuts_core::Board;
pub use results::Results;

use crate::{Bot, PlayError, Referee, Summary, Terms, bot};

/// A board, and what the results call it.
#[derive(Clone, Debug)]
pub struct NamedBoard {
    /// Such as its file's path.
    pub name: String,
    /// The board.
    pub board: Board,
}

/// Who plays where. In a round, one board and one seed, each bot plays solo and then all play together.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// The players.
    pub bots: Vec<Bot>,
    /// The boards.
    pub boards: Vec<NamedBoard>,
    /// The rounds on each board.
    pub rounds_per_board: usize,
    /// The seed of the first round. The others count up from it.
    pub seed: u64,
    /// Whether a round has the solo games.
    pub solo: bool,
    /// Whether a round has the game of all together.
    pub together: bool,
    /// What is asked of outside bots.
    pub terms: Terms,
}

/// A game's place in the tournament. The order is that of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fixture {
    round: usize,
    board: usize,
    seed: u64,
    lineup: Lineup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Lineup {
    Solo { bot: usize },
    Together,
}

impl Tournament {
    /// The number of games.
    pub fn games(&self) -> usize {
        self.boards.len() * self.rounds_per_board * self.games_per_round()
    }

    /// Plays `jobs` games at a time, and calls `on_game` after each.
    ///
    /// A raised `cancel` flag gives the results of the games that had ended. An error raises it, to stop the rest.
    pub fn play(&self, jobs: NonZeroUsize, cancel: &AtomicBool, on_game: impl Fn()) -> Result<Results<'_>, PlayError> {
        let next = AtomicUsize::new(0);
        let (sender, ended) = mpsc::channel();
        let work = |sender: mpsc::Sender<_>| {
            while !cancel.load(Ordering::Relaxed)
                && let Some(fixture) = self.fixture(next.fetch_add(1, Ordering::Relaxed))
            {
                let _ = sender.send(self.play_one(fixture, cancel).map(|summary| (fixture, summary)));
            }
        };
        let gather = || {
            let games = ended.into_iter().filter(|game| !matches!(game, Err(PlayError::Cancelled)));
            games.inspect(|_| on_game()).collect::<Result<Vec<_>, _>>()
        };
        let mut games = thread::scope(|scope| {
            let started = vec![sender; jobs.get().min(self.games())]
                .into_iter()
                .try_for_each(|sender| thread::Builder::new().spawn_scoped(scope, move || work(sender)).map(drop));
            started
                .map_err(PlayError::Io)
                .and_then(|()| gather())
                .inspect_err(|_| cancel.store(true, Ordering::Relaxed))
        })?;
        games.sort_by_key(|&(fixture, _)| fixture);
        Ok(Results { tournament: self, names: bot::names(&self.bots), games })
    }

    fn solo_games_per_round(&self) -> usize {
        if self.solo { self.bots.len() } else { 0 }
    }

    fn games_per_round(&self) -> usize {
        self.solo_games_per_round() + usize::from(self.together)
    }

    fn fixture(&self, number: usize) -> Option<Fixture> {
        (number < self.games()).then(|| {
            let (round, bot) = (number / self.games_per_round(), number % self.games_per_round());
            let lineup = if bot < self.solo_games_per_round() { Lineup::Solo { bot } } else { Lineup::Together };
            Fixture { round, board: round / self.rounds_per_board, seed: self.seed.wrapping_add(round as u64), lineup }
        })
    }

    fn play_one(&self, fixture: Fixture, cancel: &AtomicBool) -> Result<Summary, PlayError> {
        let bots = match fixture.lineup {
            Lineup::Solo { bot } => &self.bots[bot..=bot],
            Lineup::Together => &self.bots,
        };
        let referee = Referee::new(self.boards[fixture.board].board.clone(), bots, self.terms, fixture.seed)?;
        Ok(referee.play(cancel, |_, _| Ok(()))?.summary())
    }
}
