//! Laws of the game, checked without a model.

use proptest::prelude::*;
use screamers_core::{Animal, Census, Event, Position, Tile, World};

use crate::worlds::{config, edge_worlds};

/// The world before and after each of its next turns.
fn turns_of(mut world: World) -> impl Iterator<Item = (World, World)> {
    (0..25).map(move |_| {
        let before = world.clone();
        world.tick();
        (before, world.clone())
    })
}

fn carcasses(world: &World) -> impl Iterator<Item = Position> {
    world.tiles().filter(|(_, tile)| *tile == Tile::Carcass).map(|(position, _)| position)
}

fn moved(world: &World, Position { row, column }: Position, south: usize, east: usize) -> Position {
    Position { row: (row + south) % world.rows(), column: (column + east) % world.columns() }
}

/// Where an animal goes, and whether one of its kind is there afterwards.
fn follow(after: &World, position: Position, animal: Animal) -> (Position, bool) {
    let is_sheep = |animal| matches!(animal, Animal::Sheep { .. });
    let target = if is_sheep(animal) { moved(after, position, 1, 0) } else { moved(after, position, 0, 1) };
    (target, after.animal(target).map(is_sheep) == Some(is_sheep(animal)))
}

fn shifted(world: &World, south: usize, east: usize) -> World {
    let mut shifted = world.clone();
    for (position, tile) in world.tiles() {
        shifted.set_tile(moved(world, position, south, east), tile).unwrap();
        shifted.set_animal(moved(world, position, south, east), world.animal(position)).unwrap();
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
    fn no_grass_ever_grows_on_a_carcass(mut world in edge_worlds(), turns in any::<u64>()) {
        world.advance(turns % 16);
        let dead: Vec<_> = carcasses(&world).collect();
        world.advance(turns);
        prop_assert!(dead.into_iter().all(|position| world.tile(position) != Some(Tile::Grass)));
    }

    #[test]
    fn a_carcass_stays(world in edge_worlds()) {
        for (before, after) in turns_of(world) {
            prop_assert!(carcasses(&before).all(|position| after.tile(position) == Some(Tile::Carcass)));
        }
    }

    #[test]
    fn no_population_grows(world in edge_worlds()) {
        for (before, after) in turns_of(world) {
            prop_assert!(after.census().sheep <= before.census().sheep);
            prop_assert!(after.census().wolves <= before.census().wolves);
        }
    }

    #[test]
    fn sheep_keep_their_column_and_wolves_their_row(world in edge_worlds()) {
        for (before, after) in turns_of(world) {
            let followed = before.animals().filter(|&(position, animal)| follow(&after, position, animal).1);
            prop_assert_eq!(followed.count(), after.animals().count());
        }
    }

    #[test]
    fn every_death_leaves_a_carcass_and_nothing_else_does(world in edge_worlds()) {
        for (before, after) in turns_of(world) {
            let fates = before.animals().map(|(position, animal)| follow(&after, position, animal));
            let graves = fates.filter(|(_, is_alive)| !is_alive).map(|(position, _)| position);
            let expected: std::collections::BTreeSet<_> = carcasses(&before).chain(graves).collect();
            prop_assert!(carcasses(&after).eq(expected));
        }
    }

    #[test]
    fn shifting_the_torus_commutes_with_a_tick(world in edge_worlds(), south in 0..100usize, east in 0..600usize) {
        for (before, after) in turns_of(world).take(8) {
            let mut shifted_first = shifted(&before, south, east);
            shifted_first.tick();
            prop_assert_eq!(shifted_first, shifted(&after, south, east));
        }
    }

    #[test]
    fn advancing_in_two_parts_equals_advancing_at_once(
        mut world in edge_worlds(),
        first in prop_oneof![0..300u64, 0..u64::MAX / 2],
        second in prop_oneof![0..300u64, 0..u64::MAX / 2],
    ) {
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
