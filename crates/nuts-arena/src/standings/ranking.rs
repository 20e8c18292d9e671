//! Ranks the bots in one mode.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;
use nuts_core::Mode;
use serde::Serialize;

use super::estimate::{ALPHA, Estimate};
use crate::SeatResult;
use crate::tournament::{BoardId, GameResult};

/// One bot's row in the ranking of one mode.
#[derive(Debug, Default, Serialize)]
pub(super) struct Standing<'a> {
    #[serde(skip)]
    pub(super) bot: usize,
    pub(super) name: &'a str,
    /// The mean number of moves in solo games, or the mean share in games together.
    pub(super) mean: Option<f64>,
    pub(super) margin: Option<f64>,
    pub(super) games: usize,
    pub(super) wins: usize,
    pub(super) ties: usize,
    pub(super) disqualified: usize,
    pub(super) stalled: usize,
    /// The samples are in the order of play, and so sorted by `contest`.
    #[serde(skip)]
    pub(super) samples: Vec<Sample>,
}

/// How a bot did in one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    /// The game's [`contest`](GameResult::contest).
    pub(super) contest: usize,
    pub(super) board: BoardId,
    /// The number of moves or the share, or `None` for an unfinished solo game.
    pub(super) value: Option<f64>,
}

impl Standing<'_> {
    /// Counts one game, and returns the value of its [`Sample`].
    fn add(&mut self, game: &GameResult, seat: &SeatResult) -> Option<f64> {
        let value = match game.pairing.is_solo() {
            true => game.summary.finished.then_some(game.summary.moves as f64),
            false => Some(seat.score.to_f64() / game.nuts as f64),
        };
        self.samples.push(Sample { contest: game.contest(), board: game.board, value });
        self.games += 1;
        self.disqualified += usize::from(seat.out.is_some());
        self.stalled += usize::from(seat.out.is_none() && !game.summary.finished);
        value
    }

    fn estimate(&mut self) {
        let values = self.samples.iter().filter_map(|sample| Some((sample.board, sample.value?)));
        let estimate = Estimate::over_boards(values, ALPHA);
        self.mean = estimate.map(|estimate| estimate.mean);
        self.margin = estimate.and_then(|estimate| estimate.margin);
    }

    /// Returns a key that is lower for a better bot. Solo, bots rank first by the fraction of games that they finished,
    /// or a bot could lower its mean by giving up on the long boards.
    fn key(&self, mode: Mode) -> (f64, f64) {
        let mean = self.mean.unwrap_or(0.0);
        let finished = (self.games - self.disqualified - self.stalled) as f64 / self.games.max(1) as f64;
        if mode == Mode::Solo { (-finished, mean) } else { (-mean, self.disqualified as f64) }
    }
}

/// Returns each bot's standing over the `games` of one mode, best first.
pub(super) fn rank<'a>(names: &'a [String], games: &[&GameResult], mode: Mode) -> Vec<Standing<'a>> {
    let mut standings =
        names.iter().enumerate().map(|(bot, name)| Standing { bot, name, ..Standing::default() }).collect_vec();
    for contest in games.chunk_by(|a, b| a.contest() == b.contest()) {
        let mut results = Vec::new();
        for game in contest {
            for (&bot, seat) in game.pairing.bots.iter().zip(&game.summary.players) {
                if standings[bot].add(game, seat).is_some() && seat.out.is_none() {
                    // One order serves both modes: solo finishers have equal scores, and rivals have equal moves.
                    results.push((bot, (&seat.score, Reverse(game.summary.moves))));
                }
            }
        }
        // A solo round that was cut short has no winner.
        if mode == Mode::Multi || contest.len() == names.len() {
            award(&mut standings, &results);
        }
    }
    standings.iter_mut().for_each(Standing::estimate);
    standings.sort_by(|a, b| a.key(mode).partial_cmp(&b.key(mode)).unwrap_or(Ordering::Equal));
    standings
}

/// Gives a win to the bot with the best result, or a tie to each of several.
fn award<T: Ord>(standings: &mut [Standing], results: &[(usize, T)]) {
    let winners = results.iter().max_set_by_key(|(_, result)| result);
    match winners[..] {
        [&(bot, _)] => standings[bot].wins += 1,
        _ => winners.iter().for_each(|&&(bot, _)| standings[bot].ties += 1),
    }
}
