//! The games that a tournament has played.

use super::Tournament;
use super::builds::{Build, Checksums};
use super::game_result::GameResult;
use crate::{Bot, bot};

/// The games that were played to their end.
#[derive(Debug)]
pub struct Results<'a> {
    pub(crate) tournament: &'a Tournament,
    pub(crate) names: Vec<String>,
    /// These are sorted by number, so that nothing depends on which thread was quicker.
    pub(crate) games: Vec<GameResult>,
    /// Each bot's files when the tournament began. A source file that was added later is listed as missing. A built-in
    /// bot has no files.
    pub(super) first_builds: Vec<Build>,
    pub(super) checksums: Checksums,
}

impl<'a> Results<'a> {
    /// Starts with no games, and notes the present build of each outside bot.
    pub fn new(tournament: &'a Tournament) -> Self {
        let checksums = Checksums::default();
        let build = |bot: &Bot| if bot.is_built_in() { Build::new() } else { checksums.build(bot, bot.file_names()) };
        let first_builds = tournament.bots.iter().map(build).collect();
        Self { tournament, names: bot::names(&tournament.bots), games: Vec::new(), first_builds, checksums }
    }

    /// Returns the number of games played.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Returns whether every game of the tournament has been played.
    pub fn is_complete(&self) -> bool {
        self.games() == self.tournament.games()
    }
}
