//! Random worlds for the property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use screamers_core::{Animal, Position, Rules, Tile, World};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override it.
pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2019), failure_persistence: None, ..ProptestConfig::default() }
}

/// The contest's, those that just fit or just miss its counters, long-lived ones, and any.
pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        3 => Just((3, 5, 10)),
        2 => (1..=4u8, 1..=8u8, 1..=16u8),
        1 => (1..=30u8, 31..=255u8, 1..=40u8),
        1 => (1..=255u8, 1..=255u8, 1..=255u8),
    ]
    .prop_map(|(regrowth, sheep, wolves)| Rules::new(regrowth, sheep, wolves).unwrap())
}

/// Small grids, single rows and columns, and widths around the edges of words and lanes.
pub(crate) fn size() -> impl Strategy<Value = (usize, usize)> {
    let edge = prop::sample::select(vec![64, 128, 256, 512usize]);
    prop_oneof![
        3 => (1..=12usize, 1..=12usize),
        1 => (Just(1), 1..=80usize),
        1 => (1..=80usize, Just(1)),
        3 => (1..=6usize, (edge, 0..=4usize).prop_map(|(edge, offset)| edge + offset - 2)),
    ]
}

/// Worlds in any state: fresh ones, and ones with every timer, hunger and ground.
pub(crate) fn worlds(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let per_mille = || prop::sample::select(vec![0, 1, 10, 50, 150, 300, 500]);
    (size, rules(), per_mille(), per_mille(), any::<bool>(), any::<u64>()).prop_map(
        |((rows, columns), rules, sheep, wolves, is_fresh, seed)| {
            let mut random = Pcg32::new(seed, 0);
            let mut below = |limit: u32| random.next_u32() % limit;
            let mut world = World::new(rows, columns, rules).unwrap();
            for position in (0..rows).flat_map(|row| (0..columns).map(move |column| Position { row, column })) {
                let ticket = below(1000);
                let mut hunger = |starvation: u8| if is_fresh { 0 } else { below(starvation.into()) as u8 };
                let animal = match ticket {
                    _ if ticket < sheep => Some(Animal::Sheep { hunger: hunger(rules.sheep_starvation()) }),
                    _ if ticket < sheep + wolves => Some(Animal::Wolf { hunger: hunger(rules.wolf_starvation()) }),
                    _ => None,
                };
                world.set_animal(position, animal).unwrap();
                if !is_fresh {
                    let soil = Tile::Soil { grass_in: 1 + below(rules.regrowth().into()) as u8 };
                    let tile = match below(20) {
                        0 => Tile::Carcass,
                        1..10 => soil,
                        _ => Tile::Grass,
                    };
                    world.set_tile(position, tile).unwrap();
                }
            }
            world
        },
    )
}
