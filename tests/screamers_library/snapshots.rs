//! The snapshot format. The fixtures stay for good: every release must open them.

use screamers_core::{Animal, Note, Position, ReadErrorKind, Reader, Rules, Tile, World};

const VERSION_1: &str = include_str!("../data/snapshots/version-1.snap");
const LONG_DURATIONS: &str = include_str!("../data/snapshots/version-1-long-durations.snap");

fn build(columns: usize, rules: Rules, turn: u64, tiles: &[(Tile, Option<Animal>)]) -> World {
    let mut world = World::new(tiles.len() / columns, columns, rules).unwrap();
    world.set_turn(turn);
    for (index, &(tile, animal)) in tiles.iter().enumerate() {
        let position = Position { row: index / columns, column: index % columns };
        world.set_tile(position, tile).unwrap();
        world.set_animal(position, animal).unwrap();
    }
    world
}

#[test]
fn version_1_opens_whole_and_is_what_is_written() {
    let soil = |grass_in| Tile::Soil { grass_in };
    let (sheep, wolf) = (|hunger| Some(Animal::Sheep { hunger }), |hunger| Some(Animal::Wolf { hunger }));
    let short = [
        (Tile::Grass, sheep(4)),
        (soil(2), None),
        (Tile::Carcass, wolf(14)),
        (soil(1), None),
        (Tile::Grass, None),
        (soil(3), sheep(0)),
    ];
    let long = [(soil(200), sheep(15)), (Tile::Carcass, wolf(254)), (Tile::Grass, None)];
    for (text, world) in [
        (VERSION_1, build(3, Rules::new(3, 5, 15).unwrap(), 7, &short)),
        (LONG_DURATIONS, build(3, Rules::new(200, 16, 255).unwrap(), u64::MAX, &long)),
    ] {
        let reading = Reader::new().read(text.as_bytes()).unwrap();
        assert_eq!((&reading.world, reading.turns, reading.is_snapshot, reading.notes), (&world, None, true, vec![]));
        assert_eq!(world.snapshot(), text);
    }
}

#[test]
fn a_snapshot_survives_an_editor() {
    let edited = format!("\u{FEFF}My game\n{}\n", VERSION_1.replace('\n', " \r\n\r\n  "));
    let reading = Reader::new().read(edited.as_bytes()).unwrap();
    assert_eq!((reading.world, reading.notes.len()), (VERSION_1.parse().unwrap(), 1));
}

#[test]
fn a_snapshot_may_be_trimmed_indented_or_fenced() {
    let expected = Reader::new().read(VERSION_1.as_bytes()).unwrap();
    let trimmed = VERSION_1.trim();
    for text in [
        trimmed.to_owned(),
        format!("\u{FEFF}{trimmed}"),
        format!("\n{VERSION_1}").replace('\n', "\n        "),
        trimmed.replace('\n', "\n\t"),
        format!("```\n{VERSION_1}```"),
        format!("```text\n{VERSION_1}\n```\n\nWhy does the wolf die?\n"),
        format!("~~~\n{VERSION_1}~~~\n").replace('\n', "\r\n   "),
        format!("```{trimmed}```"),
    ] {
        assert_eq!(Reader::new().read(text.as_bytes()).as_ref(), Ok(&expected), "{text}");
        assert_eq!(text.parse().as_ref(), Ok(&expected.world), "{text}");
    }
}

#[test]
fn a_fence_hides_neither_a_cut_nor_a_second_snapshot() {
    for length in 1..VERSION_1.trim_end().len() {
        let text = format!("```\n{}\n```\n", &VERSION_1[..length]);
        assert!(Reader::new().read(text.as_bytes()).is_err(), "{text}");
    }
    let error = format!("```\n{VERSION_1}```\n").repeat(2).parse::<World>().unwrap_err();
    assert!(error.cause().contains("a second snapshot starts here"), "{error}");
}

#[test]
fn a_grid_and_its_snapshot_at_turn_0_are_the_same_under_new_rules() {
    let grid = "S..#\n.W*.\n";
    let snapshot = grid.parse::<World>().unwrap().snapshot();
    for regrowth in [1, 2, 5, 200] {
        let rules = Rules::new(regrowth, 9, 4).unwrap();
        let expected = Reader::new().rules(rules).read(grid.as_bytes()).unwrap().world;
        for text in [grid, &snapshot] {
            let mut reading = Reader::new().read(text.as_bytes()).unwrap();
            reading.set_rules(rules).unwrap();
            assert_eq!(reading.world, expected);
        }
    }
}

#[test]
fn new_rules_for_a_snapshot_get_one_note_and_its_own_get_none() {
    let notes = |text: &str, rules| {
        let mut reading = Reader::new().rules(Rules::CONTEST).read(text.as_bytes()).unwrap();
        reading.set_rules(rules).unwrap();
        reading.notes.iter().map(Note::to_string).collect::<Vec<_>>()
    };
    let (own, new) = (Rules::new(3, 5, 15).unwrap(), Rules::CONTEST);
    assert_eq!(notes(VERSION_1, new), [format!("the snapshot has the rules ({own}); from turn 7 on they are ({new})")]);
    assert!(notes(VERSION_1, own).is_empty() && notes("S.", own).is_empty());
}

#[test]
fn a_snapshot_keeps_its_rules_and_says_so() {
    let rules = Rules::new(3, 5, 15).unwrap();
    let reading = Reader::new().rules(Rules::CONTEST).read(VERSION_1.as_bytes()).unwrap();
    assert_eq!((reading.world.rules(), reading.notes), (rules, vec![Note::SnapshotRules { rules }]));
    assert_eq!(Reader::new().rules(rules).read(VERSION_1.as_bytes()).unwrap().notes, []);
}

#[test]
fn a_snapshot_that_is_cut_anywhere_is_refused_as_truncated() {
    for length in 1..VERSION_1.trim_end().len() {
        let error = Reader::new().read(&VERSION_1.as_bytes()[..length]).unwrap_err();
        assert!(error.cause().starts_with("the snapshot is truncated"), "{length}: {error}");
    }
}

#[test]
fn a_newer_snapshot_is_refused_as_newer() {
    let error = VERSION_1.replace("snapshot 1", "snapshot 2").parse::<World>().unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::NewerSnapshot);
    assert!(error.to_string().starts_with("line 1, column 21: this snapshot has version 2, newer than version 1"));
}

#[test]
fn an_inconsistent_snapshot_is_refused_with_the_place_and_cause() {
    let short = [
        ("snapshot 1", "snapshot 0", (1, 1), "expected `@screamers snapshot` and a number"),
        ("rows 2", "rows 0", (2, 1), "expected `rows` and a number from 1 to 1048576"),
        ("rows 2", "rows 3", (10, 1), "it ends after 2 of its 3 rows"),
        ("rows 2", "rows 1", (9, 1), "expected `end` after row 1"),
        ("rows 2\ncolumns 3", "rows 40000\ncolumns 40000", (3, 1), "the world is too large"),
        ("columns 3", "columns 4", (8, 1), "for 4 columns"),
        ("turn 7", "turn -7", (4, 1), "expected `turn`"),
        ("regrowth 3", "regrowth 256", (5, 1), "from 1 to 255"),
        ("regrowth 3", "regrowth 2", (9, 11), "soil's timer"),
        ("S.W #", "S.W.#", (8, 1), "expected animals, ground"),
        ("S.W", "  S.x", (8, 5), "an animal is"),
        ("#.*", "#.x", (8, 7), "ground is"),
        ("020", "000", (8, 10), "soil's timer"),
        ("020", "021", (8, 11), "only soil has a timer"),
        ("020", "0g0", (8, 10), "hexadecimal digit"),
        ("40e", "50e", (8, 13), "has starved"),
        ("40e", "50f", (8, 13), "has starved"),
        ("40e", "40f", (8, 15), "has starved"),
        ("40e", "41e", (8, 14), "hunger without an animal"),
        ("end\n", "end\n\nS\n", (12, 1), "text follows `end`"),
    ];
    let long = [
        ("c80000", "c80001", (8, 13), "only soil has a timer"),
        ("SW. .*# c80000", "SW. .*. c800c9", (8, 13), "soil's timer"),
        ("0ffe00", "0fff00", (8, 18), "has starved"),
        ("0ffe00", "0ffe01", (8, 20), "hunger without an animal"),
    ];
    for (text, cases) in [(VERSION_1, &short[..]), (LONG_DURATIONS, &long[..])] {
        for (sound, broken, place, cause) in cases {
            let error = text.replacen(sound, broken, 1).parse::<World>().unwrap_err();
            assert_eq!(error.place().map(|place| (place.line, place.column)), Some(*place), "{broken}: {error}");
            assert!(error.cause().contains(cause), "{broken}: {error}");
        }
    }
}
