//! The strategies themselves: what they reach, and how small they make a failure.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use screamers_core::strategies::{problems, worlds};
use screamers_core::{Animal, Event, Problem, Rules, Tile, World};

const SEEDS: u64 = 20;

fn samples<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// Returns the shrunk counterexample that each seed finds. The effort is proptest's default, whatever the environment
/// asks for.
fn counterexamples<S: Strategy>(strategy: S, breaks_law: impl Fn(S::Value) -> bool) -> Vec<S::Value> {
    let search = |seed| {
        let rng_seed = RngSeed::Fixed(seed);
        let config =
            Config { cases: 256, max_shrink_iters: 1024, rng_seed, failure_persistence: None, ..Config::default() };
        let law = |value| if breaks_law(value) { Err(TestCaseError::fail("broken")) } else { Ok(()) };
        match TestRunner::new(config).run(&strategy, law) {
            Err(TestError::Fail(_, value)) => value,
            other => panic!("seed {seed} finds no counterexample: {other:?}"),
        }
    };
    (0..SEEDS).map(search).collect()
}

fn median(worlds: &[World], measure: fn(&World) -> usize) -> usize {
    let mut measures: Vec<_> = worlds.iter().map(measure).collect();
    measures.sort_unstable();
    measures[measures.len() / 2]
}

fn tiles(world: &World) -> usize {
    world.rows() * world.columns()
}

fn animals(world: &World) -> usize {
    world.animals().count()
}

fn after(mut world: World, turns: u64) -> World {
    world.advance(turns);
    world
}

fn happens(mut world: World, turns: u64, is_wanted: fn(Event) -> bool) -> bool {
    let mut has_happened = false;
    (0..turns).for_each(|_| world.tick_with(|event| has_happened |= is_wanted(event)));
    has_happened
}

fn is_meal_on_carcass(event: Event) -> bool {
    matches!(event, Event::SheepEaten { ground: Tile::Carcass, .. })
}

fn is_meal_on_grass(event: Event) -> bool {
    matches!(event, Event::SheepEaten { ground: Tile::Grass, .. })
}

#[test]
fn false_laws_shrink_to_a_few_tiles_and_animals() {
    type BreaksLaw = fn(World) -> bool;
    let laws: [(&str, BreaksLaw); 8] = [
        ("no sheep is eaten on a carcass in the next turn", |world| happens(world, 1, is_meal_on_carcass)),
        ("no sheep is ever eaten on a carcass", |world| happens(world, 50, is_meal_on_carcass)),
        ("no sheep is ever eaten on grass", |world| happens(world, 50, is_meal_on_grass)),
        ("no sheep starves", |world| happens(world, 20, |event| matches!(event, Event::SheepStarved { .. }))),
        ("no wolf lives for 30 turns", |world| after(world, 30).census().wolves > 0),
        ("every sheep dies", |world| world.fate().sheep > 0),
        ("one animal dies in a turn at most", |world| animals(&world) > animals(&after(world, 1)) + 1),
        ("grass never shrinks", |world| world.census().grass > after(world, 1).census().grass),
    ];
    for (law, breaks_law) in laws {
        let found = counterexamples(worlds(1..=20, 1..=20), breaks_law);
        let (tiles, animals) = (median(&found, tiles), median(&found, animals));
        println!("{law}: {tiles} tiles and {animals} animals");
        assert!(tiles <= 6 && animals <= 2, "{law}: {found:?}");
        assert!(found.into_iter().all(breaks_law), "{law}");
    }
}

#[test]
fn a_law_that_always_fails_shrinks_to_the_least_fresh_world_and_the_contests_rules() {
    let fresh = |rows, columns| vec![World::new(rows, columns, Rules::CONTEST).unwrap(); SEEDS as usize];
    assert_eq!(counterexamples(any::<World>(), |_| true), fresh(1, 1));
    assert_eq!(counterexamples(worlds(3..=200, 7), |_| true), fresh(3, 7));
    assert_eq!(counterexamples(worlds(0..9, ..9), |_| true), fresh(1, 1));
    assert_eq!(counterexamples(any::<Rules>(), |_| true), [Rules::CONTEST; SEEDS as usize]);
}

#[test]
fn a_world_stays_within_its_ranges_while_it_shrinks() {
    for (rows, columns) in [(1..=30, 2..=2), (1..=1, 1..=40), (2..=3, 5..=30), (5..=9, 1..=3)] {
        let has_left = Cell::new(false);
        // The law holds for the smallest worlds, so shrinking tries every kind of step.
        counterexamples(worlds(rows.clone(), columns.clone()), |world| {
            let is_within = rows.contains(&world.rows()) && columns.contains(&world.columns());
            // Proptest would catch a panic here and take it for a failure of the law.
            has_left.set(has_left.get() || !is_within);
            animals(&world) >= 5
        });
        assert!(!has_left.get(), "{rows:?} by {columns:?}");
    }
}

#[test]
fn numbers_shrink_to_the_first_that_fails() {
    for world in counterexamples(any::<World>(), |world| world.turn() > 1 << 40) {
        assert_eq!(world.turn(), (1 << 40) + 1);
    }
    for world in counterexamples(any::<World>(), |world| world.rules().regrowth() > 20) {
        assert_eq!(world.rules(), Rules::new(21, 5, 10).unwrap());
    }
    for world in counterexamples(any::<World>(), |world| world.animals().any(|(_, animal)| animal.hunger() > 2)) {
        assert!(world.animals().map(|(_, animal)| animal.hunger()).eq([3]), "{world:?}");
    }
    for rules in counterexamples(any::<Rules>(), |rules| rules.regrowth() > 40) {
        assert_eq!(rules, Rules::new(41, 5, 10).unwrap());
    }
}

#[test]
fn the_arguments_after_a_world_shrink_too() {
    let found = counterexamples((any::<World>(), 0..1000u64), |(world, number)| animals(&world) > 0 && number >= 7);
    assert!(found.iter().all(|(world, number)| (tiles(world), *number) == (1, 7)), "{found:?}");
}

#[test]
fn a_problem_is_a_contest_input_and_shrinks_as_one() {
    let kills_a_sheep = |Problem { turns, world }| happens(world, turns, is_meal_on_grass);
    let found = counterexamples(problems(), kills_a_sheep);
    let worlds: Vec<_> = found.iter().map(|problem| problem.world.clone()).collect();
    println!("problems: {} tiles and {} animals", median(&worlds, tiles), median(&worlds, animals));
    assert!(median(&worlds, tiles) <= 6 && median(&worlds, animals) <= 2, "{worlds:?}");

    for problem in samples(problems(), 300).chain(found) {
        let Problem { turns, world } = &problem;
        assert!((1..=100).contains(turns) && world.rows() <= 20 && world.columns() <= 20);
        assert_eq!(world.census().soil, tiles(world));
        assert_eq!(problem.to_string().parse(), Ok(problem));
    }
}

#[test]
fn every_state_of_a_tile_is_reached() {
    let mut states = HashSet::<(Tile, Option<Animal>)>::new();
    for world in samples(any::<World>(), 500).filter(|world| world.rules() == Rules::CONTEST) {
        states.extend(world.tiles().map(|(position, tile)| (tile, world.animal(position))));
    }
    let (grounds, occupants) = (3 + 2, 1 + 5 + 10);
    assert_eq!(states.len(), grounds * occupants);
}

#[test]
fn every_size_and_duration_and_the_first_and_last_turn_are_reached() {
    let worlds: Vec<_> = samples(worlds(2..5, 1..=3), 20_000).collect();
    let distinct = |measure: fn(&World) -> usize| worlds.iter().map(measure).collect::<HashSet<_>>().len();
    assert_eq!(distinct(|world| 10 * world.rows() + world.columns()), 9);
    assert_eq!(distinct(|world| world.rules().regrowth().into()), 255);
    assert_eq!(distinct(|world| world.rules().sheep_starvation().into()), 255);
    assert_eq!(distinct(|world| world.rules().wolf_starvation().into()), 255);
    assert!([0, u64::MAX].iter().all(|&turn| worlds.iter().any(|world| world.turn() == turn)));
}

#[test]
#[should_panic = "a world needs at least one row and one column"]
fn a_range_with_no_size_is_refused() {
    let _ = worlds(0..1, 5);
}

#[test]
#[should_panic = "there are no worlds of 40000 by 40000: the world is too large"]
fn a_range_past_the_limits_is_refused() {
    let _ = worlds(1..=40_000, 40_000);
}
