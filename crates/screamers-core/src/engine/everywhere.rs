//! The same result everywhere: every instruction level of this machine, 1 to 4 threads, and every path of `advance`.
//!
//! It is a unit test because only the crate can choose a level.

#[path = "../../../../tests/support/model.rs"]
mod model;
#[path = "../../../../tests/support/worlds.rs"]
mod worlds;

use std::collections::HashMap;
use std::ops::ControlFlow;

use fearless_simd::Level;
use proptest::prelude::*;

use self::model::Model;
use self::worlds::{config, size, worlds};
use super::with_planes;
use crate::{Animal, Generator, Position, Reader, Rules, World};

fn levels() -> Vec<Level> {
    let best = Level::new();
    let lower: [Option<Level>; _] = cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => {[
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ]}
        _ => {[Some(best)]}
    };
    lower.into_iter().flatten().chain([Level::fallback()]).collect()
}

fn at_level(world: &World, level: Level) -> World {
    let mut world = world.clone();
    with_planes!(&mut world.engine, planes => planes.level = level);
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

/// The model's answer for any number of turns without wolves: each column is played until a state comes again.
fn model_after(start: &World, turns: u64) -> Model {
    let mut whole = Model::of(start);
    for column in 0..whole.columns {
        let tiles = whole.tiles.iter().skip(column).step_by(whole.columns).copied().collect();
        let mut model = Model { rules: whole.rules, columns: 1, tiles };
        let (mut seen, mut left) = (HashMap::new(), turns);
        while left > 0 {
            if left.is_multiple_of(start.rows() as u64)
                && let Some(earlier) = seen.insert(model.clone(), left)
            {
                left %= earlier - left;
                break;
            }
            model.tick(|_| {});
            left -= 1;
        }
        (0..left).for_each(|_| model.tick(|_| {}));
        whole.tiles.iter_mut().skip(column).step_by(whole.columns).zip(model.tiles).for_each(|(to, from)| *to = from);
    }
    whole
}

fn without_wolves(mut world: World) -> World {
    let wolves: Vec<_> = world.animals().filter(|(_, animal)| matches!(animal, Animal::Wolf { .. })).collect();
    wolves.into_iter().for_each(|(position, _)| world.set_animal(position, None).unwrap());
    world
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
    fn small_worlds_run_for_many_laps(world in worlds(size()), turns in 0..700u64) {
        check(&world, turns);
    }

    #[test]
    fn worlds_without_wolves_jump_to_any_turn(world in worlds(size()), turns in any::<u64>()) {
        let world = without_wolves(world);
        check_advance(&world, turns, &model_after(&world, turns));
    }

    #[test]
    fn text_is_the_same_at_every_level(world in worlds(size())) {
        let grid = Reader::new().rules(world.rules()).read(world.to_string().as_bytes()).unwrap().world;
        for level in levels() {
            let (mut copy, mut counters) = (at_level(&world, level), super::RowCounters::new(world.columns()));
            prop_assert_eq!(copy.to_string(), world.to_string());
            for row in 0..world.rows() {
                with_planes!(&mut copy.engine, planes => {
                    planes.get_counters(row, &mut counters);
                    planes.set_counters(row, &counters);
                });
            }
            prop_assert_eq!(&copy, &world);
            for (row, symbols) in world.to_string().lines().enumerate() {
                with_planes!(&mut copy.engine, planes => planes.set_symbols(row, symbols.as_bytes()));
            }
            prop_assert_eq!(&copy, &grid);
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    /// Too large for the first-level cache, so they are played in bands: one band, several, and very flat ones.
    #[test]
    fn blocked_worlds(
        world in worlds(prop_oneof![(350..900usize, 1..70usize), (90..300usize, 129..300usize), (1..12usize, 6000..9000usize)]),
        turns in 4..330u64,
    ) {
        check(&world, turns);
    }
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn threaded_worlds(
        world in worlds(prop_oneof![(363..400usize, 363..400usize), (1100..1200usize, 120..128usize), (3..9usize, 44_000..45_000usize)]),
        turns in 128..200u64,
    ) {
        prop_assert!(world.rows() * world.columns() >= World::MIN_PARALLEL_TILES);
        check(&world, turns);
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
fn columns_with_many_different_periods_jump_exactly_in_every_strip() {
    // Few rows keep the model quick; the widths make two strips of wide lanes and one of narrow ones.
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
    world.advance(death - 400);
    check(&world, 1200);
    world.advance(399);
    assert_eq!(world.census().wolves, 1);
    world.tick();
    assert_eq!(world.census().wolves, 0);
}

#[test]
fn land_that_is_skipped_while_idle_still_grows_its_grass() {
    for (regrowth, turns) in [(3, 200), (3, 700), (40, 41), (40, 700), (255, 300)] {
        let mut world = World::new(400, 130, Rules::new(regrowth, 255, 10).unwrap()).unwrap();
        for row in [0, 199, 320] {
            world.set_animal(Position { row, column: row % 130 }, Some(Animal::Sheep { hunger: 0 })).unwrap();
        }
        check(&world, turns);
    }
}
