//! Judging a right program, beside a shell loop that only runs it on the same cases.

#[path = "../tests/screamers_commands/contest/build_solution.rs"]
mod build_solution;
mod timing;

use std::fs;
use std::process::Command;

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const ROUNDS: usize = 15;
const CASES: [&str; 4] = ["--cases", "200", "--seed", "0"];

fn main() {
    let solution = build_solution::build_solution();
    let folder = tempfile::tempdir().unwrap();
    stdout_of(Command::new(SCREAMERS).arg("tests").arg(folder.path()).args(CASES));
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "out"));
    let answers: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();

    let mut judge = Command::new(SCREAMERS);
    judge.arg("judge").args(CASES).arg("--").arg(&solution);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"for input in *.in; do "$0" < "$input"; done"#]).arg(&solution).current_dir(&folder);

    let accepted = format!("AC: accepted on {} cases\n", files.len());
    let mut judge = || assert!(stdout_of(&mut judge).starts_with(&accepted));
    let mut shell = || assert_eq!(stdout_of(&mut shell), answers);
    let [judged, looped] = timing::median_seconds(ROUNDS, [&mut judge, &mut shell]);
    println!("{} cases, median of {ROUNDS} alternating rounds", files.len());
    println!("judge       {:6.1} ms\nshell loop  {:6.1} ms", judged * 1e3, looped * 1e3);
    println!("ratio       {:6.2}", judged / looped);
}

fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
