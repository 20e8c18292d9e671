//! Judges what sort of player each rival is.
//!
//! We hold a *belief* about each rival: a chance for each of four [`Habit`]s. Each habit in turn gives a chance to each
//! of the rival's nine steps. The step that the rival then takes makes the habits that expected it likelier, by Bayes'
//! rule.
//!
//! An [`ambush`](super::ambush) loses to a planner, and a planner can look greedy for a dozen moves. So an ambush needs
//! both [`none_has_strayed`] and, after the first meal, [`have_shown_greed`].

use std::array;

use super::view::Target;
use crate::rng::Rng;
use crate::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    /// The rival looks ahead as we do.
    Plans,
    /// The rival walks to a nearest nut.
    Greedy,
    /// The rival wanders or stays put.
    Aimless,
    /// The rival stands on our square and makes the same moves, as another copy of this bot would.
    Shadow,
}

const HABITS: [Habit; 4] = [Habit::Plans, Habit::Greedy, Habit::Aimless, Habit::Shadow];
/// The chance of each habit in a rival that we have not seen move. A stranger is expected to play well.
const PRIOR: [f32; 4] = [0.75, 0.2, 0.04, 0.01];
/// At each move a belief slips back towards the prior by this fraction, so that new evidence can always correct it.
const FORGETTING: f32 = 0.01;
/// A habit with this chance counts as known.
const SURE: f32 = 0.9;
/// The odds on greed against planning that an ambush needs.
const SAFE_ODDS: f64 = 4.0;

impl Habit {
    /// Returns whether playouts move a rival with this habit. An aimless one eats too little to matter. A shadow is
    /// ignored because it takes half of whatever we eat, and copies that tried to dodge each other would all dodge the
    /// same way for ever.
    pub(super) fn moves_in_playout(self) -> bool {
        matches!(self, Self::Plans | Self::Greedy)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Belief {
    /// The chance of each of the [`HABITS`].
    chances: [f32; 4],
    /// Whether the rival has ever *strayed*: taken a step that approaches none of its nearest nuts. Unlike the chances,
    /// this is never forgotten.
    has_strayed: bool,
}

impl Belief {
    pub(super) const OURSELVES: Self = Self { chances: [1.0, 0.0, 0.0, 0.0], has_strayed: true };

    pub(super) fn chance(self, habit: Habit) -> f32 {
        self.chances[habit as usize]
    }

    /// A rival is a threat until it is known to be aimless or a shadow.
    pub(super) fn is_a_threat(self) -> bool {
        self.chance(Habit::Aimless) + self.chance(Habit::Shadow) < SURE
    }

    /// Draws a random habit according to the chances. A possible shadow counts as a planner until it is known to be
    /// one.
    pub(super) fn draw(self, rng: &mut Rng) -> Habit {
        let fraction = rng.fraction();
        if self.chance(Habit::Shadow) > SURE {
            Habit::Shadow
        } else if fraction < self.chance(Habit::Greedy) {
            Habit::Greedy
        } else if fraction < self.chance(Habit::Greedy) + self.chance(Habit::Aimless) {
            Habit::Aimless
        } else {
            Habit::Plans
        }
    }
}

/// What a rival is expected to do on one move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::muncher) struct Prediction {
    pub(in crate::muncher) from: Square,
    /// A bit for each of the nine steps, which is set if the rival will have strayed after that step.
    pub(in crate::muncher) strays: u16,
    /// For each step and habit, the chance that the rival has that habit and takes that step, out of `u16::MAX`.
    pub(in crate::muncher) chances: [[u16; 4]; 9],
}

/// Returns the number of a step, from 0 to 8, or `None` if the squares are more than one step apart.
fn direction(from: Square, to: Square) -> Option<usize> {
    (from.distance(to) <= 1).then(|| usize::from(to.x + 1 - from.x) * 3 + usize::from(to.y + 1 - from.y))
}

/// Returns for each step the fraction of the targets' weight that it heads for.
fn step_chances(from: Square, targets: &[Target]) -> [f32; 9] {
    let total: f32 = targets.iter().map(|target| target.weight).sum();
    let mut chances = [0.0; 9];
    for target in targets {
        if let Some(step) = direction(from, from.step_towards(target.square)) {
            chances[step] += target.weight / total.max(1.0);
        }
    }
    chances
}

impl Prediction {
    /// Predicts the step of the rival on `from`. If it plans, it goes for one of `targets`, and if it is a shadow, it
    /// steps to `ours`.
    pub(super) fn new(position: &Position, from: Square, belief: Belief, targets: &[Target], ours: Square) -> Self {
        let nearest = position.board().nearest_nuts(from);
        let straight = step_chances(from, &nearest.iter().copied().map(Target::of_unit_weight).collect::<Vec<_>>());
        let planned = step_chances(from, targets);
        let mut strays = 0;
        let chances = array::from_fn(|step| {
            let [x, y] = [from.x + step as u16 / 3, from.y + step as u16 % 3].map(|high| high.wrapping_sub(1));
            let to = Square::new(x, y);
            let is_closer = nearest.iter().any(|&nut| to.distance(nut) < from.distance(nut));
            strays |= u16::from(belief.has_strayed || !is_closer) << step;
            // No habit but the shadow gives any step a chance of 0, so that one odd step cannot rule a habit out.
            let greedy = 0.93 * straight[step] + if is_closer { 0.03 } else { 0.002 };
            HABITS.map(|habit| {
                let chance = match habit {
                    // A planner often steps greedily too, and a step that both habits expect must favour neither.
                    Habit::Plans => 0.6 * planned[step] + 0.36 * greedy + if to == from { 0.005 } else { 0.015 },
                    Habit::Greedy => greedy,
                    Habit::Aimless if to == from => 0.3,
                    Habit::Aimless => 0.09,
                    Habit::Shadow => f32::from(from == position.you() && to == ours),
                };
                (chance * belief.chance(habit) * f32::from(u16::MAX)).ceil() as u16
            })
        });
        Self { from, strays, chances }
    }
}

/// Returns the belief about the rival on each of `squares`. Rivals are anonymous, so each is matched with the
/// prediction that gave its square the highest chance.
pub(super) fn beliefs(squares: &[Square], predictions: &[Prediction]) -> Vec<Belief> {
    let mut unmatched: Vec<_> = predictions.iter().collect();
    let sum = |chances: [u16; 4]| chances.into_iter().map(u32::from).sum::<u32>();
    let belief = |&square: &Square| {
        let expected = |(index, prediction): (usize, &&Prediction)| {
            direction(prediction.from, square).map(|step| (index, step, prediction.chances[step]))
        };
        let likeliest = unmatched.iter().enumerate().filter_map(expected).max_by_key(|&(.., chances)| sum(chances));
        let Some((index, step, chances)) = likeliest else { return Belief { chances: PRIOR, has_strayed: false } };
        let has_strayed = unmatched.remove(index).strays >> step & 1 == 1;
        let seen = chances.map(|chance| f32::from(chance) / sum(chances).max(1) as f32);
        Belief {
            chances: array::from_fn(|habit| (1.0 - FORGETTING) * seen[habit] + FORGETTING * PRIOR[habit]),
            has_strayed,
        }
    };
    squares.iter().map(belief).collect()
}

/// Returns whether at least one rival is a threat, and no such rival has ever strayed.
pub(super) fn none_has_strayed(beliefs: &[Belief]) -> bool {
    let mut threats = beliefs.iter().filter(|belief| belief.is_a_threat()).peekable();
    threats.peek().is_some() && threats.all(|belief| !belief.has_strayed)
}

/// Returns whether the steps of the rivals that are a threat, taken together, make it much likelier that all are greedy
/// than that all plan.
pub(super) fn have_shown_greed(beliefs: &[Belief]) -> bool {
    let odds = |[plans, greedy, ..]: [f32; 4]| f64::from(greedy / plans);
    let threats = beliefs.iter().filter(|belief| belief.is_a_threat());
    let evidence: f64 = threats.map(|belief| odds(belief.chances) / odds(PRIOR)).product();
    odds(PRIOR) * evidence > SAFE_ODDS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::muncher::race::{self, LastMove};
    use crate::{Game, Generator, Player, Strategy};

    /// Returns our belief after 20 moves of a duel with `rival`, which is told the move's number and our step.
    fn belief_in(mut rival: impl FnMut(u64, &Position, Square) -> Square) -> Belief {
        let mut game = Game::new(Generator::new().side(13).generate(1).unwrap(), 2).unwrap();
        let mut last = None;
        for number in 1..=20 {
            let last_move = last.as_ref().map(|memory| LastMove { memory, had_meal: true });
            let memory = race::choose(&game.position(0).unwrap(), last_move);
            game.step(&[Some(memory.next), Some(rival(number, &game.position(1).unwrap(), memory.next))]).unwrap();
            last = Some(memory);
        }
        beliefs(game.position(0).unwrap().rivals(), &last.unwrap().predictions)[0]
    }

    /// The rival stays put at first, which keeps even a muncher from being our shadow.
    fn belief_after_rests(rests: u64, strategy: Strategy) -> Belief {
        let mut rival = Player::new(strategy, 1);
        belief_in(|number, position, _| if number > rests { rival.choose(position) } else { position.you() })
    }

    #[test]
    fn each_habit_is_recognised_from_a_rivals_steps() {
        assert!(belief_after_rests(1, Strategy::Muncher).chance(Habit::Plans) > 0.8);
        assert!(belief_after_rests(1, Strategy::Nearest).chance(Habit::Greedy) > 0.8);
        assert!(belief_after_rests(1, Strategy::Random).chance(Habit::Aimless) > 0.8);
        assert!(belief_after_rests(20, Strategy::Random).chance(Habit::Aimless) > SURE);
        assert!(belief_in(|_, _, ours| ours).chance(Habit::Shadow) > SURE);
    }

    #[test]
    fn greed_is_counted_on_only_when_it_was_seen_and_no_threat_ever_strayed() {
        let [greedy, lapsed, resting] = [0, 1, 20].map(|rests| belief_after_rests(rests, Strategy::Nearest));
        for field in [&[greedy][..], &[greedy, resting]] {
            assert!(none_has_strayed(field) && have_shown_greed(field));
        }
        assert!(!none_has_strayed(&[greedy, lapsed]) && !none_has_strayed(&[resting]));

        let strangers = beliefs(&[Square::default(); 63], &[]);
        assert!(none_has_strayed(&strangers) && !have_shown_greed(&strangers));
    }
}
