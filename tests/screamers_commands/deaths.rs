//! `screamers deaths`

use serde_json::Value;

use crate::support::{Folder, HUNT, PASTURE, crowd, text};

const HEADER: &str = "turn,event,row,column,start_row,start_column\n";

#[test]
fn each_death_has_its_turn_its_cause_its_place_and_where_the_animal_started() {
    let folder = Folder::with(HUNT);
    let expected = format!("{HEADER}1,sheep_eaten,1,1,0,1\n11,wolf_starved,1,2,1,0\n");
    assert_eq!(folder.run("deaths world.in"), expected);
    assert_eq!(folder.run("deaths world.in -o deaths.csv"), "");
    assert_eq!(text(folder.read("deaths.csv")), expected);
    assert!(folder.run("deaths world.in --wolf-starvation 20").contains("\n21,wolf_starved,"));
    assert_eq!(Folder::with(PASTURE).run("deaths world.in"), HEADER);
}

#[test]
fn the_table_has_the_deaths_of_the_trace_also_for_a_snapshot() {
    let folder = Folder::with(&crowd(3, 19, 70));
    folder.run("world.in --save later");
    for file in ["world.in", "later"] {
        let trace = folder.run(&format!("trace {file} --only deaths --turns 1e18"));
        let table = folder.run(&format!("deaths {file}"));
        assert_eq!(table.lines().count(), 1 + trace.lines().count());
        for (row, event) in table.lines().skip(1).zip(trace.lines()) {
            let event: Value = serde_json::from_str(event).unwrap();
            let cells = ["turn", "event", "row", "column"].map(|key| event[key].to_string().replace('"', "") + ",");
            assert!(row.starts_with(&cells.concat()), "{row} {event}");
        }
    }
}

#[test]
fn one_animal_dies_or_lives_for_ever_and_no_animal_is_an_error() {
    let folder = Folder::with("S..\n..W\n..S\n");
    assert_eq!(folder.run("deaths world.in --of 0,0"), format!("{HEADER}1,sheep_eaten,1,0,0,0\n"));
    let (table, note) = folder.run_with_notes("deaths world.in --of 2,2");
    assert_eq!((&*table, &*note), (HEADER, "note: the sheep in row 2, column 2 lives for ever\n"));
    assert!(folder.refused("deaths world.in --of 0,1 -o out").contains("no animal"));
    assert!(folder.refused("deaths world.in --of 3,0").contains("outside"));
    for position in ["1", "1,2,3", "-1,0", "a,b"] {
        assert!(folder.refused(&format!("deaths world.in --of {position}")).contains("a row and a column"));
    }
}

#[test]
fn a_death_past_the_last_turn_gets_no_number() {
    let folder = Folder::with("W..\n");
    for (name, turn) in [("late", u64::MAX - 11), ("later", u64::MAX - 3)] {
        let snapshot = folder.run("world.in --turns 0 --save -").replace("turn 0", &format!("turn {turn}"));
        std::fs::write(folder.path(name), snapshot).unwrap();
    }
    assert_eq!(folder.run("deaths late"), format!("{HEADER}{},wolf_starved,0,1,0,0\n", u64::MAX - 1));
    for arguments in ["deaths later", "deaths later --of 0,0", "fate later --json"] {
        assert!(folder.refused(arguments).contains("or later, where counting stops"), "{arguments}");
    }
    assert!(folder.run("fate later").starts_with(&format!("The last wolf dies in turn {} or later.", u64::MAX)));
}
