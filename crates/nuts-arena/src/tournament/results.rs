//! The games that a tournament has played.

use super::Tournament;
use super::builds::{Build, Checksums};
use super::played::Played;
use crate::{Bot, bot};

/// The games that were played to their end.
#[derive(Debug)]
pub struct Results<'a> {
    pub(crate) tournament: &'a Tournament,
    pub(crate) names: Vec<String>,
    /// Sorted by number, so that nothing depends on which worker was quicker.
    pub(crate) games: Vec<Played>,
    /// By bot: its files when the tournament began. A built-in bot has none.
    pub(super) first_builds: Vec<Build>,
    pub(super) checksums: Checksums,
}

impl<'a> Results<'a> {
    /// No games yet.
    pub fn new(tournament: &'a Tournament) -> Self {
        let checksums = Checksums::default();
        let build = |bot: &Bot| if bot.is_built_in() { Build::new() } else { checksums.build(bot, bot.file_names()) };
        let first_builds = tournament.bots.iter().map(build).collect();
        Self { tournament, names: bot::names(&tournament.bots), games: Vec::new(), first_builds, checksums }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Whether every game of the tournament has been played.
    pub fn is_complete(&self) -> bool {
        self.games() == self.tournament.games()
    }
}
