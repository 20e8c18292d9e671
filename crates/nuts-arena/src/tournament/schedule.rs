//! Numbers the games of a tournament. Saved tournaments rely on this order, so it must not change.

use itertools::Itertools;

use super::Tournament;

/// One scheduled game: its number, board, seed and bots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The game's number, counted from 1 in the order of play.
    pub(crate) number: usize,
    pub(crate) round: usize,
    pub(crate) board: usize,
    pub(crate) seed: u64,
    /// For each seat, the index of its bot in the tournament.
    pub(crate) bots: Vec<usize>,
}

impl Pairing {
    pub(crate) fn is_solo(&self) -> bool {
        self.bots.len() == 1
    }

    pub(crate) fn mode(&self) -> &'static str {
        if self.is_solo() { "solo" } else { "together" }
    }

    /// Takes a list with an entry for each bot of the tournament, and returns the entries of this game's seats.
    pub(super) fn seated<T: Clone>(&self, all: &[T]) -> Vec<T> {
        self.bots.iter().map(|&bot| all[bot].clone()).collect()
    }
}

impl Tournament {
    /// Returns the number of games, saturating at `usize::MAX`.
    pub fn games(&self) -> usize {
        self.boards.count().saturating_mul(self.rounds_per_board).saturating_mul(self.games_per_round())
    }

    /// Returns the number of games in one round, saturating at `usize::MAX`.
    pub fn games_per_round(&self) -> usize {
        // The hint is the exact number of sets. Unlike `count`, it saturates instead of panicking.
        let together = self.seats.map_or(0, |seats| (0..self.bots.len()).combinations(seats).size_hint().0);
        self.solo_games_per_round().saturating_add(together)
    }

    fn solo_games_per_round(&self) -> usize {
        if self.solo { self.bots.len() } else { 0 }
    }

    /// Returns every game in the order of play. A round has the solo games, and then the sets in dictionary order.
    pub(super) fn pairings(&self) -> impl Iterator<Item = Pairing> {
        let games_of_round = |round| {
            let solo = (0..self.solo_games_per_round()).map(|bot| vec![bot]);
            let together = self.seats.into_iter().flat_map(|seats| (0..self.bots.len()).combinations(seats));
            solo.chain(together).map(move |bots| (round, bots))
        };
        (0..).flat_map(games_of_round).zip(1..=self.games()).map(|((round, bots), number)| Pairing {
            number,
            round,
            board: round / self.rounds_per_board,
            seed: self.seed.wrapping_add(round as u64),
            bots,
        })
    }
}
