//! Failures that do not recur.

use program_runner::Ending;
use screamers_contest::Stage;

use super::solution::solve;
use super::support::{json_of, judge_function, right, summary};

#[test]
fn a_failure_that_passes_when_run_again_is_flaky_and_is_neither_shrunk_nor_diagnosed() {
    for (ending, bad_runs, expected) in
        [(Ending::TimedOut, 1, "TLE flaky"), (Ending::Success, 1, "WA flaky"), (Ending::Success, 5, "WA flaky")]
    {
        let mut inputs = Vec::new();
        let judgement = judge_function(|input, _| {
            inputs.push(input.to_owned());
            if inputs.len() <= bad_runs { (ending, String::new()) } else { (Ending::Success, right(input)) }
        });
        assert_eq!(summary(&json_of(&judgement)), expected);
        assert_eq!(inputs, vec![judgement.failure.as_ref().unwrap().case.to_string(); bad_runs + 1]);
        let report = judgement.to_string();
        assert!(
            report.contains("Flaky: the failure does not always recur.") && !report.contains("Smallest"),
            "{report}"
        );
    }
}

#[test]
fn a_smaller_failure_that_does_not_recur_gives_way_to_the_one_that_does() {
    let mut glitches = 0..1;
    let judgement = judge_function(|input, stage| {
        let fails = input.starts_with("14 3 3") || stage == Stage::Shrinking && glitches.next().is_some();
        (Ending::Success, if fails { String::new() } else { right(input) })
    });
    let report = json_of(&judgement);
    assert!(report["input"].as_str().unwrap().starts_with("14 3 3") && report["flaky"] == false, "{report}");
}

#[test]
fn one_slow_start_does_not_hide_a_wrong_answer() {
    let mut endings = [Ending::TimedOut].into_iter();
    let no_wrap = |input: &str| solve(input, &|fault| fault == "no-wrap");
    let judgement = judge_function(|input, _| (endings.next().unwrap_or(Ending::Success), no_wrap(input)));
    assert_eq!(summary(&json_of(&judgement)), "WA no-wrap");
}
