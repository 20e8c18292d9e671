use screamers_core::{Generator, World};
use screamers_web::{Run, Series, jump};

use crate::present;

fn go_to(run: &mut Run, turn: u64) {
    if !run.can_reach(turn) {
        let checkpoint = turn - run.reach();
        run.set_checkpoint(&jump(&run.latest_snapshot(checkpoint), checkpoint).unwrap()).unwrap();
    }
    run.seek(turn);
}

fn after(start: &World, turns: u64) -> World {
    let mut world = start.clone();
    world.advance(turns);
    world
}

#[test]
fn any_order_of_turns_gives_their_worlds_and_a_true_census() {
    let start = Generator::new(13, 17).sheep(0.3).seed(2).generate().unwrap();
    let mut run = Run::from(start.clone());
    let far = 1_000_000_000_000_000_000;
    for turn in [1, 2, 1, 0, 240, 241, 700, 699, 461, 460, 5, far, far - 1, u64::MAX, u64::MAX - 1, u64::MAX, 0] {
        go_to(&mut run, turn);
        assert_eq!(present(&run), after(&start, turn));
        let first = run.counts_from();
        let charts = [Series::Sheep, Series::Wolves, Series::Grass, Series::Carcass].map(|series| run.counts(series));
        let length = charts[0].len() as u64;
        assert!(turn - first < length && length <= 241, "{turn}");
        for index in [0, turn - first, length - 1] {
            let expected = after(&start, first + index).census();
            let charted = charts.each_ref().map(|counts| counts[index as usize]);
            assert_eq!(charted, [expected.sheep, expected.wolves, expected.grass, expected.carcass]);
        }
    }
}

#[test]
fn a_turn_that_is_out_of_reach_leaves_the_world_as_it_was() {
    let mut run = Run::bare(1024, 1024).unwrap();
    run.seek(run.reach() + 1);
    assert_eq!(run.turn(), 0);
    run.seek(run.reach());
    assert_eq!(run.turn(), 128);
}

#[test]
fn there_is_no_turn_before_the_start() {
    assert!(!Run::from(after(&crate::read("S.\n.."), 7)).can_reach(6));
}
