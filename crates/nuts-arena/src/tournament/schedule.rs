//! Which game has which number. Saved tournaments rely on this order.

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

    pub(super) fn pairing(&self, number: usize) -> Option<Pairing> {
        let index = number.checked_sub(1).filter(|&index| index < self.games())?;
        let round = index / self.games_per_round();
        let place = index % self.games_per_round();
        let bots = match place.checked_sub(self.solo_games_per_round()) {
            None => vec![place],
            Some(rank) => nth_set(self.bots.len(), self.seats?, rank),
        };
        let seed = self.seed.wrapping_add(round as u64);
        Some(Pairing { number, round, board: round / self.rounds_per_board, seed, bots })
    }
}

/// The ways to choose `seats` of `bots`, or the largest number if there are more.
fn sets(bots: usize, seats: usize) -> usize {
    let Some(left_out) = bots.checked_sub(seats) else { return 0 };
    let step = |ways: usize, n: usize| usize::try_from(ways as u128 * (bots - n) as u128 / (n + 1) as u128).ok();
    (0..seats.min(left_out)).try_fold(1, step).unwrap_or(usize::MAX)
}

/// The set with this rank in dictionary order.
fn nth_set(bots: usize, seats: usize, mut rank: usize) -> Vec<usize> {
    let mut set = Vec::new();
    for bot in 0..bots {
        let Some(still_free) = seats.checked_sub(set.len() + 1) else { break };
        match rank.checked_sub(sets(bots - bot - 1, still_free)) {
            Some(later) => rank = later,
            None => set.push(bot),
        }
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_comes_once_and_in_order() {
        for (bots, seats) in (1..=8).flat_map(|bots| (1..=bots).map(move |seats| (bots, seats))) {
            let members = |mask: u32| (0..bots).filter(|bot| mask >> bot & 1 == 1).collect::<Vec<_>>();
            let mut expected: Vec<_> = (0..1 << bots).map(members).filter(|set| set.len() == seats).collect();
            expected.sort();
            assert_eq!((0..sets(bots, seats)).map(|rank| nth_set(bots, seats, rank)).collect::<Vec<_>>(), expected);
        }
        assert_eq!([sets(256, 255), sets(256, 128)], [256, usize::MAX]);
    }
}
