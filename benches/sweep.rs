//! 600 runs of 64² for 200 turns: `screamers sweep` beside a shell loop over `gen` and `stats`. Needs `sh`.
//!
//! They take turns, and the medians are compared. The loop is the quickest one of its kind: `stats` prints only the
//! first and the last turn, and nothing filters its output.

use std::process::Command;
use std::time::{Duration, Instant};

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const ROUNDS: usize = 5;
const SWEEP: &str = r#""$0" sweep --rows 64 --columns 64 --sheep 5%:50%:5% --wolves 0,1%,2% --seeds 20 --turns 200"#;
const LOOP: &str = r#"
for sheep in 5 10 15 20 25 30 35 40 45 50; do for wolves in 0 1 2; do for seed in $(seq 0 19); do
    "$0" gen --rows 64 --columns 64 --sheep $sheep% --wolves $wolves% --seed $seed --turns 200 | "$0" stats --every 200
done; done; done"#;

fn main() {
    let scripts = [LOOP.to_owned(), SWEEP.to_owned(), format!("{SWEEP} --threads 1")];
    let mut times = scripts.each_ref().map(|_| Vec::new());
    for _ in 0..ROUNDS {
        let rounds = scripts.each_ref().map(|script| run(script));
        let expected: Vec<_> = rounds[0].1.lines().filter(|line| line.starts_with("200,")).collect();
        assert_eq!(expected.len(), 600);
        for (_, csv) in &rounds[1..] {
            assert!(csv.lines().skip(1).map(census_of).eq(expected.iter().copied()));
        }
        times.iter_mut().zip(rounds).for_each(|(times, (time, _))| times.push(time));
    }
    let [shell, sweep, alone] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!("| Way | Time | Times faster |\n|---|---|---|\n| A shell loop | {shell:.2?} | |");
    for (way, time) in [("`sweep`", sweep), ("`sweep --threads 1`", alone)] {
        println!("| {way} | {time:.1?} | {:.0} |", shell.div_duration_f64(time));
    }
}

/// The cells of a sweep's row that `stats` prints too: those after the first ten and before the last.
fn census_of(row: &str) -> &str {
    row.splitn(11, ',').last().unwrap().rsplit_once(',').unwrap().0
}

fn run(script: &str) -> (Duration, String) {
    let clock = Instant::now();
    let output = Command::new("sh").args(["-c", script, SCREAMERS]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (clock.elapsed(), String::from_utf8(output.stdout).unwrap())
}
