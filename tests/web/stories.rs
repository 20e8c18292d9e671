use screamers_web::Run;

use crate::read;

fn happened(grid: &str, turn: u64, (row, column): (usize, usize)) -> String {
    let mut run = Run::from(read(grid));
    run.seek(turn).unwrap();
    run.story(row, column).unwrap().happened
}

#[test]
fn every_kind_of_turn_is_told() {
    let (sheep, wolf) = ("S\n.\n.", "W..");
    for (told, expected) in [
        (happened(sheep, 0, (0, 0)), "Nothing has happened yet, as the world starts here."),
        (happened(sheep, 1, (0, 0)), "A sheep left for the south."),
        (happened(sheep, 1, (2, 0)), "Nobody came or left."),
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
    run.seek(2).unwrap();
    let story = run.story(0, 2).unwrap();
    assert_eq!(
        (&story.name[..], story.hunger, story.starvation, story.timer),
        ("Wolf on soil", Some(2), Some(10), Some(1))
    );
    assert_eq!(run.story(1, 0), None);
}
