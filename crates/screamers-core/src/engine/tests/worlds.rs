//! Random worlds from the public strategies, in the sizes at which the engine has edge cases.

use proptest::prelude::*;
use proptest::sample::SizeRange;
use proptest::strategy::Union;
use proptest::test_runner::RngSeed;
use screamers_core::{World, strategies};

/// A fixed seed and few cases keep the tests repeatable and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override
/// both.
pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2019), failure_persistence: None, ..ProptestConfig::default() }
}

/// Worlds in any state, but at turn 0, so that a test can count its turns.
pub(crate) fn worlds(rows: impl Into<SizeRange>, columns: impl Into<SizeRange>) -> BoxedStrategy<World> {
    let at_turn_0 = |mut world: World| {
        world.set_turn(0);
        world
    };
    strategies::worlds(rows, columns).prop_map(at_turn_0).boxed()
}

/// Small worlds, single rows and columns, and widths around the edges of words and lanes.
pub(crate) fn edge_worlds() -> impl Strategy<Value = World> {
    prop_oneof![
        3 => worlds(1..=12, 1..=12),
        1 => worlds(1, 1..=80),
        1 => worlds(1..=80, 1),
        3 => Union::new([64, 128, 256, 512].map(|edge| worlds(1..=6, edge - 2..=edge + 2))),
    ]
}
