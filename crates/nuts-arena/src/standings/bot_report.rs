//! How long each bot took, and why it went out.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use crate::tournament::{GameResult, Times};
use crate::{Disqualification, Results};

/// Two reasons are compared by only this many words of the bot's output, because a long quote may have been cut
/// anywhere.
const COMPARED_WORDS: usize = 12;

/// One bot's times and reasons for going out, over the games of both modes.
#[derive(Debug, Serialize)]
pub(super) struct BotReport<'a> {
    pub(super) name: &'a str,
    spec: &'a str,
    pub(super) built_in: bool,
    pub(super) moves: u64,
    pub(super) mean_move_seconds: Option<f64>,
    pub(super) longest_move_seconds: Option<f64>,
    /// The most frequent reason comes first.
    pub(super) reasons: Vec<Reason<'a>>,
}

/// The number of games in which a bot went out in one way, and the details of the first of them.
#[derive(Debug, Serialize)]
pub(super) struct Reason<'a> {
    pub(super) count: usize,
    #[serde(flatten)]
    pub(super) out: &'a Disqualification,
    pub(super) game: usize,
    pub(super) mode: &'static str,
    pub(super) board: String,
    seed: u64,
    pub(super) replay: String,
}

pub(super) fn of_all<'a>(Results { tournament, names, games, .. }: &'a Results<'a>) -> Vec<BotReport<'a>> {
    let mut times = vec![Times::default(); names.len()];
    let mut reasons_by_kind: Vec<HashMap<String, Reason>> = names.iter().map(|_| HashMap::new()).collect();
    for GameResult { pairing, summary, times: game_times, .. } in games {
        for ((&bot, player), &game_times) in pairing.bots.iter().zip(&summary.players).zip(game_times) {
            times[bot].add(game_times);
            let Some(out) = &player.out else { continue };
            let first_case = || Reason {
                count: 0,
                out,
                game: pairing.number,
                mode: pairing.mode(),
                board: tournament.boards.name(pairing.board),
                seed: pairing.seed,
                replay: tournament.replay_command(pairing),
            };
            reasons_by_kind[bot].entry(kind(&out.reason)).or_insert_with(first_case).count += 1;
        }
    }
    let report = |(bot, reasons): (usize, HashMap<_, Reason<'a>>)| {
        let mut reasons: Vec<_> = reasons.into_values().collect();
        reasons.sort_by_key(|reason| (Reverse(reason.count), reason.game));
        let Times { moves, total_ns, longest_ns } = times[bot];
        BotReport {
            name: &names[bot],
            spec: tournament.bots[bot].spec(),
            built_in: tournament.bots[bot].is_built_in(),
            moves,
            mean_move_seconds: total_ns.checked_div(moves).map(|mean_ns| mean_ns as f64 / 1e9),
            longest_move_seconds: (moves > 0).then_some(longest_ns as f64 / 1e9),
            reasons,
        }
    };
    reasons_by_kind.into_iter().enumerate().map(report).collect()
}

/// Returns a key that is equal for reasons that come from the same bug. Numbers in the bot's output, such as squares,
/// indices and addresses, vary from game to game and are left out. The exit status and the line of source stand outside
/// the quotes, and are kept.
fn kind(reason: &str) -> String {
    let without_numbers = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.filter(|word| !word.contains(char::is_numeric)).take(COMPARED_WORDS).collect::<Vec<_>>().join(" ")
    };
    match reason.split_once('"').and_then(|(before, rest)| Some((before, rest.rsplit_once('"')?))) {
        Some((before, (quoted, after))) => format!("{before}{}{after}", without_numbers(&quoted.replace("\\n", " "))),
        None if reason.starts_with("illegal move") => without_numbers(reason),
        None => reason.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reasons_that_differ_only_in_their_figures_are_one() {
        let panic =
            |message: &str, line: u8| format!("crashed (exit status: 101): {message:?} at src/main.rs:{line}:5");
        assert_eq!(kind(&panic("no index -3 in [1, 2] at 0x7fa0", 9)), kind(&panic("no index 12 in [] at 0x1b", 9)));
        assert_eq!(kind("illegal move: 5,2 is off the board"), kind("illegal move: 0,25 is off the board"));

        assert_ne!(kind(&panic("no index", 9)), kind(&panic("no index", 10)));
        assert_ne!(kind(&panic("no index", 9)), kind(&panic("no nut", 9)));
        assert_ne!(kind("crashed (exit status: 1)"), kind("crashed (exit status: 2)"));
        assert_ne!(kind("illegal move: 5,2 is off the board"), kind("illegal move: 5,2 is more than one step away"));
    }
}
