//! Worlds for property tests, as [`proptest`](mod@proptest) strategies.
//!
//! ```
//! use proptest::prelude::*;
//! use screamers_core::{World, strategies};
//!
//! proptest!(|(world in strategies::worlds(1..=20, 1..=20), other in any::<World>())| {
//!     prop_assert_eq!(&world.snapshot().trim().parse::<World>()?, &world);
//!     prop_assert_eq!(other.to_string().parse::<World>()?.to_string(), other.to_string());
//! });
//! ```
//!
//! A world that fails a test shrinks towards a small, empty, fresh one under the contest's rules. It is printed as a
//! snapshot, which [`str::parse`] reads back. The worlds that a seed gives may change between releases.

mod random;
mod shrink;
mod tree;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::SizeRange;

use self::tree::Shrinking;
use crate::{Layer, Problem, Rules, World, size};

/// The limits of the contest's statement.
const CONTEST_SIDES: RangeInclusive<usize> = 1..=20;
const CONTEST_TURNS: RangeInclusive<u64> = 1..=100;

/// Generates worlds in any valid state: any rules and turn, any hunger and timers, and any ground under the animals.
///
/// `rows` and `columns` are each a number or a range, and a world stays within them while it shrinks. A range that
/// starts at 0 is taken to start at 1. Some worlds are at turn `u64::MAX`, where [`World::turn`] stops, so a test that
/// counts turns should start with [`World::set_turn`].
///
/// # Panics
///
/// Panics if a range has no number above 0, or if the largest size is past the limits of a [`World`].
pub fn worlds(rows: impl Into<SizeRange>, columns: impl Into<SizeRange>) -> BoxedStrategy<World> {
    let (rows, columns) = (sides(rows.into()), sides(columns.into()));
    if let Err(error) = size::check(*rows.end(), *columns.end()) {
        panic!("there are no worlds of {} by {}: {error}", rows.end(), columns.end());
    }
    let worlds = Shrinking(random::worlds(rows.clone(), columns.clone()));
    // Every random world is within the ranges. The filter skips the steps of shrinking that would leave them.
    let is_within = move |world: &World| rows.contains(&world.rows()) && columns.contains(&world.columns());
    worlds.prop_filter("the world's size is outside the ranges", is_within).boxed()
}

/// Generates the contest's inputs: 1 to 100 turns of soil, sheep and wolves, with 1 to 20 tiles a side.
pub fn problems() -> BoxedStrategy<Problem> {
    let worlds = worlds(CONTEST_SIDES, CONTEST_SIDES).prop_map(|world| only_animals(&world));
    (worlds, CONTEST_TURNS).prop_map(|(world, turns)| Problem { turns, world }).boxed()
}

/// Generates [`worlds`] with 1 to 20 tiles a side.
impl Arbitrary for World {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        worlds(CONTEST_SIDES, CONTEST_SIDES)
    }
}

/// Generates any rules, but most often the contest's or other short durations. They shrink towards the contest's.
impl Arbitrary for Rules {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        random::rules().boxed()
    }
}

fn sides(range: SizeRange) -> RangeInclusive<usize> {
    let sides = range.start().max(1)..=range.end_excl().saturating_sub(1);
    assert!(!sides.is_empty(), "a world needs at least one row and one column, and {range:?} allows none");
    sides
}

/// Returns a fresh world under the contest's rules, with the same animals.
fn only_animals(world: &World) -> World {
    let mut animals = Vec::new();
    world.write_layer(Layer::Animals, &mut animals);
    World::from_layers(world.rows(), world.columns(), Rules::CONTEST, &[(Layer::Animals, &animals)])
        .expect("the layer comes from a world of this size")
}
