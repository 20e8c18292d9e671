//! What the tests share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::build_solution::build_solution;

pub(crate) const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");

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
    run(Command::new(SCREAMERS).args(arguments).current_dir(folder))
}

/// Runs `screamers judge` with a time limit that a loaded machine cannot break.
pub(crate) fn judge(options: &[&str], command: &[&str]) -> Ran {
    screamers_in(".", &[&["judge", "--time-limit", "60"], options, &["--"], command].concat())
}

pub(crate) fn judge_json(options: &[&str], command: &[&str]) -> Value {
    let ran = judge(&[options, &["--json"]].concat(), command);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!((ran.status, &*ran.stderr), (Some(i32::from(report["verdict"] != "AC")), ""));
    report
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
