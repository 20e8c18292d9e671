//! Right programs pass, listed mistakes are named, and others are caught but not named.

use std::time::Duration;

use program_runner::{Ending, Outcome};
use screamers_contest::{Case, Judge, Judgement, Mistake, Stage, Verdict};
use serde_json::{Value, json};

use crate::solution::solve;
use crate::support::{SCREAMERS, SOLUTION, judge_json};

fn failing_case(report: &Value) -> Case {
    Case::validate(report["input"].as_str().unwrap().as_bytes()).unwrap()
}

/// Judges a function as if it were a program.
fn judge_function(mut program: impl FnMut(&str, Stage) -> (Ending, String)) -> Judgement {
    let mut solution = |input: &str, stage| {
        let (ending, output) = program(input, stage);
        Ok(Outcome { ending, stdout: output.into_bytes(), stderr: Vec::new(), time: Duration::ZERO, peak_memory: None })
    };
    Judge { seed: 0, random_cases: 0, exact: false }.judge(&mut solution).unwrap()
}

fn right(input: &str) -> String {
    input
        .parse()
        .map(|screamers_core::Problem { turns, mut world }| {
            world.advance(turns);
            world.to_string()
        })
        .unwrap()
}

#[test]
fn a_right_program_is_accepted_under_any_seed() {
    let accepted = json!({"verdict": "AC", "input": null, "expected": null, "actual": null, "diagnosis": []});
    for seed in ["0", "1", "18446744073709551615"] {
        assert_eq!(judge_json(&["--exact", "--seed", seed], &[&SOLUTION]), accepted);
    }
    assert_eq!(judge_json(&["--exact", "--cases", "0"], &[SCREAMERS]), accepted);
}

#[test]
fn each_of_the_17_mistakes_is_named_and_shrunk_to_its_first_wrong_turn() {
    for name in Mistake::ALL.map(Mistake::name) {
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

    let report = judge_json(&["--cases", "0"], &[&SOLUTION, "columns-first-by-lines", "wolves-never-fed"]);
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("RE"), &json!([])));
}

#[test]
fn unlisted_mistakes_are_caught_and_left_unnamed() {
    for fault in ["regrow-later", "no-wolf-carcass", "no-sheep-wrap", "no-kill-on-carcass", "no-kill-of-the-starving"] {
        let report = judge_json(&[], &[&SOLUTION, fault]);
        assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!([])), "{fault}");
        assert!(failing_case(&report).tiles() <= 20, "{fault}: {}", report["input"]);
    }
}

#[test]
fn a_fault_of_big_grids_or_late_turns_is_caught_alone_and_spoils_the_name_of_a_listed_mistake() {
    for fault in ["room-for-255-animals", "no-wrap-when-20-wide", "stops-at-turn-99"] {
        for command in [&[&SOLUTION, fault][..], &[&SOLUTION, fault, "sheep-starve-late"]] {
            let report = judge_json(&["--cases", "0"], command);
            assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!([])), "{command:?}");
        }
    }
}

#[test]
fn a_mistake_made_only_in_late_turns_is_caught_and_left_unnamed() {
    let report = judge_json(&["--cases", "0"], &[&SOLUTION, "sheep-starve-late", "only-after-turn-75"]);
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!([])));
}

#[test]
fn two_listed_mistakes_together_are_left_unnamed() {
    let names = Mistake::ALL.map(Mistake::name);
    for (index, first) in names.into_iter().enumerate() {
        // Early and late cancel out.
        for second in names[..index].iter().filter(|second| first != second.replace("early", "late")) {
            let both = |fault: &str| fault == first || fault == *second;
            let judgement = judge_function(|input, _| (Ending::Success, solve(input, &both)));
            assert_eq!((judgement.verdict(), judgement.mistake()), (Verdict::WrongAnswer, None), "{first}, {second}");
        }
    }
}

#[test]
fn one_slow_run_of_a_program_that_takes_either_header_order_is_not_called_columns_first() {
    let mut endings = [Ending::TimedOut].into_iter();
    let judgement = judge_function(|input, _| (endings.next().unwrap_or(Ending::Success), right(input)));
    assert_eq!((judgement.verdict(), judgement.mistake()), (Verdict::TimeLimitExceeded, None));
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
        assert!(judgement.failure().unwrap().case.tiles() < 400);
    }
}

#[test]
fn every_input_is_within_the_limits_and_every_number_of_turns_is_tried() {
    let mut turns = std::collections::BTreeSet::new();
    let mut solution = |input: &str, _| {
        let stdout = Case::validate(input.as_bytes()).unwrap().answer().into_bytes();
        turns.insert(input.split(' ').next().unwrap().to_owned());
        Ok(Outcome { ending: Ending::Success, stdout, stderr: Vec::new(), time: Duration::ZERO, peak_memory: None })
    };
    Judge { seed: 5, random_cases: 200, exact: true }.judge(&mut solution).unwrap();
    assert_eq!(turns.len(), 100);
}
