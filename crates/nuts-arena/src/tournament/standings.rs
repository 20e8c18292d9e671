//! Who did best, as tables.

use std::cmp::Reverse;
use std::fmt;

use super::estimate::Estimate;
use super::{Fixture, Lineup, Results};
use crate::text::{counted, one_line, write_table};
use crate::{Finisher, Summary};

type Played = (Fixture, Summary);

/// One bot's games in one mode.
#[derive(Default)]
struct Standing<'a> {
    name: &'a str,
    games: usize,
    /// The board and the moves or share of each game that counts towards the mean.
    values: Vec<(usize, f64)>,
    wins: usize,
    ties: usize,
    disqualified: usize,
    stalled: usize,
}

impl Standing<'_> {
    fn add(&mut self, (fixture, summary): &Played, player: &Finisher, value: Option<f64>) {
        self.games += 1;
        self.values.extend(value.map(|value| (fixture.board, value)));
        self.disqualified += usize::from(player.out.is_some());
        self.stalled += usize::from(player.out.is_none() && !summary.finished());
    }

    fn mean(&self) -> f64 {
        Estimate::over_boards(&self.values).map_or(0.0, |estimate| estimate.mean)
    }

    /// The part of its games that counts towards the mean.
    fn completion(&self) -> f64 {
        self.values.len() as f64 / self.games.max(1) as f64
    }

    /// The mean and its margin, each times `scale`.
    fn figures(&self, scale: f64, decimals: usize, unit: &str) -> [String; 2] {
        let estimate = Estimate::over_boards(&self.values);
        let show =
            |sign, value: Option<f64>| value.map_or("n/a".into(), |v| format!("{sign}{:.decimals$}{unit}", v * scale));
        [show("", estimate.map(|estimate| estimate.mean)), show("±", estimate.and_then(|estimate| estimate.margin))]
    }

    fn row(&self, figures: &[String]) -> Vec<String> {
        let counts = [self.games, self.wins, self.ties, self.disqualified, self.stalled].map(|count| count.to_string());
        [&[one_line(self.name)], figures, &counts].concat()
    }
}

/// Gives a win to the bot with the best result, or a tie to each of several. One without a result gets neither.
fn award<T: Ord>(standings: &mut [Standing], results: &[Option<T>]) {
    let Some(best) = results.iter().flatten().max() else { return };
    let is_tie = results.iter().flatten().filter(|&result| result == best).count() > 1;
    for (standing, _) in standings.iter_mut().zip(results).filter(|(_, result)| result.as_ref() == Some(best)) {
        *(if is_tie { &mut standing.ties } else { &mut standing.wins }) += 1;
    }
}

impl Results<'_> {
    fn blank_standings(&self) -> Vec<Standing<'_>> {
        self.names.iter().map(|name| Standing { name, ..Standing::default() }).collect()
    }

    fn solo_standings(&self, games: &[&Played]) -> Vec<Standing<'_>> {
        let mut standings = self.blank_standings();
        for round in games.chunk_by(|a, b| a.0.round == b.0.round) {
            let mut results = vec![None; standings.len()];
            for &game @ (fixture, summary) in round {
                let Lineup::Solo { bot } = fixture.lineup else { continue };
                let moves = summary.finished().then_some(summary.moves);
                standings[bot].add(game, &summary.players[0], moves.map(|moves| moves as f64));
                results[bot] = moves.map(Reverse);
            }
            // A round that an interrupt cut short has no winner.
            if round.len() == standings.len() {
                award(&mut standings, &results);
            }
        }
        // Finishing comes first, or a bot could lower its mean by giving up on the long boards.
        standings.sort_by(|a, b| b.completion().total_cmp(&a.completion()).then(a.mean().total_cmp(&b.mean())));
        standings
    }

    fn together_standings(&self, games: &[&Played]) -> Vec<Standing<'_>> {
        let mut standings = self.blank_standings();
        for &game @ (fixture, summary) in games {
            for (standing, player) in standings.iter_mut().zip(&summary.players) {
                standing.add(game, player, Some(player.score.to_f64() / self.nuts(fixture) as f64));
            }
            let scores = summary.players.iter().map(|player| player.out.is_none().then_some(&player.score));
            award(&mut standings, &scores.collect::<Vec<_>>());
        }
        standings.sort_by(|a, b| b.mean().total_cmp(&a.mean()).then(a.disqualified.cmp(&b.disqualified)));
        standings
    }
}

impl fmt::Display for Results<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (together, solo): (Vec<_>, Vec<_>) = self.games.iter().partition(|game| game.0.lineup == Lineup::Together);
        if self.tournament.solo {
            let rows = self.solo_standings(&solo).into_iter().map(|bot| bot.row(&bot.figures(1.0, 2, "")));
            write_standings(f, "Solo", &solo, &["mean moves", "95% CI"], rows)?;
        }
        if self.tournament.solo && self.tournament.together {
            writeln!(f)?;
        }
        if self.tournament.together {
            let rows = self.together_standings(&together).into_iter().map(|bot| {
                bot.row(&[bot.figures(100.0, 1, "%"), bot.figures(self.names.len() as f64, 3, "")].concat())
            });
            write_standings(f, "Together", &together, &["mean share", "95% CI", "times fair", "95% CI"], rows)?;
        }
        Ok(())
    }
}

fn write_standings(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    games: &[&Played],
    figures: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let boards = games.chunk_by(|a, b| a.0.board == b.0.board).count();
    writeln!(f, "{title}: {} on {}", counted(games.len(), "game"), counted(boards, "board"))?;
    let header = [&["bot"], figures, &["games", "wins", "ties", "disqualified", "stalled"]].concat();
    let header = header.into_iter().map(String::from).collect();
    write_table(f, &[header].into_iter().chain(rows).collect::<Vec<_>>())
}
