use screamers_core::{Reader, Rules};
use screamers_web::{Brush, Run, open_file};

use crate::{present, read};

#[test]
fn each_brush_changes_only_its_own_layer() {
    let run = Run::from(read("##")).painted(Brush::Sheep, &[0, 0, 0, 1]).unwrap();
    let row = |brush| {
        let snapshot = present(&run.painted(brush, &[0, 0]).unwrap()).snapshot();
        snapshot.lines().nth(7).unwrap().to_owned()
    };
    assert_eq!(row(Brush::Wolf), "WS ## 00 00");
    assert_eq!(row(Brush::Soil), "SS .# 30 00");
    assert_eq!(row(Brush::Carcass), "SS *# 00 00");
    assert_eq!(row(Brush::Nobody), ".S ## 00 00");
    assert_eq!(row(Brush::Bare), ".S .# 30 00");
}

#[test]
fn painting_that_changes_nothing_is_no_edit() {
    assert!(Run::from(read("S.")).painted(Brush::Sheep, &[0, 0, -1, 0, 0, 2, 1, 1]).is_none());
}

#[test]
fn an_edit_makes_the_present_the_start() {
    let mut run = Run::from(read("S.\n..\n.."));
    run.seek(4);
    let resized = run.resized(2, 3).unwrap();
    assert_eq!((resized.first_turn(), present(&resized).to_string().as_str()), (4, "##.\nS#.\n"));
    assert_eq!(run.painted(Brush::Wolf, &[0, 0]).unwrap().first_turn(), 4);
}

#[test]
fn an_edit_near_the_last_turn_starts_the_count_again() {
    for (turn, first) in [(u64::MAX, 0), (u64::MAX - 1000, 0), (10_u64.pow(19), 10_u64.pow(19))] {
        let mut world = read("S.");
        world.set_turn(turn);
        let run = Run::from(world);
        assert_eq!(run.painted(Brush::Wolf, &[0, 1]).unwrap().first_turn(), first);
        assert_eq!(run.resized(2, 2).unwrap().first_turn(), first);
    }
}

#[test]
fn new_durations_give_the_world_that_the_rule_flags_give() {
    let text = "S.#\n.W*";
    for (regrowth, sheep, wolves) in [(6, 5, 10), (1, 1, 1), (255, 200, 2)] {
        let reader = Reader::new().rules(Rules::new(regrowth, sheep, wolves).unwrap());
        let run = Run::from(read(text)).with_durations(regrowth, sheep, wolves).unwrap();
        assert_eq!(present(&run), reader.read(text.as_bytes()).unwrap().world);
    }
}

#[test]
fn durations_that_are_lowered_and_restored_give_the_same_world() {
    let mut run = Run::from(read("S..\n...\n..W"));
    run.seek(4);
    let painted = run.painted(Brush::Sheep, &[0, 1]).unwrap();
    let lowered = painted.with_durations(1, 1, 1).unwrap();
    assert_eq!(present(&lowered.with_durations(3, 5, 10).unwrap()), present(&painted));
}

#[test]
fn a_world_past_the_limits_is_refused_however_it_comes() {
    let run = Run::bare(1, 8192).unwrap();
    assert!(run.resized(512, 8192).is_ok());
    let file = open_file("wide.in", &".".repeat(8193));
    for error in [run.resized(2049, 2048).unwrap_err(), run.resized(usize::MAX, 2).unwrap_err(), file.unwrap_err()] {
        assert!(error.contains("too large for this page"), "{error}");
    }
}
