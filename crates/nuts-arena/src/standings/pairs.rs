//! Whether one bot is better than another.
//!
//! Boards differ far more than bots do, so two means with overlapping intervals can hide a steady lead. The difference
//! on each board has none of that noise.

use serde::{Serialize, Serializer};

use super::estimate::Estimate;
use super::ranking::{Mark, Standing};

/// Less than this is the error of rounding.
const NOTHING: f64 = 1e-9;
/// The same lead on every board gives an interval of no width. Even bots do that by chance under 5% of the time only
/// from this many boards on.
const BOARDS_FOR_A_STEADY_LEAD: usize = 6;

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
    #[serde(rename = "verdict", serialize_with = "Call::as_code")]
    pub(super) call: Call,
}

/// A bot is 0 for the first of the pair, and 1 for the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Call {
    Better(usize),
    FinishesMore(usize),
    QuickerButFinishesLess(usize),
    NoBoardFinishedByBoth,
    TooClose,
    TooFewBoards,
}

impl Call {
    /// The same in every release, for programs.
    fn as_code<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Better(_) => "better",
            Self::FinishesMore(_) => "finishes-more",
            Self::QuickerButFinishesLess(_) => "quicker-but-finishes-less",
            Self::NoBoardFinishedByBoth => "none-finished-by-both",
            Self::TooClose => "too-close",
            Self::TooFewBoards => "too-few-boards",
        })
    }

    pub(super) fn in_words(self, names: [&str; 2]) -> String {
        match self {
            Self::Better(bot) => format!("{} is better", names[bot]),
            Self::FinishesMore(bot) => format!("{} is better: it finishes more often", names[bot]),
            Self::QuickerButFinishesLess(bot) => {
                format!("no call: {} takes fewer moves but finishes less often", names[bot])
            }
            Self::NoBoardFinishedByBoth => "no call: no board was finished by both".to_owned(),
            Self::TooClose => "too close to call".to_owned(),
            Self::TooFewBoards => "too few boards to call".to_owned(),
        }
    }
}

impl<'a> Pair<'a> {
    pub(super) fn new(first: &Standing<'a>, second: &Standing<'a>, is_solo: bool) -> Self {
        let difference = compare(first, second, |mark| mark.value);
        let call = if is_solo {
            call_solo(difference, compare(first, second, |mark| Some(mark.value.is_some().into())))
        } else {
            call_higher(difference)
        };
        let names = [first.name, second.name];
        Self {
            bots: [first.bot, second.bot],
            first: first.name,
            second: second.name,
            boards: difference.map_or(0, |difference| difference.boards),
            difference: difference.map(|difference| difference.mean),
            margin: difference.and_then(|difference| difference.margin),
            better: if let Call::Better(bot) | Call::FinishesMore(bot) = call { Some(names[bot]) } else { None },
            call,
        }
    }
}

/// The first's `measure` less the second's, wherever both have one.
fn compare(first: &Standing, second: &Standing, measure: impl Fn(&Mark) -> Option<f64>) -> Option<Estimate> {
    let difference = |mark: &Mark| {
        let other = second.marks.binary_search_by_key(&mark.contest, |other| other.contest).ok()?;
        Some((mark.board, measure(mark)? - measure(&second.marks[other])?))
    };
    Estimate::over_boards(&first.marks.iter().filter_map(difference).collect::<Vec<_>>())
}

/// Calls for the bot with the higher measure, if the interval of the difference leaves out zero.
fn call_higher(difference: Option<Estimate>) -> Call {
    let Some(Estimate { mean, margin: Some(margin), boards }) = difference else { return Call::TooFewBoards };
    if mean.abs() <= margin + NOTHING {
        Call::TooClose
    } else if margin < NOTHING && boards < BOARDS_FOR_A_STEADY_LEAD {
        Call::TooFewBoards
    } else {
        Call::Better(usize::from(mean < 0.0))
    }
}

/// Finishing comes first, as in the ranking.
fn call_solo(moves: Option<Estimate>, finishes: Option<Estimate>) -> Call {
    let finishes_less = |bot: usize| finishes.is_some_and(|lead| [-lead.mean, lead.mean][bot] > NOTHING);
    match (call_higher(finishes), call_higher(moves)) {
        (Call::Better(bot), _) => Call::FinishesMore(bot),
        (_, Call::Better(slower)) if finishes_less(1 - slower) => Call::QuickerButFinishesLess(1 - slower),
        (_, Call::Better(slower)) => Call::Better(1 - slower),
        (Call::TooFewBoards, _) if moves.is_none() && (finishes_less(0) || finishes_less(1)) => Call::TooFewBoards,
        _ if moves.is_none() => Call::NoBoardFinishedByBoth,
        (_, undecided) => undecided,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game on each board. A zero stands for an unfinished one.
    fn pair(first: &[u8], second: &[u8], is_solo: bool) -> Pair<'static> {
        let standing = |values: &[u8]| {
            let mark = |(board, &value): (usize, &u8)| Mark {
                contest: board,
                board,
                value: (value > 0).then_some(value.into()),
            };
            Standing { marks: values.iter().enumerate().map(mark).collect(), ..Standing::default() }
        };
        Pair::new(&standing(first), &standing(second), is_solo)
    }

    #[test]
    fn a_small_steady_lead_shows_through_boards_that_differ_widely() {
        let (low, high) = ([10, 200, 50, 120], [12, 203, 52, 123]);
        let Pair { difference, margin, call, .. } = pair(&low, &high, true);
        assert_eq!((difference, call), (Some(-2.5), Call::Better(0)));
        assert!((margin.unwrap() - 3.182 * (1.0f64 / 12.0).sqrt()).abs() < 1e-9);
        assert_eq!(pair(&low, &high, false).call, Call::Better(1));
    }

    #[test]
    fn what_chance_could_give_is_not_called() {
        assert_eq!(pair(&[10, 20, 30], &[12, 19, 33], true).call, Call::TooClose);
        assert_eq!(pair(&[10, 20], &[10, 20], true).call, Call::TooClose);
        assert_eq!(pair(&[10], &[99], true).call, Call::TooFewBoards);
        assert_eq!(pair(&[10; 5], &[11; 5], true).call, Call::TooFewBoards);
        assert_eq!(pair(&[10; 5], &[0; 5], true).call, Call::TooFewBoards);
        assert_eq!(pair(&[10; 6], &[11; 6], true).call, Call::Better(0));
    }

    #[test]
    fn giving_up_never_wins_a_comparison() {
        assert_eq!(pair(&[20, 21, 20, 21], &[10, 10, 10, 0], true).call, Call::QuickerButFinishesLess(1));
        assert_eq!(pair(&[10, 10, 0, 0, 0, 0, 0, 0], &[20; 8], true).call, Call::FinishesMore(1));
        assert_eq!(pair(&[0; 8], &[0; 8], true).call, Call::NoBoardFinishedByBoth);
    }
}
