//! `screamers gen`

use screamers_core::{Generator, Problem};

use crate::support::Folder;

fn generated(arguments: &str) -> Problem {
    Folder::with("").run(&format!("gen --seed 5{arguments}")).parse().unwrap()
}

#[test]
fn it_prints_the_librarys_world_for_the_seed() {
    assert_eq!(generated(""), Problem { turns: 100, world: Generator::new(20, 20).seed(5).generate().unwrap() });
    let world = Generator::new(3, 70).sheep(0.2).wolves(0.07).seed(5).generate().unwrap();
    assert_eq!(generated(" --rows 3 --columns 70 --sheep 0.2 --wolves 7% --turns 9"), Problem { turns: 9, world });
}

#[test]
fn starting_grass_is_printed_and_read_back() {
    let folder = Folder::with("");
    folder.run("gen --seed 5 --grass 25% -o world.in");
    let world = Generator::new(20, 20).grass(0.25).seed(5).generate().unwrap();
    assert_eq!(folder.run_with_notes("world.in --turns 0").0, world.to_string());
}

#[test]
fn a_default_share_gives_way_to_a_given_one() {
    assert_eq!(generated(" --sheep 100%").world.census().sheep, 400);
    assert_eq!(generated(" --wolves 0.9").world.census().sheep, 40);
}

#[test]
fn a_picked_seed_is_named_and_repeats_the_world() {
    let folder = Folder::with("");
    let (problem, note) = folder.run_with_notes("gen");
    let seed = note.trim_end().strip_prefix("note: using ").unwrap();
    assert_eq!(folder.run(&format!("gen {seed}")), problem);
}

#[test]
fn impossible_requests_are_refused() {
    for (arguments, cause) in [
        ("--sheep 20", "did you mean 20%?"),
        ("--wolves -0.1", "a share is from 0 to 1"),
        ("--sheep 60% --wolves 0.5", "add up to at most 1"),
        ("--grass 50", "did you mean 50%?"),
        ("--rows 0", "at least one row"),
        ("--rows 40000 --columns 40000", "too large"),
    ] {
        Folder::with("").assert_refused(&format!("gen -o out {arguments}"), cause);
    }
}
