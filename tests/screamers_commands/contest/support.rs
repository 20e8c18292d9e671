//! What the tests share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use program_runner::{Ending, Outcome};
use screamers_contest::{Comparison, Judge, Judgement, Stage, Suite};
use serde_json::Value;

use super::build_solution::build_solution;

pub(crate) const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");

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

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub(crate) fn screamers_in(folder: impl AsRef<Path>, arguments: &[&str]) -> Ran {
    // A backtrace for each of a solution's panics costs more than all the rest.
    run(Command::new(SCREAMERS).args(arguments).env_remove("RUST_BACKTRACE").current_dir(folder))
}

/// Runs `screamers judge` with a time limit that a loaded machine cannot break, unless one is given.
pub(crate) fn judge(options: &[&str], command: &[&str]) -> Ran {
    let limit: &[_] = if options.contains(&"--time-limit") { &[] } else { &["--time-limit", "60"] };
    screamers_in(".", &[&["judge"], limit, options, &["--"], command].concat())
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

/// The names in a folder, sorted.
pub(crate) fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
