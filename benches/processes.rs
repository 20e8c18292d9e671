//! Whole `screamers` processes beside the baseline, `contestant.cpp`. Needs a C++ compiler called `c++`.
//!
//! Both read a file on stdin and write a file on stdout. They take turns, and the medians are compared.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const FAR: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy)]
struct Case {
    side: u64,
    sheep: &'static str,
    wolves: &'static str,
    turns: u64,
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench { folder: folder.path(), baseline: folder.path().join("contestant") };
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/contestant.cpp");
    run(Command::new("c++").args(["-O3", "-march=native", source, "-o"]).arg(&bench.baseline));

    let dense = Case { side: 4096, sheep: "10%", wolves: "1%", turns: 100 };
    let long = Case { wolves: "0.5%", turns: 1000, ..dense };
    println!("| World | Sheep | Wolves | Turns | Baseline | Screamers | Times faster | Target | Bytes a tile |");
    println!("|---|---|---|---|---|---|---|---|---|");
    bench.compare(dense, 7, 8.0);
    bench.compare(long, 3, 20.0);
    bench.compare(Case { sheep: "0.1%", wolves: "0.01%", ..long }, 7, 2.0);
    bench.compare(Case { side: 1024, turns: FAR, ..long }, 7, 1.0);
    bench.compare(Case { side: 20, sheep: "20%", wolves: "5%", turns: 100 }, 201, 1.0 / 1.5);

    // 1295² is a tenth of 4096².
    let inputs = [bench.generate(Case { side: 1295, ..dense }), bench.generate(dense)];
    let [small, large] = medians(9, |index| bench.time(Path::new(SCREAMERS), &inputs[index], "ours"));
    println!("\nTen times the tiles take {:.1} times as long (target: at most 13).", large.div_duration_f64(small));
}

struct Bench<'a> {
    folder: &'a Path,
    baseline: PathBuf,
}

impl Bench<'_> {
    fn compare(&self, case: Case, rounds: usize, target: f64) {
        let Case { side, sheep, wolves, turns } = case;
        // The baseline cannot go far, so it is timed on 1,000 turns.
        let (input, timed) = (self.generate(case), self.generate(Case { turns: turns.min(1000), ..case }));
        let programs = [(self.baseline.as_path(), &timed, "theirs"), (Path::new(SCREAMERS), &input, "ours")];
        let [theirs, ours] =
            medians(rounds, |index| self.time(programs[index].0, programs[index].1, programs[index].2));
        if turns == FAR {
            // A settled column repeats within 4 laps, so the world does every 12.
            self.time(&self.baseline, &self.generate(Case { turns: 12 * side + FAR % (12 * side), ..case }), "theirs");
        }
        let [expected, actual] = ["theirs", "ours"].map(|name| fs::read(self.folder.join(name)).unwrap());
        assert!(expected == actual && actual.len() as u64 == side * (side + 1), "the outputs differ");

        let peak = if side == 4096 { peak_bytes(&input) } else { None };
        let memory = peak.map_or(String::new(), |bytes| format!("{:.1}", bytes / (side * side) as f64));
        let turns = if turns == FAR { "10^18".to_owned() } else { turns.to_string() };
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "| {side}² | {sheep} | {wolves} | {turns} | {theirs:.1?} | {ours:.1?} | {ratio:.1} | {target:.2} | {memory} |"
        );
    }

    fn generate(&self, Case { side, sheep, wolves, turns }: Case) -> PathBuf {
        let path = self.folder.join(format!("{side}-{sheep}-{wolves}-{turns}.in"));
        let arguments = format!("gen --rows {side} --columns {side} --sheep {sheep} --wolves {wolves} --turns {turns}");
        run(Command::new(SCREAMERS).args(arguments.split(' ')).args(["--seed", "1", "-o"]).arg(&path));
        path
    }

    fn time(&self, program: &Path, input: &Path, output: &str) -> Duration {
        let mut command = Command::new(program);
        command.stdin(File::open(input).unwrap()).stdout(File::create(self.folder.join(output)).unwrap());
        let start = Instant::now();
        run(&mut command);
        start.elapsed()
    }
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

fn medians(rounds: usize, mut time: impl FnMut(usize) -> Duration) -> [Duration; 2] {
    let times: Vec<_> = (0..rounds).map(|_| [time(0), time(1)]).collect();
    [0, 1].map(|index| *times.iter().map(|pair| pair[index]).collect::<Vec<_>>().select_nth_unstable(rounds / 2).1)
}

/// The resident peak as Linux reports it, read while the process waits to print its result.
fn peak_bytes(input: &Path) -> Option<f64> {
    let mut child = Command::new(SCREAMERS).arg(input).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    io::copy(&mut stdout, &mut io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
    let kibibytes: f64 = status.ok()?.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}
