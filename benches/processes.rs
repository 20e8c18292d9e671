//! Times whole `screamers` processes, from a file to a file. It needs `sh` and a C++ compiler called `c++`.
//!
//! The programs that are compared take turns, and their medians are reported. An argument selects one of the tables:
//!
//! - `files`: a folder of contest files and one large file, against the baseline `contestant.cpp` and against `cat`;
//! - `baseline`: long runs and sparse worlds, against the baseline;
//! - `far`: turn 10^18 and `fate`, against the first 100 turns of the same world.

mod timing;

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use screamers_core::{Generator, Problem};

const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
const PEAK_OF: &str = "--peak-of";
const FAR: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy)]
struct Case {
    rows: usize,
    columns: usize,
    sheep: &'static str,
    wolves: &'static str,
}

const BUSY: Case = Case { rows: 4096, columns: 4096, sheep: "10%", wolves: "0.5%" };

fn main() {
    if env::args().nth(1).as_deref() == Some(PEAK_OF) {
        return print_peak_bytes();
    }
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench { folder: folder.path(), baseline: folder.path().join("contestant") };
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/contestant.cpp");
    run(Command::new("c++").args(["-O3", "-march=native", source, "-o"]).arg(&bench.baseline));

    let wanted = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let tables = [("files", files_table as fn(&Bench)), ("baseline", baseline_table), ("far", far_table)];
    tables.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, table)| table(&bench));
}

fn files_table(bench: &Bench) {
    println!("\n| Work | Other program | Screamers | Ratio | Target |\n|---|---|---|---|---|");
    let [theirs, ours] = bench.contest_folder(1000);
    let ratio = theirs.div_duration_f64(ours);
    println!("| 1,000 contest files, against a loop | {theirs:.1?} | {ours:.1?} | {ratio:.1} times as fast | 5 |");

    let case = Case { wolves: "1%", ..BUSY };
    let [theirs, ours] = bench.against_baseline(case, 100, 9);
    let ratio = theirs.div_duration_f64(ours);
    println!("| {case}, 100 turns | {theirs:.1?} | {ours:.1?} | {ratio:.1} times as fast | 22 |");

    let input = bench.generate(case, 0);
    let mut cat = bench.job(Command::new("cat"), &input, "cat");
    let mut ours = bench.job(Command::new(SCREAMERS), &input, "ours");
    let [_, cat, ours] = medians(51, [&mut || bench.clear(), &mut cat, &mut ours]);
    assert!(bench.output("cat").strip_prefix(b"0 4096 4096\n") == Some(&bench.output("ours")), "the outputs differ");
    let ratio = ours.div_duration_f64(cat);
    println!("| The same for 0 turns, against `cat` | {cat:.1?} | {ours:.1?} | {ratio:.1} times as long | 2 |");
}

fn baseline_table(bench: &Bench) {
    println!("\n| World | Turns | Baseline | Screamers | Times faster |\n|---|---|---|---|---|");
    for (case, turns, rounds) in [
        (BUSY, 1000, 7),
        (Case { sheep: "0.1%", wolves: "0.01%", ..BUSY }, 1000, 25),
        (Case { sheep: "0.001%", wolves: "0.0001%", ..BUSY }, 20_000, 25),
        (Case { rows: 20, columns: 20, sheep: "20%", wolves: "5%" }, 100, 201),
    ] {
        let [theirs, ours] = bench.against_baseline(case, turns, rounds);
        println!("| {case} | {turns} | {theirs:.1?} | {ours:.1?} | {:.1} |", theirs.div_duration_f64(ours));
    }
}

fn far_table(bench: &Bench) {
    println!(
        "\n| World | 100 turns | Turn 10^18 | Ratio | `fate` | Bytes a tile | For `fate` |\n|---|---|---|---|---|---|---|"
    );
    for case in [BUSY, Case { rows: 32768, columns: 512, ..BUSY }, Case { sheep: "50%", ..BUSY }] {
        bench.far(&case.to_string(), &bench.generate(case, 100), &[], 15);
    }
    let hunted = Case { rows: 2048, columns: 2047, sheep: "10%", wolves: "0.4%" };
    bench.far(&format!("{hunted} that starve in 100"), &bench.generate(hunted, 100), &["--wolf-starvation", "100"], 15);
    for (sheep, rounds) in [("100%", 3), ("99.9%", 1)] {
        let full = Case { sheep, wolves: "0%", ..BUSY };
        bench.far(&full.to_string(), &bench.generate(full, 100), &[], rounds);
    }
    for crowded in [0, 64] {
        bench.far(
            &format!("1025 by 1023, one long-lived wolf, {crowded} full columns"),
            &bench.long_hunt(crowded),
            &[],
            1,
        );
    }

    for (what, larger) in [
        ("rows", Case { rows: 20480, columns: 2048, ..BUSY }),
        ("columns", Case { rows: 2048, columns: 20480, ..BUSY }),
    ] {
        let inputs = [Case { rows: 2048, columns: 2048, ..BUSY }, larger].map(|case| bench.generate(case, FAR));
        let mut small = bench.job(Command::new(SCREAMERS), &inputs[0], "small");
        let mut large = bench.job(Command::new(SCREAMERS), &inputs[1], "large");
        let [_, small, large] = medians(5, [&mut || bench.clear(), &mut small, &mut large]);
        println!("\nAt turn 10^18, ten times the {what} take {:.1} times as long.", large.div_duration_f64(small));
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} by {}, {} sheep, {} wolves", self.rows, self.columns, self.sheep, self.wolves)
    }
}

struct Bench<'a> {
    folder: &'a Path,
    baseline: PathBuf,
}

impl Bench<'_> {
    /// Returns the times of a shell loop over the baseline and of `--out-dir`, for `count` files of the contest's size.
    fn contest_folder(&self, count: u64) -> [Duration; 2] {
        fs::create_dir(self.folder.join("in")).unwrap();
        for seed in 0..count {
            let problem = Problem { turns: 100, world: Generator::new(20, 20).seed(seed).generate().unwrap() };
            fs::write(self.folder.join(format!("in/{seed}.in")), problem.to_string()).unwrap();
        }
        let shell =
            |script: &str| run(Command::new("sh").args(["-c", script, SCREAMERS]).current_dir(self.folder.join("in")));
        let mut theirs = || shell("for file in *.in; do ../contestant <$file >../outputs/$file.ans; done");
        let mut ours = || shell("exec \"$0\" *.in --out-dir ../outputs/ours");
        let [_, theirs, ours] = medians(5, [&mut || self.clear(), &mut theirs, &mut ours]);
        for seed in 0..count {
            assert_eq!(self.output(&format!("ours/{seed}.out")), self.output(&format!("{seed}.in.ans")));
        }
        [theirs, ours]
    }

    /// Returns the times of the baseline and of `screamers`.
    fn against_baseline(&self, case: Case, turns: u64, rounds: usize) -> [Duration; 2] {
        let input = self.generate(case, turns);
        let mut theirs = self.job(Command::new(&self.baseline), &input, "theirs");
        let mut ours = self.job(Command::new(SCREAMERS), &input, "ours");
        let [_, theirs, ours] = medians(rounds, [&mut || self.clear(), &mut theirs, &mut ours]);
        let [expected, actual] = ["theirs", "ours"].map(|name| self.output(name));
        assert!(expected == actual && actual.len() == case.rows * (case.columns + 1), "the outputs differ");
        [theirs, ours]
    }

    fn far(&self, name: &str, input: &Path, rules: &[&str], rounds: usize) {
        let far_turn = FAR.to_string();
        let command = |arguments: &[&str]| {
            let mut command = Command::new(SCREAMERS);
            command.args(arguments).args(rules);
            command
        };
        let jump = ["--turns", &far_turn];
        let search = ["fate", "--json"];
        let mut near = self.job(command(&["--turns", "100"]), input, "near");
        let mut far = self.job(command(&jump), input, "far");
        let mut fate = self.job(command(&search), input, "fate");
        let [_, near, far, fate] = medians(rounds, [&mut || self.clear(), &mut near, &mut far, &mut fate]);

        // No other program can check that turn, but the grid must agree with `fate`.
        let [grid, told] = ["far", "fate"].map(|name| self.output(name));
        let told: serde_json::Value = serde_json::from_slice(&told).unwrap();
        assert_eq!(told["sheep"], grid.iter().filter(|&&symbol| symbol == b'S').count(), "{name}");

        // In a small world the program itself is most of the memory.
        let per_tile = |job: [&str; 2]| format!("{:.1}", peak_bytes(&command(&job), input) / grid.len() as f64);
        let [bytes, for_fate] = if grid.len() > 1 << 23 { [jump, search].map(per_tile) } else { Default::default() };
        println!(
            "| {name} | {near:.0?} | {far:.0?} | {:.1} | {fate:.0?} | {bytes} | {for_fate} |",
            far.div_duration_f64(near)
        );
    }

    fn generate(&self, Case { rows, columns, sheep, wolves }: Case, turns: u64) -> PathBuf {
        let path = self.folder.join(format!("{rows}-{columns}.in"));
        let arguments =
            format!("gen --rows {rows} --columns {columns} --sheep {sheep} --wolves {wolves} --turns {turns}");
        run(Command::new(SCREAMERS).args(arguments.split(' ')).args(["--seed", "1", "-o"]).arg(&path));
        path
    }

    /// Writes a world in which one wolf meets a sheep every five turns, for a million turns.
    ///
    /// The last `crowded` columns start full of sheep. The others have a sheep in every fifth tile, so they are open.
    fn long_hunt(&self, crowded: usize) -> PathBuf {
        let (rows, columns) = (1025, 1023);
        let mut tiles = vec![vec![b'.'; columns]; rows];
        tiles.iter_mut().for_each(|row| row[columns - crowded..].fill(b'S'));
        for turn in (5..rows * columns).step_by(5) {
            tiles[(rows - turn % rows) % rows][turn % columns] = b'S';
        }
        tiles[0][0] = b'W';
        let path = self.folder.join("hunt.in");
        fs::write(&path, tiles.join(&b'\n')).unwrap();
        path
    }

    /// Returns a closure that runs `command` with `input` on stdin and a new file called `output` on stdout.
    fn job(&self, mut command: Command, input: &Path, output: &str) -> impl FnMut() {
        move || {
            let output = File::create_new(self.folder.join("outputs").join(output)).unwrap();
            run(command.stdin(File::open(input).unwrap()).stdout(output));
        }
    }

    /// Deletes the last round's outputs. This is timed apart, because it takes nearly as long as a quick command.
    fn clear(&self) {
        let _ = fs::remove_dir_all(self.folder.join("outputs"));
        fs::create_dir(self.folder.join("outputs")).unwrap();
    }

    fn output(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.join("outputs").join(name)).unwrap()
    }
}

fn medians<const N: usize>(rounds: usize, work: [&mut dyn FnMut(); N]) -> [Duration; N] {
    timing::median_seconds(rounds, work).map(Duration::from_secs_f64)
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

/// Returns the command's peak resident memory. A process inherits its parent's peak, so a fresh copy of this program
/// starts the command.
fn peak_bytes(command: &Command, input: &Path) -> f64 {
    let mut parent = Command::new(env::current_exe().unwrap());
    parent.arg(PEAK_OF).args(command.get_args()).stdin(File::open(input).unwrap());
    String::from_utf8(parent.output().unwrap().stdout).unwrap().parse().unwrap()
}

fn print_peak_bytes() {
    let child = Command::new(SCREAMERS).args(env::args().skip(2)).stdout(Stdio::null()).spawn().unwrap();
    let usage = wait4::Wait4::wait4(child).unwrap();
    assert!(usage.status.success());
    print!("{}", usage.rusage.maxrss);
}
