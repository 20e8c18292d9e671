use screamers_web::{Run, animal_death, carcass_origin};

use crate::read;

fn happened(grid: &str, turn: u64, (row, column): (usize, usize)) -> String {
    let mut run = Run::from(read(grid));
    run.seek(turn);
    run.inspect(row, column).unwrap().happened
}

#[test]
fn every_kind_of_turn_is_told() {
    let (sheep, wolf) = ("S\n.\n.", "W..");
    for (told, expected) in [
        (happened(sheep, 0, (0, 0)), "Nothing has happened yet, as the world starts here."),
        (happened(sheep, 1, (0, 0)), "A sheep left for the south."),
        (happened(sheep, 1, (2, 0)), "Nobody came or left in this turn."),
        (happened(sheep, 3, (0, 0)), "A sheep came from the north and found no grass. Only then did grass grow."),
        (happened(sheep, 3, (1, 0)), "Grass grew."),
        (happened(sheep, 4, (1, 0)), "A sheep came from the north and ate the grass."),
        (happened("S\n*\n*\n*\n*\n*", 5, (5, 0)), "A sheep came from the north, found no grass, and starved."),
        (happened("WW.", 1, (0, 1)), "A wolf left for the east. A wolf came from the west and found no sheep."),
        (
            happened(wolf, 10, (0, 1)),
            "A wolf came from the west, found no sheep, and starved. The carcass stays for good.",
        ),
        (
            happened("S.\n.W", 1, (1, 0)),
            "A wolf from the west met a sheep from the north, and ate it. The carcass stays for good.",
        ),
    ] {
        assert_eq!(told, expected);
    }
}

#[test]
fn a_story_has_the_hidden_counters() {
    let mut run = Run::from(read("W.."));
    run.seek(2);
    let report = run.inspect(0, 2).unwrap();
    assert_eq!(
        (&report.name[..], report.hunger, report.starvation, report.timer),
        ("Wolf on soil", Some(2), Some(10), Some(1))
    );
    assert_eq!(run.inspect(1, 0), None);
}

#[test]
fn every_end_of_an_animal_is_told() {
    for (grid, text, turn) in [
        ("S.\n.W", "This sheep will be eaten in turn 1, at row 1, column 0.", Some(1)),
        ("S\n*\n*\n*\n*\n*", "This sheep will starve in turn 5, at row 5, column 0.", Some(5)),
        ("W..", "This wolf will starve in turn 10, at row 0, column 1.", Some(10)),
        ("S\n.\n.", "This sheep will never die.", None),
    ] {
        let report = animal_death(read(grid).snapshot().as_bytes(), 0, 0).unwrap();
        assert_eq!((&report.text[..], report.turn), (text, turn));
    }
}

#[test]
fn a_carcass_tells_only_of_deaths_up_to_the_present_turn() {
    let start = read("W*.").snapshot();
    let told = |turn| carcass_origin(start.as_bytes(), 0, 1, turn).unwrap().text;
    assert_eq!(told(9), "This carcass was here from the start.");
    assert_eq!(
        told(10),
        "This carcass was here from the start. A wolf starved here in turn 10. No death has followed."
    );
}
