//! Compares the engine with the plain model, which plays the same rules a tile at a time.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use proptest::sample::Index;
use screamers_core::{Animal, EventKinds, Position, Tile, World};

use crate::model::Model;
use crate::worlds::{config, edge_worlds, worlds};

/// Makes the same edit in the world and in the model. The random numbers are reduced to fit the world.
fn edit(world: &mut World, model: &mut Model, (place, kind, number): (Index, u8, u8)) {
    let index = place.index(model.tiles.len());
    let rules = world.rules();
    let position = Position { row: index / model.columns, column: index % model.columns };
    let (tile, animal) = &mut model.tiles[index];
    match kind {
        0 => *tile = Tile::Soil { grass_in: 1 + number % rules.regrowth() },
        1 => *tile = Tile::Grass,
        2 => *tile = Tile::Carcass,
        3 => *animal = Some(Animal::Sheep { hunger: number % rules.sheep_starvation() }),
        4 => *animal = Some(Animal::Wolf { hunger: number % rules.wolf_starvation() }),
        _ => *animal = None,
    }
    if kind <= 2 { world.set_tile(position, *tile) } else { world.set_animal(position, *animal) }.unwrap();
}

fn symbol((tile, animal): &(Tile, Option<Animal>)) -> char {
    match (animal, tile) {
        (Some(Animal::Wolf { .. }), _) => 'W',
        (Some(Animal::Sheep { .. }), _) => 'S',
        (None, Tile::Carcass) => '*',
        (None, Tile::Grass) => '#',
        (None, Tile::Soil { .. }) => '.',
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn the_whole_state_agrees_after_every_turn_and_edit(
        mut world in edge_worlds(),
        turns in prop::collection::vec(prop::collection::vec((any::<Index>(), 0..6u8, any::<u8>()), 0..3), 1..40),
    ) {
        let mut model = Model::of(&world);
        for edits in turns {
            edits.into_iter().for_each(|change| edit(&mut world, &mut model, change));
            prop_assert_eq!(&Model::of(&world), &model);
            world.tick();
            model.tick(|_| {});
            prop_assert_eq!(&Model::of(&world), &model);
        }
    }

    #[test]
    fn the_longest_durations_agree(mut world in worlds(1..4, 1..4)) {
        let mut model = Model::of(&world);
        for _ in 0..600 {
            world.tick();
            model.tick(|_| {});
            prop_assert_eq!(&Model::of(&world), &model);
        }
    }

    #[test]
    fn events_agree_in_content_and_order(mut world in edge_worlds()) {
        let mut model = Model::of(&world);
        for _ in 0..12 {
            let mut events = Vec::new();
            let mut expected = Vec::new();
            let mut unwatched = world.clone();
            world.tick_with(|event| events.push(event));
            model.tick(|event| expected.push(event));
            unwatched.tick();
            prop_assert!(events.is_sorted_by(|first, second| first.position() < second.position()));
            prop_assert_eq!(events, expected);
            prop_assert_eq!(&world, &unwatched);
        }
    }

    #[test]
    fn chosen_kinds_of_event_are_those_of_all_events(mut world in edge_worlds(), chosen in any::<[bool; 5]>()) {
        let names = EventKinds::ALL.names().zip(chosen).filter_map(|(name, is_chosen)| is_chosen.then_some(name));
        let names: Vec<_> = names.collect();
        let kinds = names.iter().fold(EventKinds::NONE, |kinds, name| kinds | EventKinds::from_name(name).unwrap());
        let mut model = Model::of(&world);
        for _ in 0..12 {
            let (mut events, mut expected) = (Vec::new(), Vec::new());
            world.tick_with_only(kinds, |event| events.push(event));
            model.tick(|event| expected.extend(names.contains(&event.name()).then_some(event)));
            prop_assert_eq!(events, expected);
        }
        prop_assert_eq!(Model::of(&world), model);
    }

    #[test]
    fn listing_counting_and_printing_agree(mut world in edge_worlds(), turns in 0..20u64) {
        world.advance(turns);
        let model = Model::of(&world);
        let animals = world.tiles().filter_map(|(position, _)| Some((position, world.animal(position)?)));
        prop_assert!(world.animals().eq(animals));

        let shown = |wanted| model.tiles.iter().filter(|tile| symbol(tile) == wanted).count();
        let ground = |wanted| model.tiles.iter().filter(|(tile, _)| symbol(&(*tile, None)) == wanted).count();
        let census = world.census();
        prop_assert_eq!(
            [census.sheep, census.wolves, census.soil, census.grass, census.carcass],
            [shown('S'), shown('W'), ground('.'), ground('#'), ground('*')]
        );

        let grid: String = model.tiles.chunks(model.columns).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect();
        prop_assert_eq!(world.to_string(), grid);
    }

    #[test]
    fn equality_and_hashes_see_the_game_and_not_its_history(
        mut world in edge_worlds(),
        turns in 0..20u64,
        change in (any::<Index>(), 0..6u8, any::<u8>()),
    ) {
        world.advance(turns);
        let mut rebuilt = World::new(world.rows(), world.columns(), world.rules()).unwrap();
        rebuilt.set_turn(turns);
        for (position, tile) in world.tiles() {
            rebuilt.set_tile(position, tile).unwrap();
            rebuilt.set_animal(position, world.animal(position)).unwrap();
        }
        let hasher = RandomState::new();
        prop_assert_eq!(&rebuilt, &world);
        prop_assert_eq!(hasher.hash_one(&rebuilt), hasher.hash_one(&world));

        let mut model = Model::of(&world);
        edit(&mut rebuilt, &mut model, change);
        let is_same = model == Model::of(&world);
        prop_assert_eq!(rebuilt == world, is_same);
        prop_assert_eq!(hasher.hash_one(&rebuilt) == hasher.hash_one(&world), is_same);
    }

    #[test]
    fn the_first_difference_is_the_first_tile_on_which_the_models_differ(
        world in edge_worlds(),
        changes in prop::collection::vec((any::<Index>(), 0..6u8, any::<u8>()), 0..4),
    ) {
        let mut other = world.clone();
        let mut model = Model::of(&world);
        changes.into_iter().for_each(|change| edit(&mut other, &mut model, change));
        let index = Model::of(&world).tiles.iter().zip(&model.tiles).position(|(ours, theirs)| ours != theirs);
        let expected = index.map(|index| Position::new(index / model.columns, index % model.columns));
        prop_assert_eq!([world.first_difference(&other), other.first_difference(&world)], [expected; 2]);
    }
}
