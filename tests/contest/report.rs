//! What the judge prints and saves.

use std::fs;

use crate::support::{SOLUTION, judge, names_in, screamers_in};

#[test]
fn the_report_marks_the_tile_tells_its_story_and_gives_the_rule() {
    let ran = judge(&["--cases", "0"], &[&SOLUTION, "wolves-starve-late"]);
    let report = "\
WA: wrong answer on case sample-2

Smallest failing input found:
10 1 1
W

row  expected  actual
  0  *         W
     ^         ^

Turn 10 is the first that differs.
The wolf at row 0, column 0 never ate and starves in turn 10. Its carcass stays for good.

Diagnosis: wolves-starve-late
  The program: Wolves starve after 11 turns without a meal.
  The rule:    A wolf dies in the 10th turn after its last meal, unless it eats in that turn.
";
    assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (Some(1), report, ""));
}

#[test]
fn an_unlisted_mistake_is_said_to_be_one() {
    let ran = judge(&[], &[&SOLUTION, "no-sheep-wrap"]);
    assert!(ran.stdout.ends_with("Diagnosis: none. The program agrees with none of the 17 common mistakes.\n"));
}

#[test]
fn a_saved_failure_can_be_tried_alone() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |arguments: &[&str]| {
        screamers_in(&folder, &[&["judge", "--time-limit", "60", "--cases", "0"], arguments].concat())
    };
    assert_eq!(judge(&["--save-failure", "small.in", "--", &SOLUTION, "wolves-starve-late"]).status, Some(1));
    assert_eq!(judge(&["--save-failure", "small.in", "--", &SOLUTION]).status, Some(0));
    assert_eq!(fs::read_to_string(folder.path().join("small.in")).unwrap(), "10 1 1\nW\n");
    assert_eq!(names_in(&folder), ["small.in"]);

    let ran = judge(&["--case", "small.in", "--", &SOLUTION, "wolves-starve-late"]);
    assert!(ran.status == Some(1) && ran.stdout.starts_with("WA: wrong answer on case small.in\n\nInput:\n10 1 1\n"));
    assert!(!ran.stdout.contains("Diagnosis"), "one case cannot tell the mistakes apart");
    assert_eq!(judge(&["--case", "small.in", "--", &SOLUTION, "regrow-late"]).stdout, "AC: accepted on 1 case\n");
}

#[test]
fn a_given_case_may_be_untidy_but_must_be_one_that_the_contest_could_set() {
    let folder = tempfile::tempdir().unwrap();
    for (text, status, message) in [
        ("3 2 1\r\nsw \r\n", 0, ""),
        ("101 1 1\nS\n", 2, "a.in is no contest input: the number of turns is 101, but must be from 1 to 100"),
        ("S.\n", 2, "a.in has no header"),
        ("1 1 2\nSX\n", 2, "a.in, line 2, column 2"),
    ] {
        fs::write(folder.path().join("a.in"), text).unwrap();
        let ran = screamers_in(&folder, &["judge", "--time-limit", "60", "--case", "a.in", "--", &SOLUTION]);
        assert!(ran.status == Some(status) && ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn a_program_that_cannot_be_started_gets_no_verdict() {
    let ran = judge(&["--json"], &["./no such program"]);
    assert_eq!((ran.status, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.starts_with("error: cannot start ./no such program: "), "{ran:?}");
}
