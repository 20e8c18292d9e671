//! Building and changing a world in code.

use screamers_core::{Animal, EditError, Position, Rules, Tile, World};

const CORNER: Position = Position { row: 1, column: 2 };

fn world() -> World {
    World::new(2, 3, Rules::default()).unwrap()
}

#[test]
fn a_new_world_is_fresh_soil_at_turn_zero() {
    let world = World::new(2, 3, Rules::new(7, 8, 9).unwrap()).unwrap();
    assert_eq!((world.rows(), world.columns(), world.turn()), (2, 3, 0));
    assert_eq!(world.rules().to_string(), "regrowth 7, sheep starvation 8, wolf starvation 9");
    assert_eq!(world.tiles().filter(|(_, tile)| *tile == Tile::Soil { grass_in: 7 }).count(), 6);
    assert_eq!(world.animals().next(), None);
}

#[test]
fn a_duration_of_zero_is_refused_by_name() {
    let messages = [(0, 1, 1), (1, 0, 1), (1, 1, 0)].map(|(a, b, c)| Rules::new(a, b, c).unwrap_err().to_string());
    let names = ["regrowth", "sheep starvation", "wolf starvation"];
    assert_eq!(messages, names.map(|name| format!("{name} must be from 1 to 255 turns, not 0")));
}

#[test]
fn outside_the_grid_there_is_nothing() {
    let mut world = world();
    for (row, column) in [(2, 0), (0, 3), (usize::MAX, usize::MAX)] {
        let position = Position { row, column };
        assert_eq!((world.tile(position), world.animal(position)), (None, None));
        assert_eq!(world.set_tile(position, Tile::Grass), Err(EditError::Outside(position)));
        assert_eq!(world.set_animal(position, None), Err(EditError::Outside(position)));
    }
    assert_eq!(EditError::Outside(CORNER).to_string(), "row 1, column 2 is outside the grid");
    let mut symbols = b">".to_vec();
    (1..=2).for_each(|row| world.write_row(row, &mut symbols));
    assert_eq!(symbols, b">...");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut world = world();
    world.set_animal(CORNER, Some(Animal::Wolf { hunger: 9 })).unwrap();
    world.set_tile(CORNER, Tile::Carcass).unwrap();
    let before = world.clone();
    for grass_in in [0, 4] {
        assert_eq!(world.set_tile(CORNER, Tile::Soil { grass_in }), Err(EditError::Timer { grass_in, regrowth: 3 }));
    }
    for (animal, hunger) in [(Animal::Sheep { hunger: 5 }, 5), (Animal::Wolf { hunger: 10 }, 10)] {
        assert_eq!(world.set_animal(CORNER, Some(animal)), Err(EditError::Hunger { hunger, starvation: hunger }));
    }
    assert_eq!(world, before);
}

#[test]
fn rules_shape_and_turn_each_tell_worlds_apart() {
    let mut later = world();
    later.set_turn(1);
    let others = [(2, 3, Rules::new(3, 5, 11).unwrap()), (3, 2, Rules::default()), (3, 3, Rules::default())];
    for other in others.map(|(rows, columns, rules)| World::new(rows, columns, rules).unwrap()).iter().chain([&later]) {
        assert_ne!(&world(), other);
    }
}

#[test]
fn the_turn_saturates_while_the_world_goes_on() {
    let mut world: World = "S\n.\n.\n.\n.".parse().unwrap();
    world.set_turn(u64::MAX - 1);
    world.tick();
    world.tick_with(|_| {});
    world.tick();
    world.advance(1);
    assert_eq!((world.turn(), world.to_string().as_str()), (u64::MAX, "#\n#\n#\n#\nS\n"));
}

/// Fails to compile if a public type loses one of these traits.
const _: () = {
    const fn is_shareable<T: Send + Sync + Unpin + std::panic::UnwindSafe + 'static>() {}
    is_shareable::<(World, screamers_core::Reader, screamers_core::Reading, screamers_core::ReadError)>();
};

#[test]
fn wolves_that_are_a_whole_lane_apart_both_keep_moving() {
    let mut world: World = format!("{:.<256}", "W").repeat(2).parse().unwrap();
    world.advance(3);
    assert_eq!(world.animals().map(|(position, _)| position.column).collect::<Vec<_>>(), [3, 259]);
}
