//! Right programs pass, listed mistakes are named, and of others the judge says what it knows.

use program_runner::Ending;
use screamers_contest::{Case, Stage, Suite};
use serde_json::{Value, json};

use super::solution::solve;
use super::support::{MISTAKES, SOLUTION, json_of, judge_function, judge_function_on, judge_json, right, summary};
use crate::support::SCREAMERS;

fn failing_case(report: &Value) -> Case {
    Case::validate(report["input"].as_str().unwrap().as_bytes()).unwrap()
}

fn summary_of(faults: &[&str]) -> String {
    summary(&judge_json(&["--cases", "0"], &[&[SOLUTION.as_str()], faults].concat()))
}

#[test]
fn a_right_program_is_accepted_under_any_seed() {
    let accepted = json!({
        "verdict": "AC", "input": null, "expected": null, "actual": null, "diagnosis": [], "faults": [],
        "unexplained": null, "flaky": false, "time_seconds": null, "memory_bytes": null,
    });
    for seed in ["0", "1", "18446744073709551615"] {
        let mut report = judge_json(&["--exact", "--seed", seed], &[&SOLUTION]);
        assert!(report["time_seconds"].take().as_f64().unwrap() > 0.0);
        assert_eq!(report["memory_bytes"].take().is_u64(), cfg!(unix));
        assert_eq!(report, accepted);
    }
    assert_eq!(summary(&judge_json(&["--exact", "--cases", "0"], &[SCREAMERS])), "AC");
}

#[test]
fn each_of_the_17_mistakes_is_named_and_shrunk_to_its_first_wrong_turn() {
    for name in MISTAKES {
        let report = judge_json(&["--cases", "0"], &[&SOLUTION, name]);
        assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!([name])));

        let case = failing_case(&report);
        let wrong = |input: &str| solve(input, &|fault| fault == name);
        assert!(case.tiles() <= 12, "{name}: {case}");
        assert_eq!(report["expected"], solve(&case.to_string(), &|_| false));
        assert_eq!(report["actual"], wrong(&case.to_string()));
        assert_ne!(report["actual"], report["expected"]);
        let (turns, rest) = report["input"].as_str().unwrap().split_once(' ').unwrap();
        for earlier in (1..turns.parse().unwrap()).map(|turns: u64| format!("{turns} {rest}")) {
            assert_eq!(wrong(&earlier), right(&earlier), "{name}");
        }
    }
}

#[test]
fn a_program_that_crashes_on_oblong_grids_but_is_right_with_the_header_swapped_reads_columns_first() {
    let report = judge_json(&["--cases", "0"], &[&SOLUTION, "columns-first-by-lines"]);
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("RE"), &json!(["columns-first"])));
    assert_eq!(failing_case(&report).tiles(), 2);

    assert_eq!(summary_of(&["columns-first-by-lines", "wolves-never-fed"]), "RE columns-first wolves-never-fed");
}

#[test]
fn unlisted_mistakes_are_left_unnamed_and_traced_to_their_step() {
    for (fault, known) in [
        ("regrow-later", "WA step=6"),
        ("no-wolf-carcass", "WA step=4"),
        ("no-sheep-wrap", "WA step=1"),
        ("no-kill-on-carcass", "WA step=2"),
        ("no-kill-of-the-starving", "WA step=2"),
    ] {
        let report = judge_json(&[], &[&SOLUTION, fault]);
        assert_eq!(summary(&report), known, "{fault}: {report}");
        assert!(failing_case(&report).tiles() <= 20, "{fault}: {}", report["input"]);
    }
}

#[test]
fn a_fault_of_big_grids_or_late_turns_gets_its_threshold_and_leaves_a_listed_mistake_only_likely() {
    for (fault, threshold) in [
        ("room-for-255-animals", "animals>255"),
        ("no-wrap-when-20-wide", "columns>19"),
        ("stops-at-turn-99", "turns>99"),
    ] {
        assert_eq!(summary_of(&[fault]), format!("WA {threshold}"));
    }
    assert_eq!(summary_of(&["room-for-255-animals", "sheep-starve-late"]), "WA sheep-starve-late? animals>255");
}

#[test]
fn a_mistake_made_only_in_late_turns_is_caught_and_left_unnamed() {
    let report = judge_json(&["--cases", "0"], &[&SOLUTION, "sheep-starve-late", "only-after-turn-75"]);
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!([])));
}

#[test]
fn a_name_must_hold_on_every_random_case_that_was_asked_for() {
    let mut inputs = Vec::new();
    let mut judge = |odd_one: &str| {
        let judgement = judge_function_on(Suite { seed: 0, random_cases: 60 }, |input, _| {
            inputs.push(input.to_owned());
            let output = if input == odd_one { String::new() } else { solve(input, &|fault| fault == "no-wrap") };
            (Ending::Success, output)
        });
        (summary(&json_of(&judgement)), inputs.pop().unwrap())
    };
    let (named, last_case) = judge("");
    assert_eq!((&*named, &*judge(&last_case).0), ("WA no-wrap", "WA no-wrap? step=1"));
}

#[test]
fn mistakes_that_bear_on_each_other_are_all_named() {
    for names in [
        &["columns-first", "no-wrap"][..],
        &["regrow-late", "grass-on-carcass"],
        &["first-grass-late", "grass-before-eating"],
        &["sheep-starve-late", "starve-before-eating"],
        &["starve-before-eating", "wolves-move-first"],
        &["wolves-move-first", "no-wrap"],
        &["regrow-late", "first-grass-late", "sheep-starve-late", "wolves-starve-late"],
    ] {
        assert_eq!(summary_of(names), format!("WA {}", names.join(" ")));
    }
}

#[test]
fn a_mistake_that_others_keep_from_showing_is_left_out() {
    let carcasses = ["no-carcass-from-kill", "no-carcass-from-starving", "grass-on-carcass"];
    assert_eq!(summary_of(&carcasses), "WA no-carcass-from-kill no-carcass-from-starving");
}

#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn any_two_listed_mistakes_are_both_named() {
    for (index, second) in MISTAKES.into_iter().enumerate() {
        // Early and late cancel out.
        for first in MISTAKES[..index].iter().filter(|first| second != first.replace("early", "late")) {
            assert_eq!(summary_of(&[first, second]), format!("WA {first} {second}"));
        }
    }
}

#[test]
fn shrinking_is_bounded_and_waits_out_few_time_limits() {
    for (ending, most_failing_runs) in [(Ending::Success, 600), (Ending::TimedOut, 3)] {
        let (mut runs, mut failing_runs) = (0, 0);
        // It fails on nothing but a crowd, so nearly every cut is in vain.
        let judgement = judge_function(|input, stage| {
            let fails = input.matches('S').count() > 250 && input.starts_with("100 ");
            runs += usize::from(stage == Stage::Shrinking);
            failing_runs += usize::from(stage == Stage::Shrinking && fails);
            if fails { (ending, String::new()) } else { (Ending::Success, right(input)) }
        });
        assert!(runs <= 600 && failing_runs <= most_failing_runs, "{runs} runs, {failing_runs} failing");
        assert!(judgement.failure.as_ref().unwrap().case.tiles() < 400);
    }
}

#[test]
fn every_input_is_within_the_limits_and_every_number_of_turns_is_tried() {
    let mut turns = std::collections::BTreeSet::new();
    judge_function_on(Suite { seed: 5, random_cases: 200 }, |input, _| {
        turns.insert(input.split(' ').next().unwrap().to_owned());
        (Ending::Success, Case::validate(input.as_bytes()).unwrap().answer())
    });
    assert_eq!(turns.len(), 100);
}
