//! 600 runs of 64² for 200 turns: `screamers sweep` beside a shell loop over `gen` and `stats`. Needs `sh`.
//!
//! They take turns, and the medians are compared. The loop is the quickest one of its kind: `stats` prints only the
//! first and the last turn, and nothing filters its output.

mod timing;

use std::process::Command;
use std::time::Duration;

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const ROUNDS: usize = 5;
const SWEEP: &str = r#""$0" sweep --rows 64 --columns 64 --sheep 5%:50%:5% --wolves 0,1%,2% --seeds 20 --turns 200"#;
const LOOP: &str = r#"
for sheep in 5 10 15 20 25 30 35 40 45 50; do for wolves in 0 1 2; do for seed in $(seq 0 19); do
    "$0" gen --rows 64 --columns 64 --sheep $sheep% --wolves $wolves% --seed $seed --turns 200 | "$0" stats --every 200
done; done; done"#;

fn main() {
    let stats = run(LOOP);
    let expected: Vec<_> = stats.lines().filter(|line| line.starts_with("200,")).collect();
    assert_eq!(expected.len(), 600);
    let check = |script: &str| assert!(run(script).lines().skip(1).map(census_of).eq(expected.iter().copied()));
    let mut shell = || assert_eq!(run(LOOP), stats);
    let mut sweep = || check(SWEEP);
    let mut alone = || check(&format!("{SWEEP} --threads 1"));
    let seconds = timing::median_seconds(ROUNDS, [&mut shell, &mut sweep, &mut alone]);
    let [shell, sweep, alone] = seconds.map(Duration::from_secs_f64);
    println!("| Way | Time | Times faster |\n|---|---|---|\n| A shell loop | {shell:.2?} | |");
    for (way, time) in [("`sweep`", sweep), ("`sweep --threads 1`", alone)] {
        println!("| {way} | {time:.1?} | {:.0} |", shell.div_duration_f64(time));
    }
}

/// The cells of a sweep's row that `stats` prints too: those after the first ten and before the last.
fn census_of(row: &str) -> &str {
    row.splitn(11, ',').last().unwrap().rsplit_once(',').unwrap().0
}

fn run(script: &str) -> String {
    let output = Command::new("sh").args(["-c", script, SCREAMERS]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
