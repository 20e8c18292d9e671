//! What sort of player each rival seems to be.
//!
//! Each habit gives a chance to each of a rival's nine steps. The step that it then takes makes the habits that
//! expected it likelier, by Bayes' rule.

use std::array;

use super::view::Target;
use crate::rng::Rng;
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
/// The chance of each habit in a rival that we have not seen move. It is expected to play well.
const PRIOR: [f32; 4] = [0.75, 0.2, 0.04, 0.01];
/// At each move a belief slips back this far towards the prior, so that it can always be corrected.
const FORGETTING: f32 = 0.01;
/// A habit with this chance is as good as known.
const SURE: f32 = 0.9;
/// The odds on greed against planning that an ambush needs.
const SAFE_ODDS: f64 = 4.0;

impl Habit {
    /// An aimless squirrel eats too little to matter. A shadow takes the same part of whatever we eat, and copies that
    /// dodged each other would all dodge the same way for ever.
    pub(super) fn moves_in_playout(self) -> bool {
        matches!(self, Self::Plans | Self::Greedy)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Belief {
    /// By habit.
    chances: [f32; 4],
    /// Whether the rival has ever taken a step that nears none of its nearest nuts. Unlike the chances, this never
    /// fades: a planner often looks greedy for a dozen moves, and punishes those who rely on it.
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

    /// A habit by its chance. A shadow is taken for a planner until it is known.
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
fn spread(from: Square, targets: &[Target]) -> [f32; 9] {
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
    /// For the rival on `from`, which would go for one of `targets` if it plans, while we step to `ours`.
    pub(super) fn new(position: &Position, from: Square, belief: Belief, targets: &[Target], ours: Square) -> Self {
        let nearest = position.board().nearest_nuts(from);
        let straight = spread(from, &nearest.iter().copied().map(Target::plain).collect::<Vec<_>>());
        let planned = spread(from, targets);
        let mut strays = 0;
        let chances = array::from_fn(|step| {
            let [x, y] = [from.x + step as u16 / 3, from.y + step as u16 % 3].map(|high| high.wrapping_sub(1));
            let to = Square::new(x, y);
            let is_closer = nearest.iter().any(|&nut| to.distance(nut) < from.distance(nut));
            strays |= u16::from(belief.has_strayed || !is_closer) << step;
            // Only a shadow's chance can be 0, so that one odd step rules out no other habit.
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

/// The belief in the rival on each of `squares`. Rivals have no names, so each is taken to be the one that was most
/// expected there.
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

/// Whether some rivals are a threat, and each step of each of those has been a greedy one.
pub(super) fn none_has_strayed(beliefs: &[Belief]) -> bool {
    let mut threats = beliefs.iter().filter(|belief| belief.is_a_threat()).peekable();
    threats.peek().is_some() && threats.all(|belief| !belief.has_strayed)
}

/// Whether the steps of the threats, taken together, make a greedy field much likelier than a field of planners.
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

    /// What we believe after 20 moves of a duel with `rival`, which is told the move's number and our step.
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

    /// A rest at the start keeps even a muncher from being our shadow.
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
