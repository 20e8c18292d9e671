use serde_json::Value;

use crate::support::{Folder, HUNT, PASTURE, crowd, rows};

#[test]
fn each_event_is_a_line_with_its_turn_and_place() {
    let expected = r#"{"turn":1,"event":"sheep_eaten","row":0,"column":1,"ground":"soil"}
{"turn":3,"event":"grass_grew","row":0,"column":0}
{"turn":3,"event":"grass_grew","row":0,"column":2}
{"turn":11,"event":"wolf_starved","row":0,"column":2,"ground":"grass"}
"#;
    assert_eq!(Folder::with("20 1 3\nWS.\n").run("trace world.in"), expected);
}

#[test]
fn the_events_account_for_every_change_in_the_census() {
    let folder = Folder::with(&crowd(40, 13, 70));
    let table = rows(&folder.run("stats world.in"));
    let trace = folder.run("trace world.in");
    for event in ["sheep_eaten", "grass_eaten", "sheep_starved", "wolf_starved", "grass_grew"] {
        assert!(trace.contains(event), "{event}");
    }
    let mut events = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).peekable();
    let field =
        |name| ["turn", "sheep", "wolves", "soil", "grass", "carcass"].iter().position(|&it| it == name).unwrap();
    let mut census = table[0].clone();
    for row in &table[1..] {
        census[0] += 1;
        while let Some(event) = events.next_if(|event| event["turn"] == census[0]) {
            let ground = || ["soil", "grass", "carcass"].into_iter().find(|&name| event["ground"] == name).unwrap();
            let (lost, gained) = match event["event"].as_str().unwrap() {
                "sheep_eaten" | "sheep_starved" => (vec!["sheep", ground()], "carcass"),
                "wolf_starved" => (vec!["wolves", ground()], "carcass"),
                "grass_eaten" => (vec!["grass"], "soil"),
                "grass_grew" => (vec!["soil"], "grass"),
                other => panic!("{other}"),
            };
            census[field(gained)] += 1;
            lost.into_iter().for_each(|name| census[field(name)] -= 1);
        }
        assert_eq!(&census, row);
    }
    assert_eq!(events.next(), None);
}

#[test]
fn the_trace_ends_once_nothing_more_can_happen_but_waits_for_slow_grass() {
    let endless = format!("trace world.in --turns {}", u64::MAX);
    let folder = Folder::with(HUNT);
    assert_eq!(folder.run(&endless), folder.run("trace world.in"));
    assert_eq!(
        Folder::with("1 1 1\n.\n").run(&format!("{endless} --regrowth 200")),
        "{\"turn\":200,\"event\":\"grass_grew\",\"row\":0,\"column\":0}\n"
    );
}

#[test]
fn a_snapshot_goes_on_where_the_trace_left_off() {
    let folder = Folder::with(&crowd(16, 9, 11));
    folder.run("world.in --turns 7 --save seven");
    assert_eq!(folder.run("trace seven"), "");
    let halves = folder.run("trace world.in --turns 7") + &folder.run("trace seven --turns 9");
    assert_eq!(halves, folder.run("trace world.in"));
}

#[test]
fn picking_kinds_leaves_out_the_other_lines_and_nothing_else() {
    let folder = Folder::with(&crowd(600, 150, 9));
    let whole = folder.run("trace world.in");
    let deaths = ["sheep_eaten", "sheep_starved", "wolf_starved"];
    let singly = deaths.into_iter().chain(["grass_eaten", "grass_grew"]).map(|kind| (kind, vec![kind]));
    let several = [
        ("deaths", deaths.to_vec()),
        ("wolf_starved,grass_grew --only sheep_eaten", vec!["wolf_starved", "grass_grew", "sheep_eaten"]),
    ];
    for (option, kinds) in singly.chain(several) {
        let wanted: Vec<_> = whole.lines().filter(|line| kinds.iter().any(|kind| line.contains(kind))).collect();
        let picked = folder.run(&format!("trace world.in --only {option}"));
        assert!(!wanted.is_empty() && picked.lines().eq(wanted), "{option}");
    }
    assert!(folder.refused("trace world.in --only births").contains("sheep_eaten"));
}

#[test]
fn a_trace_of_deaths_waits_for_a_late_one_and_ends_when_the_rest_live_for_ever() {
    assert_eq!(Folder::with(PASTURE).run("trace world.in --turns 1e18 --only deaths"), "");
    // The sheep walks on grass for 600 turns before it reaches the carcasses.
    let folder = Folder::with(&format!("S\n{}{}", "#\n".repeat(600), "*\n".repeat(9)));
    let output = folder.command("trace world.in --turns 1e18 --only deaths").output().unwrap();
    assert!(output.stdout.starts_with(br#"{"turn":605,"event":"sheep_starved""#), "{output:?}");
}
