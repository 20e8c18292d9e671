use screamers_core::{Generator, World};
use screamers_web::{Run, leap};

use crate::present;

fn go_to(run: &mut Run, turn: u64) {
    if !run.seek(turn).unwrap() {
        run.land(&leap(&run.springboard(turn), turn).unwrap()).unwrap();
        assert!(run.seek(turn).unwrap());
    }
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
        let (census, first) = (run.census(), run.census_from());
        let turns = census.as_chunks::<4>().0;
        assert!(turn - first < turns.len() as u64 && turns.len() <= 241, "{turn}");
        for index in [0, turn - first, turns.len() as u64 - 1] {
            let expected = after(&start, first + index).census();
            assert_eq!(turns[index as usize], [expected.sheep, expected.wolves, expected.grass, expected.carcass]);
        }
    }
}

#[test]
fn a_turn_that_is_out_of_reach_leaves_the_world_as_it_was() {
    let mut run = Run::bare(1024, 1024).unwrap();
    assert_eq!((run.seek(run.reach() + 1), run.turn()), (Ok(false), 0));
    assert_eq!((run.seek(run.reach()), run.turn()), (Ok(true), 128));
}

#[test]
fn there_is_no_turn_before_the_start() {
    let mut run = Run::from(after(&crate::read("S.\n.."), 7));
    assert_eq!(run.seek(6).unwrap_err(), "this world starts at turn 7, where it was edited or saved");
}
