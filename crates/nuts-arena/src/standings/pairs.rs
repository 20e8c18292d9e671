//! Whether one bot is better than another.
//!
//! Boards differ far more than bots do, so two means with overlapping intervals can hide a steady lead. The difference
//! on each board has none of that noise.

use nuts_core::Mode;
use serde::Serialize;

use super::estimate::{ALPHA, Estimate};
use super::ranking::{Outcome, Standing};

/// A difference below this is the error of rounding.
const ROUNDING: f64 = 1e-9;

/// Two bots, over the rounds that both finished solo or the games in which they met.
#[derive(Debug, Serialize)]
pub(super) struct Pair<'a> {
    #[serde(skip)]
    pub(super) bots: [usize; 2],
    first: &'a str,
    second: &'a str,
    pub(super) boards: usize,
    /// The first's moves or share, less the second's.
    pub(super) difference: Option<f64>,
    pub(super) margin: Option<f64>,
    better: Option<&'a str>,
    pub(super) verdict: Verdict,
}

/// A number is that of the bot which the verdict is about. The names go to JSON, and stay the same in every release.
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
    /// The chance that one test errs. By Bonferroni's correction, that of all the tests together is [`ALPHA`].
    alpha: f64,
    /// By bot: whether its games come from more than one build.
    has_mixed_games: Vec<bool>,
}

impl Comparison {
    /// For a report on these `modes`. A pair takes two tests solo, of finishing and of moves, and one together.
    pub(super) fn new(modes: impl IntoIterator<Item = Mode>, has_mixed_games: Vec<bool>) -> Self {
        let pairs = has_mixed_games.len() * has_mixed_games.len().saturating_sub(1) / 2;
        let tests: usize = modes.into_iter().map(|mode| if mode == Mode::Solo { 2 * pairs } else { pairs }).sum();
        Self { alpha: ALPHA / tests.max(1) as f64, has_mixed_games }
    }

    pub(super) fn pair<'a>(&self, first: &Standing<'a>, second: &Standing<'a>, mode: Mode) -> Pair<'a> {
        let bots = [first.bot, second.bot];
        let difference = self.difference(first, second, |outcome| outcome.value);
        let verdict = match bots.into_iter().find(|&bot| self.has_mixed_games[bot]) {
            Some(bot) => Verdict::TwoBuilds(bot),
            None if mode == Mode::Multi => self.test(bots, difference),
            None => {
                let finishes = self.difference(first, second, |outcome| Some(outcome.value.is_some().into()));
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

    /// The first's `measure` less the second's, wherever both have one.
    fn difference(
        &self,
        first: &Standing,
        second: &Standing,
        measure: fn(&Outcome) -> Option<f64>,
    ) -> Option<Estimate> {
        let difference = |outcome: &Outcome| {
            let other = second.outcomes.binary_search_by_key(&outcome.contest, |other| other.contest).ok()?;
            Some((outcome.board, measure(outcome)? - measure(&second.outcomes[other])?))
        };
        Estimate::over_boards(first.outcomes.iter().filter_map(difference), self.alpha)
    }

    /// The bot that is [`ahead`] is better, if the interval of the difference leaves out zero.
    fn test(&self, bots: [usize; 2], difference: Option<Estimate>) -> Verdict {
        let Some(Estimate { mean, margin: Some(margin), boards }) = difference else { return Verdict::TooFewBoards };
        let Some(bot) = ahead(bots, mean).filter(|_| mean.abs() > margin + ROUNDING) else { return Verdict::TooClose };
        // The same lead on every board gives an interval of no width, so it takes the sign test instead.
        let chance_of_a_sweep = 0.5_f64.powf(boards as f64 - 1.0);
        if margin < ROUNDING && chance_of_a_sweep > self.alpha { Verdict::TooFewBoards } else { Verdict::Better(bot) }
    }

    /// Finishing comes first, as in the ranking.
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

/// The first bot if the `difference` is above zero, and the second if it is below.
fn ahead([first, second]: [usize; 2], difference: f64) -> Option<usize> {
    (difference.abs() > ROUNDING).then_some(if difference > 0.0 { first } else { second })
}

#[cfg(test)]
mod tests {
    use Mode::{Multi, Solo};

    use super::*;
    use crate::tournament::BoardId;

    /// The only pair of a report, with a game on each board. A zero stands for an unfinished one.
    fn pair(first: &[u8], second: &[u8], mode: Mode) -> Pair<'static> {
        let standing = |bot, values: &[u8]| {
            let outcome = |(board, &value): (usize, &u8)| Outcome {
                contest: board,
                board: BoardId(board as u64),
                value: (value > 0).then_some(value.into()),
            };
            Standing { bot, outcomes: values.iter().enumerate().map(outcome).collect(), ..Standing::default() }
        };
        Comparison::new([mode], vec![false; 2]).pair(&standing(0, first), &standing(1, second), mode)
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
