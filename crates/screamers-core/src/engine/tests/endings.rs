//! `fate`, `deaths` and `death_of` on every path, beside the plain model.

use std::collections::HashMap;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::jump_worlds::{FREE, close_hunts, costs, crowds, hunts, patterns, slow_grass};
use super::model::Model;
use super::worlds::{config, worlds};
use crate::engine::jump::{self, Costs};
use crate::engine::simd::cpu::Level;
use crate::{Animal, Cause, Death, Event, Fate, Generator, Position, Progress, Rules, Tile, World};

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Plays the model until a state comes again.
fn plain_ending(start: &World) -> (Fate, Vec<Death>) {
    let (rows, columns) = (start.rows(), start.columns());
    let mut model = Model::of(start);
    // These rotate with the animals, and so give the row or column on which each animal started.
    let mut sheep_rows: Vec<_> = (0..rows).collect();
    let mut wolf_columns: Vec<_> = (0..columns).collect();
    let mut deaths = Vec::new();
    let mut seen = HashMap::new();
    let mut turn = start.turn();
    let period_laps = (0..).find_map(|lap| {
        if let Some(earlier) = seen.insert(model.clone(), lap) {
            return Some(lap - earlier);
        }
        for _ in 0..rows {
            turn = turn.saturating_add(1);
            sheep_rows.rotate_right(1);
            wolf_columns.rotate_right(1);
            model.tick(|event| {
                let position = event.position();
                let sheep_start = Position { row: sheep_rows[position.row], ..position };
                let wolf_start = Position { column: wolf_columns[position.column], ..position };
                let (cause, start) = match event {
                    Event::SheepEaten { .. } => (Cause::SheepEaten, sheep_start),
                    Event::SheepStarved { .. } => (Cause::SheepStarved, sheep_start),
                    Event::WolfStarved { .. } => (Cause::WolfStarved, wolf_start),
                    _ => return,
                };
                deaths.push(Death { turn, cause, position, start });
            });
        }
        None
    });
    let fate = Fate {
        last_wolf_death: deaths.iter().rfind(|death| death.cause == Cause::WolfStarved).map(|death| death.turn),
        last_death: deaths.last().map(|death| death.turn),
        sheep: model.tiles.iter().filter(|(_, animal)| animal.is_some()).count(),
        carcass: model.tiles.iter().filter(|(tile, _)| *tile == Tile::Carcass).count(),
        period_laps,
    };
    (fate, deaths)
}

/// Checks the fate, the deaths, and the deaths of about `samples` single animals and of the last to die.
fn check(world: &World, costs: Costs, samples: usize, (fate, deaths): &(Fate, Vec<Death>)) {
    let planes = &world.planes;
    let now = world.turn();
    assert_eq!(jump::fate(planes, now, costs, &mut go_on).as_ref(), Ok(fate));
    let found = jump::deaths(planes, now, costs, &mut go_on).unwrap();
    assert_eq!(found.iter().zip(deaths).find(|(found, expected)| found != expected), None);
    assert_eq!(found.len(), deaths.len());

    let animals: Vec<_> = world.animals().map(|(position, _)| position).collect();
    let last = deaths.last().map(|death| death.start);
    for start in animals.iter().copied().step_by(animals.len() / samples + 1).chain(last) {
        let expected = deaths.iter().copied().find(|death| death.start == start);
        assert_eq!(jump::death_of(planes, now, start, costs, &mut go_on), Ok(expected));
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn every_ending_is_the_models(
        mut world in prop_oneof![
            12 => hunts((1..=30usize, 1..=12usize)),
            1 => hunts((2..=9usize, prop_oneof![60..=140usize, 250..=270usize])),
            4 => worlds(1..=12, 1..=2),
            3 => close_hunts(),
            2 => slow_grass(),
            2 => patterns(),
            6 => crowds(),
        ],
        played in prop_oneof![Just(0), 0..20u64],
        turn in prop_oneof![0..100u64, any::<u64>(), u64::MAX - 30..],
        costs in costs(),
    ) {
        (0..played).for_each(|_| world.tick());
        world.set_turn(turn);
        let expected = plain_ending(&world);
        check(&world, costs, 12, &expected);
        check(&world, Costs::MEASURED, 1, &expected);
    }
}

#[test]
fn deaths_are_seen_in_every_band_and_on_every_thread() {
    let large = |rows, columns, sheep, wolves| Generator::new(rows, columns).sheep(sheep).wolves(wolves);
    // Sheep and wolves that starve in the kernel's blocks, in wide rows and narrow ones, and enough crowded columns for
    // threads to share.
    let generators = [large(130, 1030, 0.6, 0.0), large(130, 1030, 0.02, 0.3), large(1050, 125, 0.3, 0.02)];
    for generator in generators.into_iter().chain([large(70, 2100, 0.95, 0.0)]) {
        let mut world = generator.generate().unwrap();
        let expected = plain_ending(&world);
        for (threads, level) in [(1, Level::best()), (3, Level::best()), (2, Level(None))] {
            world.planes.layout.level = level;
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| [Costs::MEASURED, FREE].map(|costs| check(&world, costs, 3, &expected)));
        }
    }
}

#[test]
fn a_wolf_that_was_edited_away_does_not_die() {
    let mut world: World = "SW\nS.".parse().unwrap();
    world.set_animal(Position::new(0, 1), None).unwrap();
    [Costs::MEASURED, FREE].into_iter().for_each(|costs| check(&world, costs, 2, &plain_ending(&world)));
}

#[test]
fn a_tall_full_column_repeats_as_soon_as_its_grass_does() {
    for (rows, laps) in [(300, 1), (301, 4), (302, 2), (1003, 4)] {
        let column = Generator::new(rows, 1).sheep(1.0).wolves(0.0).generate().unwrap();
        assert_eq!(column.fate().period_laps, Some(laps), "{rows} rows");
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// A column that repeats a pattern behaves like the pattern alone, in a world just that high.
    #[test]
    fn a_column_that_repeats_a_pattern_ends_as_the_pattern_alone_does(
        pattern in prop::collection::vec(any::<bool>(), 1..=16),
        rules in (1..=20u8, 1..=40u8),
    ) {
        let repeats = 20_000 / pattern.len();
        let draw = |repeats| {
            let mut world = World::new(repeats * pattern.len(), 1, Rules::new(rules.0, rules.1, 10).unwrap()).unwrap();
            for row in (0..world.rows()).filter(|row| pattern[row % pattern.len()]) {
                world.set_animal(Position::new(row, 0), Some(Animal::SHEEP)).unwrap();
            }
            world
        };
        let (alone, _) = plain_ending(&draw(1));
        let tall = draw(repeats).fate();
        let laps = (1u64..).find(|laps| (laps * repeats as u64).is_multiple_of(alone.period_laps.unwrap()));
        let scaled = Fate { sheep: alone.sheep * repeats, carcass: alone.carcass * repeats, period_laps: laps, ..alone };
        prop_assert_eq!(tall, scaled);
    }
}
