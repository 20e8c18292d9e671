//! Compares every path through the engine with the plain model. Only unit tests can choose a path.
//!
//! The workspace's tests and benchmarks use `model` and `worlds` too. They are here so that the packaged crate has
//! them.

mod endings;
mod everywhere;
mod jump_worlds;
mod jumps;
mod model;
mod worlds;

use std::collections::HashMap;

use self::model::Model;
use crate::World;

/// Returns the model's state after any number of turns.
///
/// Once the wolves are gone the columns are independent, so each is played until a state repeats, and whole cycles are
/// skipped.
fn model_after(start: &World, mut turns: u64) -> Model {
    let mut whole = Model::of(start);
    while turns > 0 && whole.tiles.iter().any(|(_, animal)| animal.is_some_and(|animal| animal.symbol() == 'W')) {
        whole.tick(|_| {});
        turns -= 1;
    }
    for column in 0..whole.columns {
        let tiles = whole.tiles.iter().skip(column).step_by(whole.columns).copied().collect();
        let mut model = Model { rules: whole.rules, columns: 1, tiles };
        let mut seen = HashMap::new();
        let mut left = turns;
        while left > 0 {
            if left.is_multiple_of(start.rows() as u64)
                && let Some(earlier) = seen.insert(model.clone(), left)
            {
                left %= earlier - left;
                break;
            }
            model.tick(|_| {});
            left -= 1;
        }
        (0..left).for_each(|_| model.tick(|_| {}));
        whole.tiles.iter_mut().skip(column).step_by(whole.columns).zip(model.tiles).for_each(|(to, from)| *to = from);
    }
    whole
}
