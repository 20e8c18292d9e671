//! The games that a tournament has played.

use std::collections::HashMap;

use super::Tournament;
use super::builds::{Build, Checksums};
use super::played::Played;
use crate::bot;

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
        let first_builds = tournament.bots.iter().map(|bot| checksums.build(bot, |_| !bot.is_built_in())).collect();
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

    /// A warning for each bot whose games come from more than one build.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.names.iter().zip(self.changed_file()).filter_map(|(name, file)| {
            Some(format!("the program of {name} has changed between its games ({}), so it gets no call", file?))
        })
    }

    /// By bot: a file that was not the same in all its games, if there is one.
    pub(crate) fn changed_file(&self) -> Vec<Option<&String>> {
        let mut checksums = HashMap::new();
        let mut changed = vec![None; self.names.len()];
        for (&bot, versions) in self.games.iter().flat_map(|game| game.pairing.bots.iter().zip(&game.programs)) {
            for (file, checksum) in versions {
                if *checksums.entry((bot, file)).or_insert(checksum) != checksum {
                    changed[bot] = Some(file);
                }
            }
        }
        changed
    }
}
