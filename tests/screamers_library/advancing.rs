//! Following and cancelling a long run.

use std::ops::ControlFlow;

use screamers_core::{Animal, FateError, Generator, Position, Progress, Rules, World};

const FAR: u64 = 1_000_000_000_000_000_007;

fn reports(mut world: World, turns: u64) -> Vec<Progress> {
    let mut reports = Vec::new();
    let done = world.advance_with(turns, |progress| {
        reports.push(progress);
        ControlFlow::Continue(())
    });
    assert_eq!((done, world.turn()), (turns, turns));
    reports
}

#[test]
fn an_observed_run_still_jumps_and_its_progress_only_grows() {
    let reports = reports(Generator::new(300, 1000).generate().unwrap(), FAR);
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    assert!(reports.is_sorted_by_key(|progress| progress.settled_columns));
    assert!(reports.iter().all(|progress| progress.total == FAR));
    assert_eq!(reports.last().map(|progress| (progress.done, progress.settled_columns)), Some((FAR, 1000)));
    assert!(reports.len() < 200, "{}", reports.len());
}

#[test]
fn a_run_that_is_cancelled_at_any_report_stands_at_one_whole_turn() {
    let many_periods = Generator::new(5, 300).sheep(0.5).wolves(0.02).rules(Rules::new(9, 40, 10).unwrap());
    for start in [many_periods.generate().unwrap(), Generator::new(300, 130).generate().unwrap(), "W.".parse().unwrap()]
    {
        for (last, report) in reports(start.clone(), FAR).into_iter().enumerate() {
            let mut world = start.clone();
            let mut calls = 0;
            let done = world.advance_with(FAR, |_| {
                calls += 1;
                if calls > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            assert_eq!(calls, last + 1);
            assert_eq!(done, report.done);
            let mut expected = start.clone();
            expected.advance(done);
            assert_eq!(world, expected);
        }
    }
}

#[test]
fn an_empty_or_extinct_world_ends_as_grass_and_carcasses() {
    let empty = World::new(500, 500, Rules::new(255, 5, 10).unwrap()).unwrap();
    for (mut world, carcass) in [(empty, 0), (Generator::new(500, 500).sheep(0.0).generate().unwrap(), 5000)] {
        assert_eq!(reports(world.clone(), u64::MAX).last().unwrap().settled_columns, 500);
        world.advance(u64::MAX);
        assert_eq!((world.census().grass, world.census().carcass), (250_000 - carcass, carcass));
    }
}

#[test]
fn no_turns_are_no_work() {
    assert_eq!(reports(Generator::new(40, 40).generate().unwrap(), 0), []);
}

#[test]
fn a_long_hunt_can_be_cancelled_while_the_wolf_lives() {
    let (mut world, death) = long_hunt(513, 511);
    let done = world.advance_with(FAR, |progress| match progress.done {
        ..1000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    assert!((1000..death).contains(&done), "{done}");
    assert_eq!(world.census().wolves, 1);
    assert_eq!(world.fate().last_wolf_death, Some(262_150));
}

#[test]
fn fate_counts_turns_as_the_world_does_and_leaves_it_alone() {
    let mut world: World = "S..\nW..\n...".parse().unwrap();
    for (turn, death) in [(0, 10), (100, 110), (u64::MAX - 3, u64::MAX)] {
        world.set_turn(turn);
        let before = world.clone();
        let fate = world.fate();
        assert_eq!((fate.last_wolf_death, fate.last_death, &world), (Some(death), Some(death), &before));
    }
    world.advance(10);
    assert_eq!((world.fate().last_wolf_death, world.fate().last_death), (None, None));
}

#[test]
fn the_period_is_the_least_for_all_columns_together() {
    let period = |grid: &str| grid.parse::<World>().unwrap().fate().period_laps;
    assert_eq!(["W", "S\nS", "S\nS\n.", "S\nS\nS", "SS\nSS\n.S"].map(period), [1, 2, 3, 4, 12].map(Some));
}

#[test]
fn the_search_for_a_fate_can_be_cancelled() {
    let world = Generator::new(300, 300).generate().unwrap();
    let mut calls = 0;
    let cancelled = world.fate_with(|_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((cancelled, calls), (Err(FateError::Cancelled), 1));
}

/// A wolf that meets a sheep every ten turns, on coprime sides, and the turn of its death.
fn long_hunt(rows: usize, columns: usize) -> (World, u64) {
    let mut world = World::new(rows, columns, Rules::CONTEST).unwrap();
    world.set_animal(Position::new(0, 0), Some(Animal::Wolf { hunger: 0 })).unwrap();
    let meals = (10..rows * columns).step_by(10);
    for turn in meals.clone() {
        let position = Position::new((rows - turn % rows) % rows, turn % columns);
        world.set_animal(position, Some(Animal::Sheep { hunger: 0 })).unwrap();
    }
    (world, meals.max().unwrap() as u64 + 10)
}
