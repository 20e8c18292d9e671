//! What the tests share.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use program_runner::{Ending, Outcome};
use screamers_contest::{Comparison, Judge, Judgement, Stage, Suite};
use serde_json::Value;

use super::build_solution::build_solution;
use crate::support::{Folder, Ran, run};

/// The mistakes that `docs/contest.md` lists, in its order.
pub(crate) const MISTAKES: [&str; 17] = [
    "columns-first",
    "regrow-early",
    "regrow-late",
    "first-grass-early",
    "first-grass-late",
    "grass-before-eating",
    "sheep-starve-early",
    "sheep-starve-late",
    "wolves-starve-early",
    "wolves-starve-late",
    "wolves-never-fed",
    "starve-before-eating",
    "no-carcass-from-kill",
    "no-carcass-from-starving",
    "grass-on-carcass",
    "wolves-move-first",
    "no-wrap",
];

/// The program made from `solution.rs`.
pub(crate) static SOLUTION: LazyLock<String> = LazyLock::new(|| build_solution().to_str().unwrap().to_owned());

/// Runs `screamers judge` with a time limit that a loaded machine cannot break, unless one is given.
pub(crate) fn judge_in(folder: &Folder, options: &[&str], command: &[&str]) -> Ran {
    let judge = if options.contains(&"--time-limit") { "judge" } else { "judge --time-limit 60" };
    // A backtrace for each of a solution's panics costs more than all the rest.
    run(folder.command(judge).args(options).arg("--").args(command).env_remove("RUST_BACKTRACE"))
}

/// Judges in a folder whose `world.in` is the smallest case.
pub(crate) fn judge(options: &[&str], command: &[&str]) -> Ran {
    judge_in(&Folder::with("1 1 1\n.\n"), options, command)
}

pub(crate) fn judge_json(options: &[&str], command: &[&str]) -> Value {
    let ran = judge(&[options, &["--json"]].concat(), command);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!((ran.status, &*ran.stderr), (Some(i32::from(report["verdict"] != "AC")), ""));
    report
}

/// Judges a function as if it were a program.
pub(crate) fn judge_function(program: impl FnMut(&str, Stage) -> (Ending, String)) -> Judgement {
    judge_function_on(Suite { seed: 0, random_cases: 0 }, program)
}

pub(crate) fn judge_function_on(suite: Suite, mut program: impl FnMut(&str, Stage) -> (Ending, String)) -> Judgement {
    let mut solution = |input: &str, stage| {
        let (ending, output) = program(input, stage);
        Ok(Outcome { ending, stdout: output.into_bytes(), stderr: Vec::new(), time: Duration::ZERO, peak_memory: None })
    };
    Judge { suite, comparison: Comparison::Lenient }.judge(&mut solution).unwrap()
}

pub(crate) fn json_of(judgement: &Judgement) -> Value {
    serde_json::from_str(&judgement.to_json()).unwrap()
}

/// The right answer, or nothing for text that is no input.
pub(crate) fn right(input: &str) -> String {
    let answer = |screamers_core::Problem { turns, mut world }| {
        world.advance(turns);
        world.to_string()
    };
    input.parse().map(answer).unwrap_or_default()
}

/// All that a JSON report concludes, such as `WA no-wrap prompt` or `RE regrow-late? rows>10`.
pub(crate) fn summary(report: &Value) -> String {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let names = |list: &Value| list.as_array().into_iter().flatten().filter_map(text).collect::<Vec<_>>();
    let rest = &report["unexplained"];
    let mut words =
        [Vec::from_iter(text(&report["verdict"])), names(&report["diagnosis"]), names(&report["faults"])].concat();
    words.extend(names(&rest["suspects"]).iter().map(|name| format!("{name}?")));
    words
        .extend(text(&rest["threshold"]["measure"]).map(|name| format!("{name}>{}", rest["threshold"]["right_up_to"])));
    words.extend(text(&rest["shape"]).map(|shape| format!("shape={shape}")));
    words.extend(rest["step"].as_u64().map(|step| format!("step={step}")));
    words.extend((report["flaky"] == true).then(|| "flaky".to_owned()));
    words.join(" ")
}

/// A report without its line of time and memory, which no two runs share.
pub(crate) fn without_usage(report: &str) -> String {
    assert!(report.lines().nth(1).unwrap().starts_with("Longest time: "), "{report}");
    report.split_inclusive('\n').filter(|line| !line.starts_with("Longest time: ")).collect()
}

pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
