//! Every operation on sets of positions means what it would mean tile by tile.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::{Bound, RangeBounds};

use proptest::prelude::*;
use screamers_core::{Animal, Direction, Event, Position, PositionSet, Tile, World};

use crate::worlds::{config, edge_worlds, worlds};

type Members = BTreeSet<Position>;

/// Worlds of every layout: widths at the edges of words and lanes, sides of 1 and 2, narrow worlds of several lanes, and
/// rows of up to three lanes. All have played a few turns, because that moves the sheep's rows in memory.
fn played_worlds() -> impl Strategy<Value = World> {
    let worlds = prop_oneof![
        3 => edge_worlds(),
        2 => worlds(1..=70, 1..=35),
        1 => worlds(1..=2, 1..=2),
        1 => worlds(250..=260, 1..=3),
        1 => worlds(1..=9, 60..=130),
        2 => worlds(1..=5, 60..=700),
    ];
    (worlds, 0..4u64).prop_map(|(mut world, turns)| {
        world.advance(turns);
        world
    })
}

fn positions(world: &World) -> impl Iterator<Item = Position> {
    world.tiles().map(|(position, _)| position)
}

fn chosen(world: &World, is_chosen: impl Fn(Position) -> bool) -> Members {
    positions(world).filter(|&position| is_chosen(position)).collect()
}

fn set_of(world: &World, members: &Members) -> PositionSet {
    let mut set = PositionSet::new(world.rows(), world.columns()).unwrap();
    set.extend(members.iter().copied());
    set
}

/// A world and two sets on its grid, from empty to full.
fn world_and_members() -> impl Strategy<Value = (World, Members, Members)> {
    let members = |world: &World| {
        let all: Vec<_> = positions(world).collect();
        let tiles = all.len();
        let flags = prop::sample::select(&[0.0, 0.03, 0.5, 0.5, 0.97, 1.0][..])
            .prop_flat_map(move |share| prop::collection::vec(prop::bool::weighted(share), tiles));
        flags.prop_map(move |flags| all.iter().zip(flags).filter(|(_, flag)| *flag).map(|(&at, _)| at).collect())
    };
    played_worlds().prop_flat_map(move |world| (Just(world.clone()), members(&world), members(&world)))
}

/// Ranges of every kind, which may be empty, backwards or partly outside a side of this length.
fn ranges(length: usize) -> impl Strategy<Value = (Bound<usize>, Bound<usize>)> {
    let bound = || {
        let end = prop_oneof![9 => 0..=length + 1, 1 => Just(usize::MAX)];
        (end, 0..3usize).prop_map(|(end, kind)| [Bound::Included(end), Bound::Excluded(end), Bound::Unbounded][kind])
    };
    (bound(), bound())
}

/// Checks a set through every accessor, because a stray bit in its padding may show in only one of them.
#[track_caller]
fn assert_holds(world: &World, set: &PositionSet, members: &Members) {
    assert!(set.iter().eq(members.iter().copied()), "{set:?} is not {members:?}");
    assert_eq!((set.len(), set.is_empty()), (members.len(), members.is_empty()));
    assert!(positions(world).all(|position| set.contains(position) == members.contains(&position)));
    let inserted = set_of(world, members);
    let hasher = RandomState::new();
    assert_eq!(*set, inserted);
    assert_eq!(hasher.hash_one(set), hasher.hash_one(&inserted));
}

/// Checks that `world` equals `expected`, which was edited tile by tile, and that the two stay equal as they play on.
#[track_caller]
fn assert_same_future(mut world: World, mut expected: World) {
    for _ in 0..3 {
        assert_eq!((&world, world.census()), (&expected, expected.census()));
        assert!(world.animals().eq(expected.animals()));
        world.tick();
        expected.tick();
    }
}

macro_rules! assert_operator {
    ($world:expr, $left:expr, $right:expr, $operator:tt, $in_place:tt) => {
        let expected = $left $operator $right;
        let (left, right) = (set_of($world, $left), set_of($world, $right));
        let [mut by_reference, mut by_value] = [left.clone(), left.clone()];
        by_reference $in_place &right;
        by_value $in_place right.clone();
        assert_holds($world, &(&left $operator &right), &expected);
        let results = [left.clone() $operator &right, &left $operator right.clone(), left $operator right, by_value];
        assert!(results.iter().all(|result| *result == by_reference));
        assert_holds($world, &by_reference, &expected);
    };
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn a_world_gives_its_animals_and_its_ground_as_sets(world in played_worlds()) {
        let animals = |is_kind: fn(Animal) -> bool| chosen(&world, |at| world.animal(at).is_some_and(is_kind));
        assert_holds(&world, &world.sheep(), &animals(Animal::is_sheep));
        assert_holds(&world, &world.wolves(), &animals(Animal::is_wolf));
        assert_holds(&world, &world.occupied(), &animals(|_| true));
        let ground = |is_kind: fn(Tile) -> bool| chosen(&world, |at| world.tile(at).is_some_and(is_kind));
        assert_holds(&world, &world.soil(), &ground(|tile| matches!(tile, Tile::Soil { .. })));
        assert_holds(&world, &world.grass(), &ground(|tile| tile == Tile::Grass));
        assert_holds(&world, &world.carcasses(), &ground(|tile| tile == Tile::Carcass));
    }

    #[test]
    fn a_turn_gives_the_same_events_as_sets_and_one_by_one(mut world in played_worlds()) {
        let mut twin = world.clone();
        let mut events = Vec::new();
        twin.tick_with(|event| events.push(event));
        let sets = world.tick_with_sets();
        let places = |is_kind: fn(&&Event) -> bool| events.iter().filter(is_kind).map(Event::position).collect();
        assert_holds(&world, &sets.sheep_eaten, &places(|event| matches!(event, Event::SheepEaten { .. })));
        assert_holds(&world, &sets.grass_eaten, &places(|event| matches!(event, Event::GrassEaten { .. })));
        assert_holds(&world, &sets.wolf_starved, &places(|event| matches!(event, Event::WolfStarved { .. })));
        assert_holds(&world, &sets.sheep_starved, &places(|event| matches!(event, Event::SheepStarved { .. })));
        assert_holds(&world, &sets.grass_grew, &places(|event| matches!(event, Event::GrassGrew { .. })));
        prop_assert_eq!(world, twin);
    }

    #[test]
    fn operators_are_those_of_any_set((world, left, right) in world_and_members()) {
        assert_operator!(&world, &left, &right, &, &=);
        assert_operator!(&world, &left, &right, |, |=);
        assert_operator!(&world, &left, &right, ^, ^=);
        assert_operator!(&world, &left, &right, -, -=);
        let (ours, theirs) = (set_of(&world, &left), set_of(&world, &right));
        assert_holds(&world, &!&ours, &chosen(&world, |position| !left.contains(&position)));
        prop_assert_eq!(ours.is_subset(&theirs), left.is_subset(&right));
        prop_assert_eq!(ours.is_superset(&theirs), left.is_superset(&right));
        prop_assert_eq!(ours.is_disjoint(&theirs), left.is_disjoint(&right));
    }

    #[test]
    fn members_come_and_go_as_in_any_set((world, mut members, others) in world_and_members()) {
        let mut set = set_of(&world, &members);
        for (index, &position) in others.iter().enumerate() {
            if index % 2 == 0 {
                prop_assert_eq!(set.insert(position), members.insert(position));
            } else {
                prop_assert_eq!(set.remove(position), members.remove(&position));
            }
        }
        assert_holds(&world, &set, &members);
        set.retain(|position| others.contains(&position));
        assert_holds(&world, &set, &(&members & &others));
        set.clear();
        assert_holds(&world, &set, &Members::new());
    }

    #[test]
    fn a_shift_moves_every_member_to_its_neighbour((world, members, _) in world_and_members()) {
        for direction in Direction::ALL {
            let neighbours = members.iter().map(|&position| world.neighbour(position, direction)).collect();
            assert_holds(&world, &set_of(&world, &members).shifted(direction), &neighbours);
        }
    }

    #[test]
    fn the_hungry_are_those_that_have_not_eaten_for_so_long(world in played_worlds(), any_turns: u8) {
        let hungers = world.animals().take(3).flat_map(|(_, animal)| [animal.hunger(), animal.hunger() + 1]);
        for turns in hungers.chain([0, any_turns, u8::MAX]) {
            let expected = chosen(&world, |at| world.animal(at).is_some_and(|animal| animal.hunger() >= turns));
            assert_holds(&world, &world.hungry(turns), &expected);
        }
    }

    #[test]
    fn a_rectangle_has_the_tiles_in_both_ranges(
        (rows, columns, world) in played_worlds().prop_flat_map(|it| (ranges(it.rows()), ranges(it.columns()), Just(it))),
    ) {
        let expected = chosen(&world, |at| rows.contains(&at.row) && columns.contains(&at.column));
        assert_holds(&world, &world.rectangle(rows, columns), &expected);
    }

    #[test]
    fn neighbours_are_counted_in_eight_directions((world, members, _) in world_and_members()) {
        let neighbours = |position| {
            let sides = Direction::ALL.map(|direction| world.neighbour(position, direction));
            let corners = (0..4).map(|side| world.neighbour(sides[side], Direction::ALL[(side + 1) % 4]));
            corners.chain(sides).filter(|neighbour| members.contains(neighbour)).count()
        };
        let counts: Vec<_> = positions(&world).map(|position| (position, neighbours(position))).collect();
        let set = set_of(&world, &members);
        for count in (0..=9).chain([257]) {
            let expected = counts.iter().filter(|(_, found)| *found >= count).map(|&(position, _)| position).collect();
            assert_holds(&world, &set.neighbours_of_at_least(count), &expected);
        }
    }

    #[test]
    fn animals_move_with_their_hunger_to_tiles_that_were_free((start, who, _) in world_and_members()) {
        for direction in Direction::ALL {
            let (mut expected, mut arrivals) = (start.clone(), Members::new());
            for (from, animal) in start.animals().filter(|(position, _)| who.contains(position)) {
                let to = start.neighbour(from, direction);
                if start.animal(to).is_none() {
                    expected.set_animal(from, None)?;
                    expected.set_animal(to, Some(animal))?;
                    arrivals.insert(to);
                }
            }
            let mut world = start.clone();
            assert_holds(&start, &world.move_animals(&set_of(&start, &who), direction)?, &arrivals);
            assert_same_future(world, expected);
        }
    }

    #[test]
    fn a_mask_has_a_byte_for_every_tile((world, members, _) in world_and_members(), factor in 1..=u8::MAX) {
        let mut mask = vec![9];
        set_of(&world, &members).write_mask(&mut mask);
        let expected = positions(&world).map(|position| u8::from(members.contains(&position)));
        prop_assert!(mask.iter().copied().eq([9].into_iter().chain(expected)));
        let bytes: Vec<_> = mask[1..].iter().map(|byte| byte * factor).collect();
        assert_holds(&world, &PositionSet::from_mask(world.rows(), world.columns(), &bytes)?, &members);
    }

    #[test]
    fn a_sample_keeps_the_members_on_lucky_tiles((world, members, _) in world_and_members(), chance in 0.0..1.0, seed: u64) {
        let lucky = (!set_of(&world, &Members::new())).sample(chance, seed);
        let expected = chosen(&world, |position| members.contains(&position) && lucky.contains(position));
        assert_holds(&world, &set_of(&world, &members).sample(chance, seed), &expected);
    }

    #[test]
    fn setting_animals_is_setting_each((mut world, members, _) in world_and_members(), kind in 0..3, hunger: u8) {
        let animal = match kind {
            0 => Some(Animal::Sheep { hunger: hunger % world.rules().sheep_starvation() }),
            1 => Some(Animal::Wolf { hunger: hunger % world.rules().wolf_starvation() }),
            _ => None,
        };
        let mut expected = world.clone();
        members.iter().try_for_each(|&position| expected.set_animal(position, animal))?;
        world.set_animals(&set_of(&world, &members), animal)?;
        assert_same_future(world, expected);
    }

    #[test]
    fn setting_tiles_is_setting_each((mut world, members, _) in world_and_members(), kind in 0..3usize, timer: u8) {
        let tile = [Tile::Soil { grass_in: 1 + timer % world.rules().regrowth() }, Tile::Grass, Tile::Carcass][kind];
        let mut expected = world.clone();
        members.iter().try_for_each(|&position| expected.set_tile(position, tile))?;
        world.set_tiles(&set_of(&world, &members), tile)?;
        assert_same_future(world, expected);
    }
}
