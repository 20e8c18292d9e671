//! What a failed `assert_eq!` shows, and where two worlds differ.

use screamers_core::{Animal, Generator, Position, Rules, Tile, World};

#[test]
fn the_debug_text_of_a_small_world_parses_as_that_world() {
    let mut world = Generator::new(64, 64).generate().unwrap();
    world.advance(7);
    assert_eq!(format!("{world:?}").parse().as_ref(), Ok(&world));
    assert_eq!(format!("{world:#?}").parse().as_ref(), Ok(&world));
}

#[test]
fn large_worlds_with_the_same_census_have_short_and_different_debug_texts() {
    let with = |position, animal, tile| {
        let mut world = World::new(65, 64, Rules::CONTEST).unwrap();
        world.set_animal(position, Some(animal)).unwrap();
        world.set_tile(position, tile).unwrap();
        format!("{world:?}")
    };
    let corner = Position::new(64, 63);
    let soil = Tile::Soil { grass_in: 3 };
    let text = with(corner, Animal::SHEEP, soil);
    assert!(text.starts_with("World { rows: 65, columns: 64, turn: 0") && text.len() < 300, "{text}");
    assert_eq!(text, with(corner, Animal::SHEEP, soil));
    assert_ne!(text, with(Position::new(64, 62), Animal::SHEEP, soil));
    assert_ne!(text, with(corner, Animal::Sheep { hunger: 1 }, soil));
    assert_ne!(text, with(corner, Animal::SHEEP, Tile::Soil { grass_in: 2 }));
}

#[test]
fn a_position_on_only_one_of_two_grids_is_a_difference() {
    let difference = |one: &str, other: &str| one.parse::<World>().unwrap().first_difference(&other.parse().unwrap());
    assert_eq!(difference("S.\n..", "S..\n..."), Some(Position::new(0, 2)));
    assert_eq!(difference("S.\n..", "S."), Some(Position::new(1, 0)));
    assert_eq!(difference("S.\n..", "SW"), Some(Position::new(0, 1)));
}

#[test]
fn rules_and_turns_have_no_position() {
    let world: World = "##".parse().unwrap();
    let mut other = world.clone();
    other.set_turn(5);
    other.set_rules(Rules::new(40, 40, 40).unwrap()).unwrap();
    assert_eq!(world.first_difference(&other), None);
}
