//! Which game has which number. Saved tournaments rely on this order.

use itertools::Itertools;

use super::Tournament;

/// A game's place in the tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// From 1, in the order of play.
    pub(crate) number: usize,
    pub(crate) round: usize,
    pub(crate) board: usize,
    pub(crate) seed: u64,
    /// The bot on each seat.
    pub(crate) bots: Vec<usize>,
}

impl Pairing {
    pub(crate) fn is_solo(&self) -> bool {
        self.bots.len() == 1
    }

    pub(crate) fn mode(&self) -> &'static str {
        if self.is_solo() { "solo" } else { "together" }
    }

    /// The entry of each seat, from a list with one for each bot.
    pub(super) fn seated<T: Clone>(&self, all: &[T]) -> Vec<T> {
        self.bots.iter().map(|&bot| all[bot].clone()).collect()
    }
}

impl Tournament {
    /// The number of games. It stops growing at the largest number.
    pub fn games(&self) -> usize {
        self.boards.count().saturating_mul(self.rounds_per_board).saturating_mul(self.games_per_round())
    }

    /// The number of games in one round. It stops growing at the largest number.
    pub fn games_per_round(&self) -> usize {
        self.solo_games_per_round().saturating_add(self.seats.map_or(0, |seats| sets(self.bots.len(), seats)))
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

/// The ways to choose `seats` of `bots`, or the largest number if there are more.
fn sets(bots: usize, seats: usize) -> usize {
    let Some(left_out) = bots.checked_sub(seats) else { return 0 };
    let step = |ways: usize, n: usize| usize::try_from(ways as u128 * (bots - n) as u128 / (n + 1) as u128).ok();
    (0..seats.min(left_out)).try_fold(1, step).unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_are_counted_without_overflow() {
        for (bots, seats) in (1..=8).cartesian_product(1..=9) {
            assert_eq!(sets(bots, seats), (0..bots).combinations(seats).count());
        }
        assert_eq!([sets(256, 255), sets(256, 128)], [256, usize::MAX]);
    }
}
