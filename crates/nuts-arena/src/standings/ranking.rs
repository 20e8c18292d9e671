//! Ranks the bots in one mode.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::estimate::{ALPHA, Estimate};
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
    /// Two bots' samples are compared when this is equal. It is the round for a solo game, and otherwise the game's
    /// number.
    pub(super) contest: usize,
    pub(super) board: BoardId,
    /// The number of moves or the share, or `None` for an unfinished solo game.
    pub(super) value: Option<f64>,
}

impl Standing<'_> {
    fn add(&mut self, GameResult { pairing, board, summary, .. }: &GameResult, seat: usize, value: Option<f64>) {
        let is_out = summary.players[seat].out.is_some();
        let contest = if pairing.is_solo() { pairing.round } else { pairing.number };
        self.samples.push(Sample { contest, board: *board, value });
        self.games += 1;
        self.disqualified += usize::from(is_out);
        self.stalled += usize::from(!is_out && !summary.finished());
    }

    fn estimate(&mut self) {
        let values = self.samples.iter().filter_map(|sample| Some((sample.board, sample.value?)));
        let estimate = Estimate::over_boards(values, ALPHA);
        self.mean = estimate.map(|estimate| estimate.mean);
        self.margin = estimate.and_then(|estimate| estimate.margin);
    }

    fn mean_or_zero(&self) -> f64 {
        self.mean.unwrap_or(0.0)
    }

    /// Returns the fraction of its solo games that the bot finished.
    fn completion(&self) -> f64 {
        (self.games - self.disqualified - self.stalled) as f64 / self.games.max(1) as f64
    }
}

pub(super) fn solo<'a>(names: &'a [String], games: &[&GameResult]) -> Vec<Standing<'a>> {
    let mut standings = blank(names);
    for round in games.chunk_by(|a, b| a.pairing.round == b.pairing.round) {
        let mut results = Vec::new();
        for game in round {
            let bot = game.pairing.bots[0];
            let moves = game.summary.finished().then_some(game.summary.moves);
            standings[bot].add(game, 0, moves.map(|moves| moves as f64));
            results.extend(moves.map(|moves| (bot, Reverse(moves))));
        }
        // A round that was cut short has no winner.
        if round.len() == standings.len() {
            award(&mut standings, &results);
        }
    }
    standings.iter_mut().for_each(Standing::estimate);
    // Bots rank first by the games that they finished, or a bot could lower its mean by giving up on the long boards.
    standings
        .sort_by(|a, b| b.completion().total_cmp(&a.completion()).then(a.mean_or_zero().total_cmp(&b.mean_or_zero())));
    standings
}

pub(super) fn together<'a>(names: &'a [String], games: &[&GameResult]) -> Vec<Standing<'a>> {
    let mut standings = blank(names);
    for game in games {
        let mut results = Vec::new();
        for (seat, (&bot, player)) in game.pairing.bots.iter().zip(&game.summary.players).enumerate() {
            standings[bot].add(game, seat, Some(player.score.to_f64() / game.nuts as f64));
            results.extend(player.out.is_none().then_some((bot, &player.score)));
        }
        award(&mut standings, &results);
    }
    standings.iter_mut().for_each(Standing::estimate);
    standings.sort_by(|a, b| b.mean_or_zero().total_cmp(&a.mean_or_zero()).then(a.disqualified.cmp(&b.disqualified)));
    standings
}

fn blank(names: &[String]) -> Vec<Standing<'_>> {
    names.iter().enumerate().map(|(bot, name)| Standing { bot, name, ..Standing::default() }).collect()
}

/// Gives a win to the bot with the best result, or a tie to each of several.
fn award<T: Ord>(standings: &mut [Standing], results: &[(usize, T)]) {
    let winners = results.iter().max_set_by_key(|(_, result)| result);
    match winners[..] {
        [&(bot, _)] => standings[bot].wins += 1,
        _ => winners.iter().for_each(|&&(bot, _)| standings[bot].ties += 1),
    }
}
