//! What a tournament's games say about its bots.

mod bot_report;
mod estimate;
mod pairs;
mod ranking;
mod tables;

use bot_report::BotReport;
pub use estimate::Estimate;
use itertools::Itertools;
use nuts_core::Mode;
use pairs::{Comparison, Pair};
use ranking::Standing;
use serde::Serialize;

use crate::Results;
use crate::tournament::GameResult;

/// A tournament's report: the rankings, the comparison of each pair, why bots went out, and how long their moves took.
/// It prints as tables, and serialises as the JSON of `--json`.
#[derive(Debug, Serialize)]
pub struct Standings<'a> {
    games: usize,
    planned_games: usize,
    time_limit_seconds: f64,
    solo: Option<ModeReport<'a>>,
    together: Option<ModeReport<'a>>,
    /// The bots are in the order of the command line.
    bots: Vec<BotReport<'a>>,
}

/// The ranking and the pairs of one mode, solo or together.
#[derive(Debug, Serialize)]
struct ModeReport<'a> {
    games: usize,
    /// The number of different boards.
    boards: usize,
    #[serde(skip)]
    has_equal_boards: bool,
    seats: usize,
    /// The best bot comes first.
    standings: Vec<Standing<'a>>,
    pairs: Vec<Pair<'a>>,
}

impl<'a> Standings<'a> {
    /// Computes the standings from the games played so far.
    pub fn new(results: &'a Results<'a>) -> Self {
        let Results { tournament, names, games, .. } = results;
        let (solo, together): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.pairing.is_solo());
        // A pair has two solo tests, of finishing and of moves, and one test together.
        let tests_per_pair = 2 * usize::from(tournament.solo) + usize::from(tournament.seats.is_some());
        let comparison = Comparison::new(tests_per_pair, results.have_mixed_games());
        Self {
            games: games.len(),
            planned_games: tournament.games(),
            time_limit_seconds: tournament.terms.seconds(),
            solo: tournament.solo.then(|| ModeReport::new(names, &solo, 1, &comparison)),
            together: tournament.seats.map(|seats| ModeReport::new(names, &together, seats, &comparison)),
            bots: bot_report::of_all(results),
        }
    }
}

impl<'a> ModeReport<'a> {
    fn new(names: &'a [String], games: &[&GameResult], seats: usize, comparison: &Comparison) -> Self {
        let mode = if seats == 1 { Mode::Solo } else { Mode::Multi };
        let standings = ranking::rank(names, games, mode);
        let boards = games.iter().map(|game| game.board).unique().count();
        let has_equal_boards = boards < games.chunk_by(|a, b| a.pairing.board == b.pairing.board).count();
        let pairs = standings.iter().tuple_combinations().map(|(a, b)| comparison.pair(a, b, mode)).collect();
        Self { games: games.len(), boards, has_equal_boards, seats, standings, pairs }
    }
}
