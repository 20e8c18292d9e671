//! States laws about the whole world and about many turns, without the plain model.

use proptest::prelude::*;
use screamers_core::{Census, Event, Position, Tile, World};

use crate::worlds::{config, edge_worlds, worlds};

fn after(mut world: World, turns: u64) -> World {
    world.advance(turns);
    world
}

/// Generates either a few turns, which are played, or so many that most are jumped. Two of them add without overflow.
fn turns() -> impl Strategy<Value = u64> {
    prop_oneof![0..10u64, 0..300u64, 0..u64::MAX / 2]
}

fn shifted(world: &World, south: usize, east: usize) -> World {
    let mut shifted = world.clone();
    for (from, tile) in world.tiles() {
        let to = Position::new((from.row + south) % world.rows(), (from.column + east) % world.columns());
        shifted.set_tile(to, tile).unwrap();
        shifted.set_animal(to, world.animal(from)).unwrap();
    }
    shifted
}

fn bury(census: &mut Census, ground: Tile) {
    match ground {
        Tile::Soil { .. } => census.soil -= 1,
        Tile::Grass => census.grass -= 1,
        Tile::Carcass => census.carcass -= 1,
    }
    census.carcass += 1;
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn no_population_grows(world in edge_worlds(), turns in turns()) {
        let before = world.census();
        let later = after(world, turns).census();
        prop_assert!(later.sheep <= before.sheep && later.wolves <= before.wolves);
    }

    /// After as many turns as there are tiles, a wolf has met every sheep that it ever can.
    #[test]
    fn the_wolves_always_die_out(world in worlds(1..=20, 1..=20)) {
        let turns = (world.rows() * world.columns()) as u64 + u64::from(world.rules().wolf_starvation());
        prop_assert_eq!(after(world, turns).census().wolves, 0);
    }

    #[test]
    fn without_wolves_no_column_affects_another(mut world in worlds(1..=20, 1..=20), turns in turns()) {
        for (position, _) in world.clone().animals().filter(|(_, animal)| animal.is_wolf()) {
            world.set_animal(position, None)?;
        }
        let later = after(world.clone(), turns);
        for top in (0..world.columns()).map(|column| Position::new(0, column)) {
            let alone = world.crop(top, world.rows(), 1)?;
            prop_assert_eq!(after(alone, turns).first_difference(&later.crop(top, world.rows(), 1)?), None);
        }
    }

    #[test]
    fn the_edges_wrap_so_no_place_is_special(
        world in edge_worlds(),
        south in 0..100usize,
        east in 0..600usize,
        turns in turns(),
    ) {
        prop_assert_eq!(after(shifted(&world, south, east), turns), shifted(&after(world, turns), south, east));
    }

    #[test]
    fn advancing_in_two_parts_equals_advancing_at_once(mut world in edge_worlds(), first in turns(), second in turns()) {
        let mut at_once = world.clone();
        at_once.advance(first + second);
        world.advance(first);
        world.advance(second);
        prop_assert_eq!(world.turn(), first + second);
        prop_assert_eq!(world, at_once);
    }

    #[test]
    fn events_account_exactly_for_the_change_in_the_census(mut world in edge_worlds()) {
        let mut census = world.census();
        for _ in 0..25 {
            world.tick_with(|event| match event {
                Event::SheepEaten { ground, .. } | Event::SheepStarved { ground, .. } => {
                    census.sheep -= 1;
                    bury(&mut census, ground);
                }
                Event::WolfStarved { ground, .. } => {
                    census.wolves -= 1;
                    bury(&mut census, ground);
                }
                Event::GrassEaten { .. } => (census.grass, census.soil) = (census.grass - 1, census.soil + 1),
                Event::GrassGrew { .. } => (census.grass, census.soil) = (census.grass + 1, census.soil - 1),
                _ => panic!("{event:?} is not accounted for"),
            });
            prop_assert_eq!(census, world.census());
        }
    }
}
