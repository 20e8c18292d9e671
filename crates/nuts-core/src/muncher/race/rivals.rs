//! What sort of player each rival seems to be.
//!
//! Each habit gives a chance to each of a rival's nine steps. The step that it then takes makes the habits that
//! expected it likelier, by Bayes' rule.

use std::array;

use crate::dice::Dice;
use crate::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    /// It looks ahead as we do.
    Plans,
    /// It walks to a nearest nut.
    Greedy,
    /// It wanders or rests.
    Aimless,
    /// It stands on our square and does as we do, like another copy of this bot.
    Shadow,
}

const HABITS: [Habit; 4] = [Habit::Plans, Habit::Greedy, Habit::Aimless, Habit::Shadow];
/// A stranger is expected to play well.
const STRANGER: [f32; 4] = [0.75, 0.2, 0.04, 0.01];
/// At each move a belief slips back this far towards that, so that it can always be corrected.
const DOUBT: f32 = 0.01;
/// A habit with this chance is as good as known.
const SURE: f32 = 0.9;
/// The odds on greed against planning at which it is safe to count on greed.
const SAFE_ODDS: f64 = 4.0;

impl Habit {
    /// Whether it is played out. A shadow is not: it takes the same part of whatever we eat, so there is nothing to
    /// race it for, and copies that dodged each other would all dodge the same way for ever.
    pub(super) fn eats(self) -> bool {
        matches!(self, Self::Plans | Self::Greedy)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Belief {
    /// By habit.
    chances: [f32; 4],
    /// Whether it was ever seen to take a step that nears no nearest nut. Unlike the chances, this never fades: a
    /// planner often looks greedy for a dozen moves, and punishes those who rely on it.
    has_strayed: bool,
}

impl Belief {
    pub(super) const OURSELVES: Self = Self { chances: [1.0, 0.0, 0.0, 0.0], has_strayed: true };

    pub(super) fn chance(self, habit: Habit) -> f32 {
        self.chances[habit as usize]
    }

    pub(super) fn is_a_threat(self) -> bool {
        self.chance(Habit::Aimless) + self.chance(Habit::Shadow) < SURE
    }

    /// A habit by its chance. A shadow is taken for a planner until it is known.
    pub(super) fn draw(self, dice: &mut Dice) -> Habit {
        let fraction = dice.fraction();
        match self.chances {
            [.., shadow] if shadow > SURE => Habit::Shadow,
            [_, greedy, ..] if fraction < greedy => Habit::Greedy,
            [_, greedy, aimless, _] if fraction < greedy + aimless => Habit::Aimless,
            _ => Habit::Plans,
        }
    }
}

/// What was expected of a rival at the last move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::muncher) struct Guess {
    pub(in crate::muncher) from: Square,
    /// A bit for each step after which it will have strayed.
    pub(in crate::muncher) strays: u16,
    /// By step and habit: the chance of both, out of `u16::MAX`.
    pub(in crate::muncher) chances: [[u16; 4]; 9],
}

/// A step's number, or `None` if it is no step.
fn direction(from: Square, to: Square) -> Option<usize> {
    (from.distance(to) <= 1).then(|| usize::from(to.x + 1 - from.x) * 3 + usize::from(to.y + 1 - from.y))
}

/// The part of the weight of `targets` that each step leads to.
fn spread(from: Square, targets: impl Iterator<Item = (Square, f32)> + Clone) -> [f32; 9] {
    let (mut chances, total) = ([0.0; 9], targets.clone().map(|(_, weight)| weight).sum::<f32>());
    for (target, weight) in targets {
        direction(from, from.step_towards(target))
            .into_iter()
            .for_each(|step| chances[step] += weight / total.max(1.0));
    }
    chances
}

impl Guess {
    /// For the rival on `from`, which would go for `planned` nuts if it plans, as we go to `ours`.
    pub(super) fn new(
        position: &Position,
        from: Square,
        belief: Belief,
        planned: &[(Square, f32)],
        ours: Square,
    ) -> Self {
        let nearest = position.board().nearest_nuts(from);
        let (straight, planned) =
            (spread(from, nearest.iter().map(|&nut| (nut, 1.0))), spread(from, planned.iter().copied()));
        let mut strays = 0;
        let chances = array::from_fn(|step| {
            let [x, y] = [from.x + step as u16 / 3, from.y + step as u16 % 3].map(|high| high.wrapping_sub(1));
            let to = Square::new(x, y);
            let is_closer = nearest.iter().any(|&nut| to.distance(nut) < from.distance(nut));
            strays |= u16::from(belief.has_strayed || !is_closer) << step;
            let greedy = 0.93 * straight[step] + if is_closer { 0.03 } else { 0.002 };
            HABITS.map(|habit| {
                let chance = match habit {
                    // A step that the first two habits both expect must favour neither.
                    Habit::Plans => 0.6 * planned[step] + 0.36 * greedy + if to == from { 0.005 } else { 0.015 },
                    Habit::Greedy => greedy,
                    Habit::Aimless => {
                        if to == from {
                            0.3
                        } else {
                            0.09
                        }
                    }
                    Habit::Shadow => f32::from(u8::from((from, to) == (position.you(), ours))),
                };
                (chance * belief.chance(habit) * f32::from(u16::MAX)).ceil() as u16
            })
        });
        Self { from, strays, chances }
    }
}

/// The belief in the rival on each of `squares`. Rivals have no names, so each is taken to be the one that was most
/// expected there.
pub(super) fn beliefs(squares: &[Square], guesses: &[Guess]) -> Vec<Belief> {
    let mut unmatched: Vec<_> = guesses.iter().collect();
    let sum = |chances: [u16; 4]| chances.into_iter().map(u32::from).sum::<u32>();
    let belief = |&square: &Square| {
        let expected = |(index, guess): (usize, &&Guess)| {
            direction(guess.from, square).map(|step| (index, step, guess.chances[step]))
        };
        let likeliest = unmatched.iter().enumerate().filter_map(expected).max_by_key(|&(.., chances)| sum(chances));
        let Some((index, step, chances)) = likeliest else { return Belief { chances: STRANGER, has_strayed: false } };
        let has_strayed = unmatched.remove(index).strays >> step & 1 == 1;
        let seen = chances.map(|chance| f32::from(chance) / sum(chances).max(1) as f32);
        Belief { chances: array::from_fn(|habit| (1.0 - DOUBT) * seen[habit] + DOUBT * STRANGER[habit]), has_strayed }
    };
    squares.iter().map(belief).collect()
}

/// Whether the rivals that are a threat can all be taken for greedy. None may have strayed, and unless they are taken
/// `on_trust`, their steps together must have made a greedy field much likelier than a field of planners.
pub(super) fn seem_greedy(beliefs: &[Belief], on_trust: bool) -> bool {
    let odds = |[plans, greedy, ..]: [f32; 4]| f64::from(greedy / plans);
    let threats: Vec<_> = beliefs.iter().filter(|belief| belief.is_a_threat()).collect();
    let evidence: f64 = threats.iter().map(|belief| odds(belief.chances) / odds(STRANGER)).product();
    let is_likely = on_trust || odds(STRANGER) * evidence > SAFE_ODDS;
    is_likely && !threats.is_empty() && threats.iter().all(|belief| !belief.has_strayed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::muncher::race;
    use crate::{Game, Generator, Player, Strategy};

    /// What we believe after 20 moves of a duel with `rival`, which is told our step.
    fn belief_in(mut rival: impl FnMut(&Position, Square) -> Square) -> Belief {
        let mut game = Game::new(Generator::new().side(13).generate(1).unwrap(), 2).unwrap();
        let mut last = None;
        for _ in 0..20 {
            let memory = race::choose(&game.position(0).unwrap(), last.as_ref().map(|memory| (15, memory)));
            game.step(&[Some(memory.next), Some(rival(&game.position(1).unwrap(), memory.next))]).unwrap();
            last = Some(memory);
        }
        beliefs(game.position(0).unwrap().rivals(), &last.unwrap().guesses)[0]
    }

    #[test]
    fn each_habit_is_recognised_from_a_rivals_steps() {
        for (strategy, habit) in
            [(Strategy::Muncher, Habit::Plans), (Strategy::Nearest, Habit::Greedy), (Strategy::Random, Habit::Aimless)]
        {
            let mut rival = Player::new(strategy, 1);
            // It rests at first, so that a muncher is not our shadow.
            let mut has_rested = false;
            let belief = belief_in(|position, _| {
                if std::mem::replace(&mut has_rested, true) { rival.choose(position) } else { position.you() }
            });
            assert!(belief.chance(habit) > 0.8, "{strategy}: {belief:?}");
        }
        assert!(belief_in(|position, _| position.you()).chance(Habit::Aimless) > SURE);
        assert!(belief_in(|_, ours| ours).chance(Habit::Shadow) > SURE);
    }

    #[test]
    fn greed_is_counted_on_only_when_it_was_seen_and_no_threat_ever_strayed() {
        let mut nearest = Player::new(Strategy::Nearest, 1);
        let greedy = belief_in(|position, _| nearest.choose(position));
        let mut has_rested = false;
        let lapsed =
            belief_in(
                |position, _| {
                    if std::mem::replace(&mut has_rested, true) { nearest.choose(position) } else { position.you() }
                },
            );
        let resting = belief_in(|position, _| position.you());
        assert!(seem_greedy(&[greedy], false) && seem_greedy(&[greedy, resting], false));
        assert!(!seem_greedy(&[greedy, lapsed], true) && !seem_greedy(&[resting], true));

        let strangers = beliefs(&[Square::default(); 63], &[]);
        assert!(seem_greedy(&strangers, true) && !seem_greedy(&strangers, false));
    }
}
