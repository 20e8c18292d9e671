//! Runs to a given turn through every part of a jump, and cancelling them.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::jump_worlds::{FREE, any_world, close_hunts, costs, crowds, slow_grass};
use super::model::Model;
use super::model_after;
use super::worlds::config;
use crate::engine::jump::{self, ColumnSet, Costs, Run, crowded};
use crate::{Generator, Position, Progress, Rules, World};

const FAR: u64 = u64::MAX - 12;

/// The world after a run that is cancelled at its report number `last`, the turns done, and the reports.
fn run(start: &World, turns: u64, costs: Costs, last: Option<usize>) -> (World, u64, Vec<Progress>) {
    let mut world = start.clone();
    let mut reports = Vec::new();
    let mut observe = |progress| {
        let is_last = last == Some(reports.len());
        reports.push(progress);
        if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut run = Run::new(turns, &mut observe);
    jump::advance(&mut world.planes, &mut run, costs).unwrap();
    let done = run.done();
    (world, done, reports)
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_run_ends_in_the_models_state(
        start in any_world(),
        turns in prop_oneof![3 => 0..60u64, 3 => 0..400u64, 1 => any::<u64>()],
        costs in costs(),
    ) {
        let (world, done, _) = run(&start, turns, costs, None);
        prop_assert_eq!(done, turns);
        let expected = model_after(&start, turns);
        prop_assert!(Model::of(&world) == expected, "{world:?}");
        prop_assert_eq!(world.census().wolves > 0, world.planes.has_wolves());
    }
}

proptest! {
    #![proptest_config(config(2000))]

    /// A jump plays some turns before it walks any laps. This test leaves those out, so that the laps start from any
    /// state.
    #[test]
    fn laps_from_any_state_end_in_the_models_state(
        start in crowds(),
        turns in prop_oneof![2 => 1..30u64, 2 => 1..600u64, 1 => 1..=u64::MAX],
    ) {
        let mut world = start.clone();
        let all = ColumnSet::none(world.columns()).others();
        crowded::advance(&mut world.planes, &all, &mut Run::new(turns, &mut |_| ControlFlow::Continue(()))).unwrap();
        prop_assert!(Model::of(&world) == model_after(&start, turns), "{world:?}");
    }
}

proptest! {
    #![proptest_config(config(600))]

    /// Sheep that only just escape a new trap, the trails of those that have just died, and wolves that starve in the
    /// pen show for a turn or two at most.
    #[test]
    fn a_jump_lands_right_in_every_turn_of_a_close_hunt(start in prop_oneof![close_hunts(), slow_grass()]) {
        let mut model = Model::of(&start);
        for turns in 1..=60 {
            model.tick(|_| {});
            let (world, ..) = run(&start, turns, FREE, None);
            prop_assert!(Model::of(&world) == model, "after {turns} turns: {world:?}");
        }
    }

    #[test]
    fn progress_never_falls_and_a_cancelled_run_stands_where_it_said(start in any_world(), costs in costs()) {
        let (end, _, reports) = run(&start, FAR, costs, None);
        prop_assert!(reports.is_sorted_by_key(|progress| progress.done));
        prop_assert!(reports.is_sorted_by_key(|progress| progress.settled_columns));
        prop_assert_eq!(reports.last(), Some(&Progress { done: FAR, total: FAR, settled_columns: start.columns() }));

        let mut ticked = start.clone();
        for (last, report) in reports.iter().enumerate().step_by(reports.len() / 24 + 1) {
            let (mut world, done, told) = run(&start, FAR, costs, Some(last));
            prop_assert_eq!((told.len(), done), (last + 1, report.done));
            if done == FAR {
                prop_assert_eq!(&world, &end);
                continue;
            }
            (ticked.turn()..done).for_each(|_| ticked.tick());
            world.set_turn(done);
            prop_assert_eq!(&world, &ticked);
            prop_assert!(report.settled_columns == 0 || world.census().wolves == 0);
        }
    }
}

proptest! {
    #![proptest_config(config(80))]

    /// Tries every turn of the first two laps, in which rows are still being read, and of two distant laps.
    #[test]
    fn crowded_columns_land_right_in_every_turn(start in crowds(), far in any::<u64>()) {
        let (rules, rows) = (start.rules(), start.rows() as u64);
        // A jump starts by playing this many turns.
        let played = u64::from(rules.regrowth()) + u64::from(rules.sheep_starvation());
        for first in [played, far / 2] {
            let mut model = model_after(&start, first);
            for turns in first + 1..=first + 2 * rows + 2 {
                model.tick(|_| {});
                let (world, ..) = run(&start, turns, FREE, None);
                prop_assert!(Model::of(&world) == model, "after {turns} turns: {world:?}");
            }
        }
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
fn a_single_crowded_column_can_be_cancelled_between_its_laps() {
    // One gap in a full column takes hundreds of laps to settle under the longest durations.
    let rules = Rules::new(254, 255, 255).unwrap();
    let mut start = Generator::new(10_000, 1).sheep(1.0).wolves(0.0).rules(rules).generate().unwrap();
    start.set_animal(Position::new(0, 0), None).unwrap();
    let (_, _, reports) = run(&start, FAR, Costs::MEASURED, None);
    let turn = reports[reports.len() - 2].done;
    let in_laps: Vec<_> = (0..).zip(&reports).filter(|(_, report)| report.done == turn).collect();
    assert!(in_laps.iter().filter(|(_, report)| report.settled_columns == 0).count() > 4, "{reports:?}");
    let expected = model_after(&start, turn);
    for (last, _) in in_laps {
        let (world, done, _) = run(&start, FAR, Costs::MEASURED, Some(last));
        assert_eq!(done, turn);
        assert!(Model::of(&world) == expected, "cancelled at report {last}");
    }
}

#[test]
fn threads_that_share_crowded_columns_reach_the_state_that_ticks_do() {
    let start = Generator::new(700, 200).sheep(0.99).wolves(0.0).rules(Rules::new(9, 30, 10).unwrap());
    let start = start.generate().unwrap();
    let mut ticked = start.clone();
    (0..20_000).for_each(|_| ticked.tick());
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (world, ..) = pool.install(|| run(&start, 20_000, FREE, None));
        assert!(world.planes == ticked.planes, "on {threads} threads");
    }
}
