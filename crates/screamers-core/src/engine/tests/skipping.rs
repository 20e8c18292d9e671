//! Coasting, pens, cycles and fate. Costs are drawn at random, so that small worlds take every path and every switch.

use std::collections::HashMap;
use std::ops::ControlFlow;

use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::model::Model;
use super::model_after;
use super::worlds::{config, edge_worlds, worlds};
use crate::engine::coast::Costs;
use crate::engine::coast::advance;
use crate::engine::coast::fate;
use crate::{Animal, Event, Fate, Generator, Position, Progress, Rules, Tile, World};

fn costs() -> impl Strategy<Value = Costs> {
    let among = |values: &[u64]| prop::sample::select(values.to_vec());
    (among(&[0, 0, 0, 1, 16]), among(&[0, 1, 5, 48]), among(&[0, 64]), among(&[0, 0, 20, 128])).prop_map(
        |(wolf_step, coast_turns, least_coast, patience)| Costs { wolf_step, coast_turns, least_coast, patience },
    )
}

/// Worlds in which wolves live long enough to make traps, among old carcasses and beside some full columns.
fn hunts(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let among = |values: &[u32]| prop::sample::select(values.to_vec());
    let rules = (1..=4u8, prop_oneof![3 => 1..=5u8, 1 => 6..=12u8], prop_oneof![1..=15u8, 16..=90u8]);
    let percents = (among(&[3, 10, 20, 50]), among(&[0, 1, 3, 10]), among(&[0, 0, 5, 20, 50]), among(&[0, 0, 10, 40]));
    (size, rules, percents, any::<u64>()).prop_map(|((rows, columns), rules, (sheep, wolves, carcass, full), seed)| {
        let mut random = Pcg32::new(seed, 0);
        let mut chance = |percent| random.next_u32() % 100 < percent;
        let mut world = World::new(rows, columns, Rules::new(rules.0, rules.1, rules.2).unwrap()).unwrap();
        for column in 0..columns {
            let is_full = chance(full);
            for position in (0..rows).map(|row| Position { row, column }) {
                let wolf = (!is_full && chance(wolves)).then_some(Animal::Wolf { hunger: 0 });
                world
                    .set_animal(position, wolf.or((is_full || chance(sheep)).then_some(Animal::Sheep { hunger: 0 })))
                    .unwrap();
                if !is_full && chance(carcass) {
                    world.set_tile(position, Tile::Carcass).unwrap();
                }
            }
        }
        world
    })
}

/// Many wolves of every hunger, among well-spaced sheep on ground that is nearly all traps, and one full column.
fn close_hunts() -> impl Strategy<Value = World> {
    (3..=8usize, 4..=9usize, 2..=6u8, 20..60u32, any::<u64>()).prop_map(
        |(pairs, columns, starvation, carcass, seed)| {
            let mut random = Pcg32::new(seed, 0);
            // Some wolves come round to the full column just as they would starve.
            let wolf_life = if seed % 3 == 0 { columns as u8 } else { 30 };
            let mut world = World::new(2 * pairs, columns, Rules::new(1, starvation, wolf_life).unwrap()).unwrap();
            for (row, column) in (0..2 * pairs).flat_map(|row| (0..columns).map(move |column| (row, column))) {
                let [ground, animal, hunger] = [(); 3].map(|()| random.next_u32() % 100);
                let is_sheep = column == 0 || row % 2 == 0 && animal < 70;
                let wolf = (animal >= 92).then_some(Animal::Wolf { hunger: hunger as u8 % wolf_life.min(25) });
                let position = Position { row, column };
                world.set_animal(position, if is_sheep { Some(Animal::Sheep { hunger: 0 }) } else { wolf }).unwrap();
                if column > 0 && ground < carcass {
                    world.set_tile(position, Tile::Carcass).unwrap();
                }
            }
            world
        },
    )
}

fn any_world() -> impl Strategy<Value = World> {
    let sizes = prop_oneof![8 => (1..=40usize, 1..=14usize), 1 => (2..=14usize, 60..=300usize)];
    prop_oneof![4 => hunts(sizes), 1 => edge_worlds()]
}

/// The world after a run that is cancelled at its report number `last`, the turns done, and the reports.
fn run(start: &World, turns: u64, costs: Costs, last: usize) -> (World, u64, Vec<Progress>) {
    let (mut world, mut reports) = (start.clone(), Vec::new());
    let done = advance::advance(&mut world.planes, turns, costs, &mut |progress| {
        reports.push(progress);
        if reports.len() > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    (world, done.unwrap(), reports)
}

/// Plays the model until a state comes again.
fn plain_fate(start: &World) -> Fate {
    let (mut model, mut seen) = (Model::of(start), HashMap::new());
    let (mut last_wolf_death, mut last_death) = (None, None);
    let mut turn = 0;
    let period = loop {
        if let Some(earlier) = seen.insert(model.clone(), turn) {
            break turn - earlier;
        }
        for _ in 0..start.rows() {
            turn += 1;
            model.tick(|event| match event {
                Event::WolfStarved { .. } => (last_wolf_death, last_death) = (Some(turn), Some(turn)),
                Event::SheepEaten { .. } | Event::SheepStarved { .. } => last_death = Some(turn),
                _ => {}
            });
        }
    };
    Fate {
        last_wolf_death,
        last_death,
        sheep: model.tiles.iter().filter(|(_, animal)| animal.is_some()).count(),
        carcass: model.tiles.iter().filter(|(tile, _)| *tile == Tile::Carcass).count(),
        period_laps: Some(period / start.rows() as u64),
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_run_ends_in_the_models_state(
        start in any_world(),
        turns in prop_oneof![3 => 0..60u64, 3 => 0..400u64, 1 => any::<u64>()],
        costs in costs(),
    ) {
        let (world, done, _) = run(&start, turns, costs, usize::MAX);
        prop_assert_eq!(done, turns);
        let expected = model_after(&start, turns);
        prop_assert!(Model::of(&world) == expected, "{world:?}");
        prop_assert_eq!(world.census().wolves > 0, world.planes.has_wolves());
    }
}

proptest! {
    #![proptest_config(config(300))]

    /// Sheep that only just escape a new trap, and wolves that starve in the pen, show for a turn or two at most.
    #[test]
    fn a_coast_lands_right_in_every_turn_of_a_close_hunt(start in close_hunts()) {
        let costs = Costs { wolf_step: 0, coast_turns: 0, least_coast: 0, patience: 0 };
        let mut model = Model::of(&start);
        for turns in 1..=40 {
            model.tick(|_| {});
            let (world, ..) = run(&start, turns, costs, usize::MAX);
            prop_assert!(Model::of(&world) == model, "after {turns} turns: {world:?}");
        }
    }

    #[test]
    fn progress_never_falls_and_a_cancelled_run_stands_where_it_said(start in any_world(), costs in costs()) {
        const FAR: u64 = u64::MAX - 12;
        let (end, _, reports) = run(&start, FAR, costs, usize::MAX);
        prop_assert!(reports.is_sorted_by_key(|progress| progress.done));
        prop_assert!(reports.is_sorted_by_key(|progress| progress.settled_columns));
        prop_assert_eq!(reports.last(), Some(&Progress { done: FAR, total: FAR, settled_columns: start.columns() }));

        let mut ticked = start.clone();
        for (last, report) in reports.iter().enumerate().step_by(reports.len() / 24 + 1) {
            let (mut world, done, told) = run(&start, FAR, costs, last);
            prop_assert_eq!(told.len(), last + 1);
            if done == FAR {
                prop_assert_eq!((report.settled_columns, &world), (start.columns(), &end));
                continue;
            }
            prop_assert_eq!(done, report.done);
            (ticked.turn()..done).for_each(|_| ticked.tick());
            world.set_turn(done);
            prop_assert_eq!(&world, &ticked);
            prop_assert!(report.settled_columns == 0 || world.census().wolves == 0);
        }
    }
}

proptest! {
    #![proptest_config(config(700))]

    #[test]
    fn fate_is_what_a_search_for_the_first_repeated_state_finds(
        start in prop_oneof![
            12 => hunts((1..=30usize, 1..=12usize)),
            1 => hunts((2..=9usize, 60..=140usize)),
            4 => worlds(1..=12, 1..=2),
        ],
        costs in costs(),
    ) {
        let found = fate::fate(start.clone().planes, 0, costs, &mut |_| ControlFlow::Continue(()));
        prop_assert_eq!(found, Ok(plain_fate(&start)));
        prop_assert_eq!(found, Ok(start.fate()));
    }
}

#[test]
fn a_world_without_animals_grows_its_grass_no_sooner_than_it_should() {
    let start = World::new(2, 3, Rules::CONTEST).unwrap();
    for turns in 0..6 {
        let mut world = start.clone();
        world.advance(turns);
        assert_eq!((world.turn(), Model::of(&world)), (turns, model_after(&start, turns)));
    }
}

#[test]
fn a_tall_full_column_repeats_as_soon_as_its_grass_does() {
    for (rows, laps) in [(300, 1), (301, 4), (302, 2), (1003, 4)] {
        let column = Generator::new(rows, 1).sheep(1.0).wolves(0.0).generate().unwrap();
        assert_eq!(column.fate().period_laps, Some(laps), "{rows} rows");
    }
}

#[test]
fn deaths_are_seen_in_every_band_and_on_every_thread() {
    // In the first the sheep starve in the kernel's blocks, and in the second the wolves do.
    for (sheep, wolves) in [(0.6, 0.0), (0.02, 0.3), (0.3, 0.01)] {
        let start = Generator::new(700, 300).sheep(sheep).wolves(wolves).generate().unwrap();
        let (mut world, mut last_wolf_death, mut last_death) = (start.clone(), None, None);
        for turn in 1..=1500 {
            let before = world.census();
            world.tick();
            let after = world.census();
            last_wolf_death = (after.wolves < before.wolves).then_some(turn).or(last_wolf_death);
            last_death = (after.wolves + after.sheep < before.wolves + before.sheep).then_some(turn).or(last_death);
        }
        let (sheep, carcass) = (world.census().sheep, world.census().carcass);
        for threads in [1, 3] {
            let fate = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| start.fate());
            assert_eq!(fate, Fate { last_wolf_death, last_death, sheep, carcass, period_laps: Some(1) });
        }
    }
}
