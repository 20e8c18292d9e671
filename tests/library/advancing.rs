//! Following and cancelling a long run.

use std::ops::ControlFlow;

use screamers_core::{Generator, Progress, Rules, World};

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
            let (mut world, mut calls) = (start.clone(), 0);
            let done = world.advance_with(FAR, |_| {
                calls += 1;
                if calls > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            assert_eq!(calls, last + 1);
            assert!(done == report.done || (done == FAR && report.settled_columns == start.columns()));
            let mut expected = start.clone();
            expected.advance(done);
            assert_eq!(world, expected);
        }
    }
}

#[test]
fn an_empty_or_extinct_world_jumps_at_once() {
    assert_eq!(reports(World::new(500, 500, Rules::new(255, 5, 10).unwrap()).unwrap(), u64::MAX).len(), 1);
    assert_eq!(reports(Generator::new(500, 500).sheep(0.0).generate().unwrap(), u64::MAX).len(), 2);
}

#[test]
fn a_short_run_seeks_no_cycles_and_no_turns_are_no_work() {
    let world = Generator::new(40, 40).wolves(0.0).generate().unwrap();
    assert!(reports(world.clone(), 160).iter().all(|progress| progress.settled_columns == 0));
    assert_eq!(reports(world, 0), []);
}

#[test]
fn a_jump_that_has_laps_left_over_goes_on_reporting() {
    let reports_once_settled = |laps: u64| {
        let reports = reports("S\nS\nS".parse().unwrap(), 3 * laps);
        reports.iter().filter(|progress| progress.settled_columns == 1).count()
    };
    let counts = [1000, 1001, 1002, 1003].map(reports_once_settled);
    assert!(counts.iter().max() > counts.iter().min(), "{counts:?}");
}
