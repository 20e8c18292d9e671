//! Asking who dies, where, when and why.

use std::ops::ControlFlow;

use screamers_core::{Cause, DeathOfError, EventKinds, FateError, Generator, Position, Progress, World};

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[test]
fn each_death_tells_its_turn_cause_place_and_start() {
    let world: World = "S..\n..W\n..S".parse().unwrap();
    let deaths = world.deaths();
    let told: Vec<_> = deaths.iter().map(|death| (death.turn, death.cause, death.position, death.start)).collect();
    let eaten = (1, Cause::SheepEaten, Position::new(1, 0), Position::new(0, 0));
    let starved = (11, Cause::WolfStarved, Position::new(1, 1), Position::new(1, 2));
    assert_eq!(told, [eaten, starved]);
    assert!(deaths.iter().all(|&death| world.death_of(death.start) == Some(death)));
}

#[test]
fn the_deaths_are_the_events_of_a_replay_by_name_and_in_order() {
    let mut world = Generator::new(60, 70).sheep(0.3).generate().unwrap();
    world.advance(2);
    let deaths: Vec<_> = world.deaths().iter().map(|death| (death.turn, death.cause.name(), death.position)).collect();
    let mut events = Vec::new();
    for turn in 3..1000 {
        world.tick_with_only(EventKinds::DEATHS, |event| events.push((turn, event.name(), event.position())));
    }
    assert_eq!(deaths, events);
    assert!(EventKinds::DEATHS.names().all(|name| deaths.iter().any(|death| death.1 == name)));
}

#[test]
fn turns_stop_at_the_largest_number_and_the_order_stays() {
    let mut world = Generator::new(30, 30).generate().unwrap();
    let mut expected = world.deaths();
    expected.iter_mut().for_each(|death| death.turn = death.turn.saturating_add(u64::MAX - 7));
    world.set_turn(u64::MAX - 7);
    assert_eq!(world.deaths(), expected);
}

#[test]
fn a_sheep_that_lives_for_ever_is_told_from_no_animal() {
    let world: World = "S..\n..W\n..S".parse().unwrap();
    let [immortal, free, outside] = [(2, 2), (0, 1), (3, 0)].map(|(row, column)| Position::new(row, column));
    assert_eq!([immortal, free, outside].map(|position| world.death_of(position)), [None; 3]);
    assert_eq!(world.death_of_with(immortal, go_on), Ok(None));
    assert_eq!(world.death_of_with(free, go_on), Err(DeathOfError::NoAnimal { position: free }));
    assert_eq!(
        world.death_of_with(outside, go_on),
        Err(DeathOfError::Outside { position: outside, rows: 3, columns: 3 })
    );
}

#[test]
fn the_search_for_deaths_can_be_cancelled() {
    let world = Generator::new(300, 300).generate().unwrap();
    assert_eq!(world.deaths_with(|_| ControlFlow::Break(())), Err(FateError::Cancelled));
    let last = world.deaths().pop().unwrap();
    assert_eq!(world.death_of_with(last.start, |_| ControlFlow::Break(())), Err(FateError::Cancelled.into()));
}

#[test]
fn the_search_for_one_death_ends_once_that_is_known() {
    let world = Generator::new(300, 300).generate().unwrap();
    let first = world.deaths()[0];
    let within_twenty_turns = |progress: Progress| match progress.done {
        ..=20 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    assert_eq!(world.death_of_with(first.start, within_twenty_turns), Ok(Some(first)));
    assert_eq!(world.fate_with(within_twenty_turns), Err(FateError::Cancelled));
}

#[test]
fn the_deaths_take_the_memory_of_the_fate_and_of_their_list() {
    let world = Generator::new(1000, 1000).generate().unwrap();
    let fate = allocation_counter::measure(|| assert!(world.fate().sheep > 0)).bytes_max;
    let mut deaths = Vec::new();
    let all = allocation_counter::measure(|| deaths = world.deaths()).bytes_max;
    assert!(all <= fate + size_of_val(&deaths[..]) as u64, "{all} bytes, and {fate} for the fate");
    let last = deaths.pop().unwrap();
    let one = allocation_counter::measure(|| assert_eq!(world.death_of(last.start), Some(last))).bytes_max;
    assert!(one < fate + size_of_val(&deaths[..]) as u64 / 10, "{one} bytes, and {fate} for the fate");
}
