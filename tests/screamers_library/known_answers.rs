//! The contest's samples, and a case for each common mistake.

use std::fs;
use std::path::Path;

use screamers_core::Problem;

fn check_folder(folder: &str, cases: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let answers: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "ans")).collect();
    assert_eq!(answers.len(), cases);
    for answer in answers {
        let Problem { turns, mut world } = fs::read_to_string(answer.with_extension("in")).unwrap().parse().unwrap();
        let mut ticked = world.clone();
        (0..turns).for_each(|_| ticked.tick());
        world.advance(turns);
        assert_eq!(world.to_string(), fs::read_to_string(&answer).unwrap(), "{answer:?}");
        assert_eq!(world, ticked, "{answer:?}");
    }
}

#[test]
fn the_samples_give_the_contests_answers() {
    check_folder("examples/grids", 6);
}

#[test]
fn none_of_the_common_mistakes_is_made() {
    check_folder("tests/data/rule-cases", 17);
}
