//! What the judge prints and saves.

use std::fs;

use program_runner::Ending;

use super::solution::solve;
use super::support::{MISTAKES, SOLUTION, judge, judge_function, judge_in, without_usage};
use crate::support::Folder;

#[test]
fn the_report_marks_the_tile_tells_its_story_and_gives_the_rule() {
    let ran = judge(&["--cases", "0"], &[&SOLUTION, "wolves-starve-late"]);
    let report = "\
WA: wrong answer on case sample-2

Smallest failing input found:
10 1 1
W

row  turn 9  expected  actual
  0  W       *         W
             ^         ^

Turn 10 is the first that differs; the last right grid is that of turn 9.
The wolf at row 0, column 0 never ate and starves in turn 10. Its carcass stays for good.

Diagnosis: wolves-starve-late
  The program: Wolves starve after 11 turns without a meal.
  The rule:    A wolf dies in the 10th turn after its last meal, unless it eats in that turn.
";
    assert_eq!((ran.status, &*without_usage(&ran.stdout), &*ran.stderr), (Some(1), report, ""));
}

#[test]
fn of_an_unlisted_mistake_the_turn_and_the_step_are_told_and_no_listed_one_is_ruled_out() {
    let report = judge(&["--cases", "0"], &[&SOLUTION, "no-wolf-carcass"]).stdout;
    assert!(report.contains("The first wrong grid, in turn 10, points to step 4, in which wolves starve:"), "{report}");
    assert!(
        report.contains("One fault can hide others, the common mistakes among them.") && !report.contains("Diagnosis")
    );
}

#[test]
fn a_report_leads_with_what_explains_the_input_that_it_shows() {
    for (faults, explanation, other) in [
        (
            ["sheep-starve-late", "wolves-starve-early"],
            "Diagnosis: wolves-starve-early",
            "Diagnosis: sheep-starve-late",
        ),
        (["columns-first", "no-wrap"], "Diagnosis: no-wrap", "Diagnosis: columns-first"),
        (["sheep-starve-late", "no-wolf-carcass"], "in which wolves starve", "Likely: sheep-starve-late"),
    ] {
        let report = judge_function(|input, _| (Ending::Success, solve(input, &|fault| faults.contains(&fault))));
        let report = report.to_string();
        let (lead, rest) = report.split_once("The rest shows only on other inputs.").expect(&report);
        assert!(lead.contains(explanation) && rest.contains(other), "{report}");
    }
}

#[test]
fn a_rule_case_does_not_lend_its_name_to_another_mistake() {
    let report = judge(&["--cases", "0"], &[&SOLUTION, "wolves-move-first"]).stdout;
    assert!(report.starts_with("WA: wrong answer on case tiny-"), "{report}");
    assert!(MISTAKES.into_iter().filter(|mistake| report.contains(mistake)).eq(["wolves-move-first"]));
}

#[test]
fn a_saved_failure_can_be_tried_alone() {
    let folder = Folder::empty();
    let judge = |option, mistake| judge_in(&folder, &["--cases", "0", option, "small.in"], &[&SOLUTION, mistake]);
    assert_eq!(judge("--save-failure", "wolves-starve-late").status, Some(1));
    assert_eq!(judge("--save-failure", "none").status, Some(0));
    assert_eq!(folder.read("small.in"), b"10 1 1\nW\n");
    assert_eq!(folder.names(), ["small.in"]);

    let ran = judge("--case", "wolves-starve-late");
    assert_eq!(ran.status, Some(1));
    assert!(without_usage(&ran.stdout).starts_with("WA: wrong answer on case small.in\n\nInput:\n10 1 1\n"));
    assert!(!ran.stdout.contains("Diagnosis"), "one case cannot tell the mistakes apart");
    assert_eq!(without_usage(&judge("--case", "regrow-late").stdout), "AC: accepted on 1 case\n");
}

#[test]
fn a_given_case_may_be_untidy_but_must_be_one_that_the_contest_could_set() {
    let folder = Folder::empty();
    let tall = format!("Case 21\n21 1 21\n{}", ".\n".repeat(21));
    let wide: Vec<_> = format!("\u{feff}\r\n5 1 21\r\n{:.<21}", "").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let commented = format!("5 // then 21 rows\n21 1\n{}", "S\n".repeat(21));
    let columns_first = format!("5 1 21\n{}", "S\n".repeat(21));
    for (text, status, message) in [
        (&b"3 2 1\r\nsw \r\n"[..], 0, ""),
        (b"101 1 1\nS\n", 2, "a.in, line 1, column 1: this is no contest input: the number of turns is 101, but"),
        (b"\n\n  0,1,1\nS\n", 2, "a.in, line 3, column 3: this is no contest input: the number of turns is 0"),
        (tall.as_bytes(), 2, "a.in, line 2, column 6: this is no contest input: the number of rows is 21"),
        (commented.as_bytes(), 2, "a.in, line 2, column 1: this is no contest input: the number of rows is 21"),
        (columns_first.as_bytes(), 2, "a.in, line 1, column 5: this is no contest input: the number of rows is 21"),
        (&wide, 2, "a.in, line 2, column 5: this is no contest input: the number of columns is 21"),
        (b"Title\n1 2 2\nS .\n. #\n", 2, "a.in, line 4, column 3: this is no contest input: expected a tile"),
        (b"\nS.\n", 2, "a.in, line 2, column 1: this is no contest input: it has no header"),
        (b"1 1 2\nSX\n", 2, "a.in, line 2, column 2"),
    ] {
        fs::write(folder.path("a.in"), text).unwrap();
        let ran = judge_in(&folder, &["--case", "a.in"], &[&SOLUTION]);
        assert!(ran.status == Some(status) && ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn a_program_that_cannot_be_started_gets_no_verdict() {
    let ran = judge(&["--json"], &["./no such program"]);
    assert_eq!((ran.status, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.starts_with("error: cannot start ./no such program: "), "{ran:?}");
}

#[test]
#[cfg(unix)]
fn a_program_that_is_named_wrongly_gets_a_hint() {
    let folder = Folder::empty();
    for name in ["solution", "solution.py"] {
        fs::write(folder.path(name), "").unwrap();
    }
    for (program, hint) in [
        ("solution", "write ./solution"),
        ("solution.py", "write python3 solution.py"),
        ("./solution.py", "write python3 ./solution.py"),
        ("python3 solution.py", "with no quotes: -- python3 solution.py"),
    ] {
        let ran = judge_in(&folder, &[], &[program]);
        assert!(ran.status == Some(2) && ran.stderr.trim_end().ends_with(hint), "{ran:?}");
    }
}
