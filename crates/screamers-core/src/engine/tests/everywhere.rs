//! Checks that the engine agrees with the plain model with and without vector instructions, and on 1 to 4 threads.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::model::Model;
use super::model_after;
use super::worlds::{config, edge_worlds, worlds};
use crate::engine::play::bands;
use crate::engine::play::death_log::{DeathLog, Wanted};
use crate::engine::simd::cpu::Level;
use crate::engine::storage::builder::Builder;
use crate::engine::storage::planes::Planes;
use crate::layer::Layers;
use crate::{Animal, Generator, Position, Reader, Rules, Tile, World};

fn levels() -> [Level; 2] {
    [Level::best(), Level(None)]
}

fn at_level(world: &World, level: Level) -> World {
    let mut world = world.clone();
    world.planes.layout.level = level;
    world
}

/// Checks that `advance` reaches the model's state at every level and on every number of threads.
fn check_advance(start: &World, turns: u64, expected: &Model) {
    let mut reference = start.clone();
    reference.advance(turns);
    assert!(Model::of(&reference) == *expected, "{turns} turns from {start:?}");
    let most_threads = if start.rows() * start.columns() >= World::MIN_PARALLEL_TILES { 4 } else { 1 };
    for threads in 1..=most_threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for level in levels() {
            let mut world = at_level(start, level);
            pool.install(|| world.advance(turns));
            assert_eq!(world, reference, "{turns} turns at {level:?} on {threads} threads");
            assert_eq!(world.census(), reference.census());
        }
    }
}

/// Checks `tick` and `advance` against the model, which plays every turn.
fn check(start: &World, turns: u64) {
    let mut model = Model::of(start);
    (0..turns).for_each(|_| model.tick(|_| {}));
    check_advance(start, turns, &model);
    for level in levels() {
        let mut world = at_level(start, level);
        (0..turns).for_each(|_| world.tick());
        assert!(Model::of(&world) == model, "{turns} ticks at {level:?} from {start:?}");
    }
}

/// Checks that bands reach the same state and record the same deaths as single ticks, however small the world is.
fn check_bands(start: &World, turns: u64, threads: usize) {
    let new_run = || (start.planes.clone(), DeathLog::new(Wanted::All, &start.planes));
    let (mut ticked, mut expected) = new_run();
    (1..=turns).for_each(|turn| expected.tick(&mut ticked, turn).unwrap());
    let (mut planes, mut deaths) = new_run();
    let mut done = 0;
    while done < turns {
        let block = bands::Block { now: done, max_turns: (turns - done) as usize, threads };
        done += bands::play(&mut planes, block, &mut deaths).unwrap() as u64;
    }
    assert!(are_same(&planes, &ticked), "{turns} turns in bands for {threads} threads from {start:?}");
    assert!(deaths.into_deaths(0) == expected.into_deaths(0), "the deaths for {threads} threads from {start:?}");
}

/// Unlike `==`, this also notices a wolf flag that is wrongly clear, because the census skips such strips.
fn are_same(one: &Planes, other: &Planes) -> bool {
    one == other && one.census() == other.census()
}

fn jumps(world: &World, turns: u64) -> bool {
    let mut settled = 0;
    world.clone().advance_with(turns, |progress| {
        settled = progress.settled_columns;
        ControlFlow::Continue(())
    });
    settled == world.columns()
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn small_worlds_run_for_many_laps(world in edge_worlds(), turns in 0..700u64) {
        check(&world, turns);
    }

    #[test]
    fn worlds_jump_to_any_turn(world in edge_worlds(), turns in any::<u64>()) {
        check_advance(&world, turns, &model_after(&world, turns));
    }

    #[test]
    fn text_is_the_same_at_every_level(world in edge_worlds()) {
        let grid = Reader::new().rules(world.rules()).read(world.to_string().as_bytes()).unwrap().world;
        for level in levels() {
            let copy = at_level(&world, level);
            let mut layers = Layers::default();
            prop_assert_eq!(copy.to_string(), world.to_string());
            let builder = || Builder::new(world.columns(), world.rules(), None).at_level(level);
            let (mut from_layers, mut from_symbols) = (builder(), builder());
            for (row, symbols) in world.to_string().lines().enumerate() {
                from_layers.push_layers(copy.get_rows(row..row + 1, &mut layers)).unwrap();
                from_symbols.push_symbols(symbols.as_bytes()).unwrap();
            }
            prop_assert!(are_same(&from_layers.finish(), &world.planes));
            prop_assert!(are_same(&from_symbols.finish(), &grid.planes));
        }
    }

    #[test]
    fn rows_become_bytes_and_back_in_batches_that_start_within_a_lane(
        world in prop_oneof![worlds(2..=80, 1..=20), worlds(2..=80, 60..=130), worlds(2..=9, 250..=260)],
        batch_rows in 2..=40usize,
    ) {
        let mut builder = Builder::new(world.columns(), world.rules(), None);
        let mut layers = Layers::default();
        for first in (0..world.rows()).step_by(batch_rows) {
            builder.push_layers(world.get_rows(first..world.rows().min(first + batch_rows), &mut layers)).unwrap();
        }
        prop_assert!(are_same(&builder.finish(), &world.planes));
    }
}

proptest! {
    #![proptest_config(config(24))]

    /// The three shapes are narrow, one or two lanes wide, and so flat that a band has only a row or two.
    #[test]
    fn middling_worlds_play_right_whole_and_in_bands(
        world in prop_oneof![worlds(350..900, 1..70), worlds(90..300, 129..300), worlds(1..12, 6000..9000)],
        turns in 1..330u64,
        threads in 1..=7usize,
    ) {
        check(&world, turns);
        check_bands(&world, turns, threads);
    }
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn large_worlds_play_right_on_threads(
        world in prop_oneof![worlds(363..400, 363..400), worlds(1100..1200, 120..128), worlds(3..9, 44_000..45_000)],
        turns in 128..200u64,
    ) {
        prop_assert!(world.rows() * world.columns() >= World::MIN_PARALLEL_TILES);
        check(&world, turns);
    }
}

/// The contest's rules, and rules for each counter width. The wolves live long enough to go round a narrow world.
const RULES: [(u8, u8, u8); 4] = [(3, 5, 10), (2, 7, 15), (4, 8, 15), (17, 40, 70)];

/// Checks ticks, events, edits, lists, equality and hashes against the model.
fn check_every_turn(start: &World, turns: usize) {
    let hasher = RandomState::new();
    for level in levels() {
        let (mut world, mut model) = (at_level(start, level), Model::of(start));
        for turn in 0..turns {
            let tile = turn * 7919 % model.tiles.len();
            let position = Position::new(tile / model.columns, tile % model.columns);
            let animal = [Some(Animal::WOLF), Some(Animal::SHEEP), None][turn % 3];
            world.set_animal(position, animal).unwrap();
            world.set_tile(position, Tile::Grass).unwrap();
            model.tiles[tile] = (Tile::Grass, animal);

            let (mut events, mut expected) = (Vec::new(), Vec::new());
            model.tick(|event| expected.push(event));
            if turn % 2 == 0 {
                world.tick_with(|event| events.push(event));
                assert_eq!(events, expected, "turn {turn} at {level:?} from {start:?}");
            } else {
                world.tick();
            }
        }
        assert!(Model::of(&world) == model, "at {level:?} from {start:?}");
        assert!(
            world.animals().eq(world.tiles().filter_map(|(position, _)| Some((position, world.animal(position)?))))
        );
        assert!(world.tiles().all(|(position, tile)| world.tile(position) == Some(tile)));
        let mut tiles = world.tiles();
        for left in (0..=model.tiles.len()).rev() {
            assert_eq!(tiles.size_hint(), (left, Some(left)));
            tiles.next();
        }
        drop(tiles);

        // A copy that is made tile by tile has no drift, and nothing in its padding.
        let mut rebuilt = World::new(world.rows(), world.columns(), world.rules()).unwrap();
        rebuilt.set_turn(world.turn());
        for ((position, _), (tile, animal)) in world.tiles().zip(model.tiles) {
            rebuilt.set_tile(position, tile).unwrap();
            rebuilt.set_animal(position, animal).unwrap();
        }
        assert_eq!((&world, world.census()), (&rebuilt, rebuilt.census()));
        assert_eq!(hasher.hash_one(&world), hasher.hash_one(&rebuilt));
    }
}

fn busy_world(rows: usize, columns: usize, choice: usize) -> World {
    let (regrowth, sheep, wolves) = RULES[choice % RULES.len()];
    let generator = Generator::new(rows, columns).rules(Rules::new(regrowth, sheep, wolves).unwrap());
    generator.sheep(0.3).wolves(0.1).grass(0.6).seed(choice as u64).generate().unwrap()
}

#[test]
fn every_narrow_width_plays_right_at_every_height_round_a_lane() {
    for columns in (1..=66usize).chain([100, 127, 128, 129, 255, 256, 257]) {
        let lane_rows = (256 / columns.next_power_of_two()).max(1);
        let heights =
            [1, 2, 3].into_iter().chain((1..=3).flat_map(|lanes| lanes * lane_rows - 1..=lanes * lane_rows + 1));
        for rows in heights.chain([lane_rows / 4, lane_rows / 2 + 1]).filter(|&rows| rows > 0) {
            (0..RULES.len()).for_each(|choice| check_every_turn(&busy_world(rows, columns, 4 * rows + choice), 12));
        }
    }
}

#[test]
fn tall_narrow_worlds_play_right_whole_and_in_bands() {
    for (choice, (rows, columns)) in
        [(30_001, 1), (4099, 7), (1003, 20), (523, 64), (259, 65), (260, 128)].into_iter().enumerate()
    {
        for choice in [choice, choice + 1] {
            let world = busy_world(rows, columns, choice);
            check_every_turn(&world, 6);
            check(&world, 45);
            (1..=3).for_each(|threads| check_bands(&world, 45, threads));
        }
    }
}

#[test]
fn many_threads_play_right_in_bands_that_have_fewer_rows_than_there_are_turns() {
    for (rows, columns) in [(1100, 128), (520, 257)] {
        (0..RULES.len()).for_each(|choice| check_bands(&busy_world(rows, columns, choice), 256, 24));
    }
}

#[test]
fn two_wolves_at_the_same_place_in_two_lanes_are_not_forgotten() {
    for (rows, columns, second) in [(16, 20, (8, 0)), (4, 100, (2, 0)), (1, 512, (0, 256))] {
        let mut start = World::new(rows, columns, Rules::CONTEST).unwrap();
        for (row, column) in [(0, 0), second] {
            start.set_animal(Position { row, column }, Some(Animal::WOLF)).unwrap();
        }
        (1..=11).for_each(|turns| check(&start, turns));
        start.tick();
        assert_eq!(start.census().wolves, 2);
    }
}

#[test]
fn the_columns_with_periods_of_two_three_and_four_laps_jump_exactly() {
    for grid in ["S\nS", "S\nS\n.", "S\nS\nS", "SSS.\nSS..\n.S.."] {
        let world: World = grid.parse().unwrap();
        (0..150).for_each(|turns| check(&world, turns));
        for turns in u64::MAX - 36..=u64::MAX {
            assert!(jumps(&world, turns), "{grid}");
            check_advance(&world, turns, &model_after(&world, turns));
        }
    }
}

#[test]
fn columns_with_many_different_periods_jump_exactly() {
    // Few rows keep the model quick. The first two make pens that are worth threads.
    for (rows, columns, rules) in [(7, 38_000, (3, 5, 10)), (11, 24_000, (12, 200, 10)), (37, 100, (30, 200, 10))] {
        let rules = Rules::new(rules.0, rules.1, rules.2).unwrap();
        let world = Generator::new(rows, columns).sheep(0.45).wolves(0.0).rules(rules).generate().unwrap();
        let turns = 1_000_000_000_000_000_003;
        assert!(jumps(&world, turns));
        check_advance(&world, turns, &model_after(&world, turns));
    }
}

#[test]
fn a_wolf_that_meets_a_sheep_just_in_time_lives_long_on_coprime_sides() {
    let (rows, columns) = (129, 127);
    let mut world = World::new(rows, columns, Rules::CONTEST).unwrap();
    world.set_animal(Position { row: 0, column: 0 }, Some(Animal::Wolf { hunger: 0 })).unwrap();
    let meals = (10..rows * columns).step_by(10);
    for turn in meals.clone() {
        let position = Position { row: (rows - turn % rows) % rows, column: turn % columns };
        world.set_animal(position, Some(Animal::Sheep { hunger: 0 })).unwrap();
    }
    let death = meals.max().unwrap() as u64 + 10;
    assert_eq!(world.fate().last_wolf_death, Some(death));
    world.advance(death - 400);
    check(&world, 1200);
    world.advance(399);
    assert_eq!(world.census().wolves, 1);
    world.tick();
    assert_eq!(world.census().wolves, 0);
}

#[test]
fn land_that_no_animal_comes_to_still_grows_its_grass() {
    for (regrowth, turns) in [(3, 200), (3, 700), (40, 41), (40, 700), (255, 300)] {
        let mut world = World::new(400, 130, Rules::new(regrowth, 255, 10).unwrap()).unwrap();
        for row in [0, 199, 320] {
            world.set_animal(Position { row, column: row % 130 }, Some(Animal::Sheep { hunger: 0 })).unwrap();
        }
        check(&world, turns);
    }
}
