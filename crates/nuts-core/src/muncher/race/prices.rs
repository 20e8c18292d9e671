//! What each nut is worth to one squirrel at each time, given when its rivals are likely to come for it.
//!
//! A price is the share of the nut that the squirrel can expect, plus a part of the share that it takes from its
//! rivals. Suppose that the only rival eats some nut at move 10 in half of its routes, and never in the others:
//!
//! | We arrive at move | We get | The rival loses | Price |
//! |---|---|---|---|
//! | 9 | 1 | ½ | 1 + 0.8 × ½ = 1.4 |
//! | 10 | ¾ | ¼ | ¾ + 0.8 × ¼ = 0.95 |
//! | 11 | ½ | 0 | 0.5 |
//!
//! Prices also fall by about 3% a move, because plans go stale. See [`View::worth`].

use super::view::{Stop, View};
use crate::Square;
use crate::rng::Rng;

/// The part of a rival's loss that counts as our gain, before dividing by the number of rivals. It is below 1 because
/// the rival finds something else to eat.
const RIVAL_LOSS_WEIGHT: f32 = 0.8;
/// Rivals do not always follow their forecast routes. This is the chance that a nut which some rival could have reached
/// is eaten unexpectedly, within the usual time between two meals.
const SURPRISE: f32 = 0.04;
/// Each nut's price is varied at random by up to this fraction, so that all routes that are about equally good turn up.
const NOISE: f32 = 0.15;
/// Prices are scaled so that a route's total fits in this many bits. The router uses the other bits of an `i32`.
pub(super) const WORTH_BITS: u32 = 17;

/// How often one squirrel reaches each nut at each time, over its routes so far.
pub(super) struct Visits {
    /// This is indexed by time and then by nut.
    weights: Vec<f32>,
    total: f32,
}

impl Visits {
    pub(super) fn new(view: &View) -> Self {
        Self { weights: vec![0.0; view.horizon() * view.len()], total: 0.0 }
    }

    /// Adds a route with the number of its round as its weight, because later routes answer better guesses.
    pub(super) fn add(&mut self, view: &View, route: &[Stop], round: usize) {
        self.total = (round * (round + 1) / 2) as f32;
        for &Stop { nut, time } in route {
            self.weights[usize::from(time) * view.len() + usize::from(nut)] += round as f32;
        }
    }
}

/// Each table is indexed by time and then by nut.
#[derive(Default)]
pub(super) struct Prices {
    pub(super) table: Vec<i32>,
    /// The price of a nut that is eaten at once, and that no rival wants.
    pub(super) full_price: f32,
    /// The chance that no rival has eaten the nut by that time.
    survival: Vec<f32>,
    /// How many rivals are expected to step on the nut at that time.
    crowd: Vec<f32>,
}

impl Prices {
    /// Computes the prices. `rivals` has the squares of the rivals that are a threat, and `visits` has the rivals'
    /// routes.
    pub(super) fn set<'a>(
        &mut self,
        view: &mut View,
        rivals: &[Square],
        visits: impl Iterator<Item = &'a Visits>,
        rng: &mut Rng,
    ) {
        self.start_from_surprises(view, rivals);
        visits.filter(|visits| visits.total > 0.0).for_each(|visits| self.add_rival(view, visits));

        let nuts = view.len();
        let loss_weight = RIVAL_LOSS_WEIGHT / rivals.len().max(1) as f32;
        self.full_price =
            (1 << WORTH_BITS) as f32 / ((1.0 + loss_weight) * (1.0 + NOISE) * view.worth.iter().sum::<f32>());
        let scales: Vec<_> =
            (0..nuts).map(|_| self.full_price * (1.0 + NOISE * (2.0 * rng.fraction() - 1.0))).collect();
        // This holds what the rivals would gain from each nut after the current time, and so lose if we ate it then.
        let mut denied = vec![0.0; nuts];
        self.table.resize(self.survival.len(), 0);
        for (time, worth) in view.worth.iter().enumerate().skip(1).rev() {
            let (before, after) = (&self.survival[(time - 1) * nuts..][..nuts], &self.survival[time * nuts..][..nuts]);
            let crowd = &self.crowd[time * nuts..][..nuts];
            let prices = &mut self.table[time * nuts..][..nuts];
            for nut in 0..nuts {
                let contested = (before[nut] - after[nut]) * worth;
                let shared = contested / (1.0 + if crowd[nut] > 1.0 { crowd[nut] } else { 1.0 });
                prices[nut] = round((after[nut] * worth + shared + loss_weight * (denied[nut] + shared)) * scales[nut]);
                denied[nut] += contested;
            }
        }
        view.work += self.table.len() as u64;
    }

    /// Resets `survival` and `crowd` to what [`SURPRISE`] alone gives, before any route is counted.
    fn start_from_surprises(&mut self, view: &View, rivals: &[Square]) {
        let reach = |&nut| rivals.iter().map(|rival| rival.distance(nut)).min().map_or(f32::MAX, f32::from);
        let reaches: Vec<_> = view.nuts.iter().map(reach).collect();
        let each_move = 1.0 - SURPRISE / view.spacing;
        let mut uneaten = vec![1.0; view.len()];
        self.survival.clear();
        for time in 0..view.horizon() {
            for (uneaten, &reach) in uneaten.iter_mut().zip(&reaches) {
                *uneaten *= if time as f32 >= reach { each_move } else { 1.0 };
            }
            self.survival.extend(&uneaten);
        }
        self.crowd.clear();
        self.crowd.resize(self.survival.len(), 0.0);
    }

    /// Adds the effect of one rival's routes to `survival` and `crowd`.
    fn add_rival(&mut self, view: &mut View, visits: &Visits) {
        let nuts = view.len();
        let scale = 1.0 / visits.total;
        let mut uneaten = vec![1.0; nuts];
        let rows = self.survival.chunks_exact_mut(nuts).zip(self.crowd.chunks_exact_mut(nuts));
        for ((survival, crowd), weights) in rows.zip(visits.weights.chunks_exact(nuts)) {
            for nut in 0..nuts {
                let chance = weights[nut] * scale;
                uneaten[nut] -= chance;
                survival[nut] *= uneaten[nut];
                crowd[nut] += chance;
            }
        }
        view.work += self.survival.len() as u64 / 3;
    }
}

/// Rounds a number below 2^22 by adding a constant that pushes its fraction out of the mantissa. Unlike `as`, this
/// compiles to vector code.
fn round(number: f32) -> i32 {
    const PUSH: f32 = (3 << 22) as f32;
    (number + PUSH).to_bits() as i32 - PUSH.to_bits() as i32
}
