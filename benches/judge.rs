//! Judging a right program, beside a shell loop that only runs it on the same cases.

#[path = "../tests/contest/build_solution.rs"]
mod build_solution;

use std::fs;
use std::process::Command;
use std::time::Instant;

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const ROUNDS: usize = 15;
const CASES: [&str; 4] = ["--cases", "200", "--seed", "0"];

fn main() {
    let solution = build_solution::build_solution();
    let folder = tempfile::tempdir().unwrap();
    timed(Command::new(SCREAMERS).arg("tests").arg(folder.path()).args(CASES));
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "out"));
    let answers: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();

    let mut judge = Command::new(SCREAMERS);
    judge.arg("judge").args(CASES).arg("--").arg(&solution);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"for input in *.in; do "$0" < "$input"; done"#]).arg(&solution).current_dir(&folder);

    let (mut judged, mut looped) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (seconds, report) = timed(&mut judge);
        assert!(report.starts_with(&format!("AC: accepted on {} cases\n", files.len())), "{report}");
        judged.push(seconds);
        let (seconds, printed) = timed(&mut shell);
        assert_eq!(printed, answers);
        looped.push(seconds);
    }
    let (judged, looped) = (median(judged), median(looped));
    println!("{} cases, median of {ROUNDS} alternating rounds", files.len());
    println!("judge       {:6.1} ms\nshell loop  {:6.1} ms", judged * 1e3, looped * 1e3);
    println!("ratio       {:6.2}", judged / looped);
}

fn timed(command: &mut Command) -> (f64, String) {
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{output:?}");
    (seconds, String::from_utf8(output.stdout).unwrap())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
