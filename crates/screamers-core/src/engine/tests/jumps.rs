//! Runs to a given turn through jumps, pens and cycles, and cancelling them.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::jump_worlds::{FREE, any_world, close_hunts, costs, slow_grass};
use super::model::Model;
use super::model_after;
use super::worlds::config;
use crate::engine::jump::{self, Costs, Run};
use crate::{Generator, Progress, Rules, World};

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
    #![proptest_config(config(600))]

    /// Sheep that only just escape a new trap, and wolves that starve in the pen, show for a turn or two at most.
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
fn a_jump_that_plays_a_crowded_column_can_be_cancelled_on_the_way() {
    // Both columns stay crowded, and a period is several laps.
    let rules = Rules::new(40, 255, 255).unwrap();
    let start = Generator::new(60, 2).sheep(0.7).wolves(0.0).rules(rules).generate().unwrap();
    let period = 60 * start.fate().period_laps.unwrap();
    let (_, _, reports) = run(&start, FAR, Costs::MEASURED, None);
    let settled = reports.iter().position(|report| report.settled_columns == 2).unwrap();
    // That leaves one turn less than a whole period to play.
    let turns = reports[settled].done + 1_000_000 * period - 1;
    let (_, _, reports) = run(&start, turns, Costs::MEASURED, None);
    let jump = &reports[settled..reports.len() - 1];
    assert!(jump.len() > 2, "{jump:?}");
    assert!(jump.windows(2).all(|pair| (1..=256).contains(&(pair[1].done - pair[0].done))));
    for (last, report) in (settled..).zip(jump) {
        let (world, done, _) = run(&start, turns, Costs::MEASURED, Some(last));
        assert_eq!(done, report.done);
        let mut ticked = start.clone();
        (0..done).for_each(|_| ticked.tick());
        assert!(world.planes == ticked.planes, "after {done} turns");
    }
}
