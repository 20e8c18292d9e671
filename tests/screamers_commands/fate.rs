use std::fs::File;

use serde_json::Value;

use crate::support::{Folder, HUNT, PASTURE, crowd, rows, text};

#[test]
fn the_fate_reads_as_sentences() {
    let sentences = |world, flags| Folder::with(world).run(&format!("fate world.in{flags}"));
    assert_eq!(
        sentences(HUNT, ""),
        "The last wolf dies in turn 11.\nThe last death of all is in turn 11.\n\
         No sheep lives for ever, and 2 carcasses remain.\nOnce it has settled, the world never changes again.\n"
    );
    assert_eq!(
        sentences("S\n.\n.\n.\n", ""),
        "There are no wolves.\nNo death is to come.\n1 sheep lives for ever, and no carcass remains.\n\
         Once it has settled, the world repeats every lap of 4 turns.\n"
    );
    assert!(sentences(HUNT, " --wolf-starvation 20").starts_with("The last wolf dies in turn 21.\n"));
    assert!(sentences(PASTURE, "").contains("3 sheep live for ever"));
}

#[test]
fn json_has_the_fields_in_order_and_null_for_none() {
    let folder = Folder::with("S\n.\n.\n.\n");
    let output = folder.command("fate --json").stdin(File::open(folder.path("world.in")).unwrap()).output().unwrap();
    let expected = r#"{"last_wolf_death":null,"last_death":null,"sheep":1,"carcass":0,"period_laps":1}"#;
    assert_eq!(text(output.stdout), format!("{expected}\n"));
}

#[test]
fn the_fate_agrees_with_the_census_of_every_turn_and_ignores_the_headers_turns() {
    let folder = Folder::with(&crowd(2, 19, 70));
    let fate: Value = serde_json::from_str(&folder.run("fate world.in --json")).unwrap();
    let census = rows(&folder.run("stats world.in --turns 2000"));
    let last_fall = |column: usize| census.windows(2).rfind(|pair| pair[1][column] < pair[0][column]).unwrap()[1][0];
    assert_eq!(fate["last_wolf_death"], last_fall(2));
    assert_eq!(fate["last_death"], last_fall(1).max(last_fall(2)));
    assert_eq!([&fate["sheep"], &fate["carcass"]], [census[2000][1], census[2000][5]]);

    folder.run("world.in --save later");
    assert_eq!(folder.run("fate later"), folder.run("fate world.in"));
    assert!(folder.refused("fate world.in --turns 5").contains("--turns"));
}
