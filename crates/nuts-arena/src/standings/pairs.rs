//! Decides whether one bot is better than another.
//!
//! Boards differ far more than bots do, so two means with overlapping intervals can hide a steady lead. A paired test,
//! on the difference between the two bots on each board, has none of that noise.

use nuts_core::Mode;
use serde::Serialize;

use super::estimate::{ALPHA, Estimate};
use super::ranking::{Sample, Standing};

/// A difference below this is taken for a rounding error.
const ROUNDING: f64 = 1e-9;

/// The comparison of two bots, over the solo rounds that both finished or the games in which they met.
#[derive(Debug, Serialize)]
pub(super) struct Pair<'a> {
    #[serde(skip)]
    pub(super) bots: [usize; 2],
    first: &'a str,
    second: &'a str,
    pub(super) boards: usize,
    /// The mean of the first bot's moves or share, less the second's.
    pub(super) difference: Option<f64>,
    pub(super) margin: Option<f64>,
    better: Option<&'a str>,
    pub(super) verdict: Verdict,
}

/// The result of a comparison. A variant's number is the bot that it is about. The variants' names appear in the JSON,
/// so they must stay the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Better(#[serde(skip)] usize),
    FinishesMore(#[serde(skip)] usize),
    QuickerButFinishesLess(#[serde(skip)] usize),
    TwoBuilds(#[serde(skip)] usize),
    NoneFinishedByBoth,
    TooClose,
    TooFewBoards,
}

impl Verdict {
    pub(super) fn in_words(self, names: &[String]) -> String {
        match self {
            Self::Better(bot) => format!("{} is better", names[bot]),
            Self::FinishesMore(bot) => format!("{} is better: it finishes more often", names[bot]),
            Self::QuickerButFinishesLess(bot) => {
                format!("no call: {} takes fewer moves but finishes less often", names[bot])
            }
            Self::TwoBuilds(bot) => format!("no call: the program of {} changed between its games", names[bot]),
            Self::NoneFinishedByBoth => "no call: no board was finished by both".to_owned(),
            Self::TooClose => "too close to call".to_owned(),
            Self::TooFewBoards => "too few boards to call".to_owned(),
        }
    }
}

/// What all the pairs of one report have in common.
pub(super) struct Comparison {
    /// The significance level of each test. It is [`ALPHA`] divided by the number of tests (Bonferroni's correction),
    /// so that the chance of any false verdict in the report is at most `ALPHA`.
    alpha: f64,
    /// For each bot, whether its games come from more than one build.
    has_mixed_games: Vec<bool>,
}

impl Comparison {
    /// Prepares a report that makes `tests_per_pair` significance tests for each pair of bots.
    pub(super) fn new(tests_per_pair: usize, has_mixed_games: Vec<bool>) -> Self {
        let pairs = has_mixed_games.len() * has_mixed_games.len().saturating_sub(1) / 2;
        Self { alpha: ALPHA / (tests_per_pair * pairs).max(1) as f64, has_mixed_games }
    }

    pub(super) fn pair<'a>(&self, first: &Standing<'a>, second: &Standing<'a>, mode: Mode) -> Pair<'a> {
        let bots = [first.bot, second.bot];
        let difference = self.difference(first, second, |sample| sample.value);
        let verdict = match bots.into_iter().find(|&bot| self.has_mixed_games[bot]) {
            Some(bot) => Verdict::TwoBuilds(bot),
            None if mode == Mode::Multi => self.test(bots, difference),
            None => {
                let finishes = self.difference(first, second, |sample| Some(sample.value.is_some().into()));
                self.test_solo(bots, difference, finishes)
            }
        };
        let wins = |bot| [Verdict::Better(bot), Verdict::FinishesMore(bot)].contains(&verdict);
        Pair {
            bots,
            first: first.name,
            second: second.name,
            boards: difference.map_or(0, |difference| difference.boards),
            difference: difference.map(|difference| difference.mean),
            margin: difference.and_then(|difference| difference.margin),
            better: [first, second].into_iter().find(|standing| wins(standing.bot)).map(|standing| standing.name),
            verdict,
        }
    }

    /// Estimates the first bot's `measure` less the second's, over the contests in which both have one.
    fn difference(&self, first: &Standing, second: &Standing, measure: fn(&Sample) -> Option<f64>) -> Option<Estimate> {
        let difference = |sample: &Sample| {
            let other = second.samples.binary_search_by_key(&sample.contest, |other| other.contest).ok()?;
            Some((sample.board, measure(sample)? - measure(&second.samples[other])?))
        };
        Estimate::over_boards(first.samples.iter().filter_map(difference), self.alpha)
    }

    /// Names the bot that is [`ahead`] as better, if the interval of the difference leaves out zero.
    fn test(&self, bots: [usize; 2], difference: Option<Estimate>) -> Verdict {
        let Some(Estimate { mean, margin: Some(margin), boards }) = difference else { return Verdict::TooFewBoards };
        let Some(bot) = ahead(bots, mean).filter(|_| mean.abs() > margin + ROUNDING) else { return Verdict::TooClose };
        // Exactly the same lead on every board gives an interval of no width, however few the boards. The sign test
        // decides that case: it asks how likely one of two equal bots is to win on all of them.
        let chance_of_a_sweep = 0.5_f64.powf(boards as f64 - 1.0);
        if margin < ROUNDING && chance_of_a_sweep > self.alpha { Verdict::TooFewBoards } else { Verdict::Better(bot) }
    }

    /// Compares two bots solo. Finishing more games outranks taking fewer moves, as it does in the ranking.
    fn test_solo(&self, bots: [usize; 2], moves: Option<Estimate>, finishes: Option<Estimate>) -> Verdict {
        let finishes_more = finishes.and_then(|lead| ahead(bots, lead.mean));
        // Fewer moves are better, so the bots change places for that test.
        match (self.test(bots, finishes), self.test([bots[1], bots[0]], moves)) {
            (Verdict::Better(bot), _) => Verdict::FinishesMore(bot),
            (_, Verdict::Better(bot)) if finishes_more.is_some_and(|other| other != bot) => {
                Verdict::QuickerButFinishesLess(bot)
            }
            (Verdict::TooFewBoards, _) if moves.is_none() && finishes_more.is_some() => Verdict::TooFewBoards,
            _ if moves.is_none() => Verdict::NoneFinishedByBoth,
            (_, by_moves) => by_moves,
        }
    }
}

/// Returns the first bot if the `difference` is above zero, and the second if it is below.
fn ahead([first, second]: [usize; 2], difference: f64) -> Option<usize> {
    (difference.abs() > ROUNDING).then_some(if difference > 0.0 { first } else { second })
}

#[cfg(test)]
mod tests {
    use Mode::{Multi, Solo};

    use super::*;

    /// Compares the only pair of a report, with one game on each board. A zero stands for an unfinished game.
    fn pair(first: &[u8], second: &[u8], mode: Mode) -> Pair<'static> {
        let standing = |bot, values: &[u8]| {
            let sample = |(board, &value): (usize, &u8)| Sample {
                contest: board,
                board: board as u64,
                value: (value > 0).then_some(value.into()),
            };
            Standing { bot, samples: values.iter().enumerate().map(sample).collect(), ..Standing::default() }
        };
        Comparison::new(if mode == Solo { 2 } else { 1 }, vec![false; 2]).pair(
            &standing(0, first),
            &standing(1, second),
            mode,
        )
    }

    #[test]
    fn a_small_steady_lead_shows_through_boards_that_differ_widely() {
        let (low, high) = ([10, 200, 50, 120], [12, 203, 52, 123]);
        let Pair { difference, margin, verdict, .. } = pair(&low, &high, Multi);
        assert_eq!((difference, verdict), (Some(-2.5), Verdict::Better(1)));
        assert!((margin.unwrap() - 3.182 * (1.0f64 / 12.0).sqrt()).abs() < 1e-3);
        assert_eq!(pair(&low, &high, Solo).verdict, Verdict::Better(0));
    }

    #[test]
    fn what_chance_could_give_is_not_called() {
        assert_eq!(pair(&[10, 20, 30], &[12, 19, 33], Solo).verdict, Verdict::TooClose);
        assert_eq!(pair(&[10, 20], &[10, 20], Solo).verdict, Verdict::TooClose);
        assert_eq!(pair(&[10], &[99], Solo).verdict, Verdict::TooFewBoards);
        assert_eq!(pair(&[10; 5], &[0; 5], Solo).verdict, Verdict::TooFewBoards);
    }

    #[test]
    fn a_lead_that_never_varies_needs_more_boards_the_more_tests_there_are() {
        assert_eq!(pair(&[11; 5], &[10; 5], Multi).verdict, Verdict::TooFewBoards);
        assert_eq!(pair(&[11; 6], &[10; 6], Multi).verdict, Verdict::Better(0));
        assert_eq!(pair(&[10; 6], &[11; 6], Solo).verdict, Verdict::TooFewBoards);
        assert_eq!(pair(&[10; 7], &[11; 7], Solo).verdict, Verdict::Better(0));
    }

    #[test]
    fn giving_up_never_wins_a_comparison() {
        assert_eq!(pair(&[20, 21, 20, 21], &[10, 10, 10, 0], Solo).verdict, Verdict::QuickerButFinishesLess(1));
        assert_eq!(pair(&[10, 10, 0, 0, 0, 0, 0, 0], &[20; 8], Solo).verdict, Verdict::FinishesMore(1));
        assert_eq!(pair(&[0; 8], &[0; 8], Solo).verdict, Verdict::NoneFinishedByBoth);
    }
}
