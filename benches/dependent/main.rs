//! What depending on `screamers-core` costs: a new crate is built cold with Cargo's default profiles, against this
//! checkout and against the first release. Its program, `embedder.rs`, then times `tick` beside a naive loop.
//!
//! It needs git, the repository's history and a POSIX shell.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const FIRST_RELEASE: &str = "361e87b";
const ROUNDS: usize = 3;
/// As the README gives it.
const OVERRIDE: &str = "[profile.dev.package.screamers-core]\nopt-level = 3\ndebug-assertions = false\n";

fn main() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let scratch = env::temp_dir().join(format!("screamers-dependent-{}", std::process::id()));
    let released = scratch.join("released");
    fs::create_dir_all(&released).unwrap();
    shell(&repository, &format!("git archive {FIRST_RELEASE} | tar -xf - -C \"$1\""), &released);

    println!(
        "| Profile | CPU time to build | Of the first release's | A 256² `tick` | Times faster than the naive loop |"
    );
    println!("|---|---|---|---|---|");
    for (name, profile, manifest) in
        [("dev", "dev", ""), ("release", "release", ""), ("dev, with the override", "dev", OVERRIDE)]
    {
        let build = |workspace| Dependent::new(&scratch, workspace, manifest).build(profile);
        // One build's time varies by a fifth on a shared machine.
        let (mut before, mut builds) = (f64::INFINITY, Vec::new());
        for _ in 0..if manifest.is_empty() { ROUNDS } else { 1 } {
            if manifest.is_empty() {
                before = before.min(build(&released).seconds);
            }
            builds.push(build(&repository));
        }
        let best = |measure: fn(&Build) -> f64| builds.iter().min_by(|a, b| measure(a).total_cmp(&measure(b))).unwrap();
        let seconds = best(|build| build.seconds).seconds;
        let Build { times_faster, tick_microseconds, .. } = best(|build| build.tick_microseconds);
        let share = if before.is_finite() { format!("{:.2}", seconds / before) } else { String::new() };
        println!("| {name} | {seconds:.0} s | {share} | {tick_microseconds:.0} µs | {times_faster:.1} |");
    }
    fs::remove_dir_all(scratch).unwrap();
}

struct Dependent(PathBuf);

struct Build {
    seconds: f64,
    times_faster: f64,
    tick_microseconds: f64,
}

impl Dependent {
    fn new(scratch: &Path, workspace: &Path, more_manifest: &str) -> Self {
        let (folder, core) = (scratch.join("dependent"), workspace.join("crates/screamers-core"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("src/main.rs"), include_str!("embedder.rs")).unwrap();
        let package = "[package]\nname = \"dependent\"\nedition = \"2024\"\n[dependencies]";
        let manifest = format!("{package}\nscreamers-core.path = {core:?}\n{more_manifest}");
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        shell(&folder, "cargo fetch --quiet", &folder);
        Self(folder)
    }

    fn build(&self, profile: &str) -> Build {
        let cargo = |verb| format!("cargo {verb} --quiet --profile {profile} --target-dir \"$1\"/target");
        // The second line of `times` is the children's user and system time, each as in `1m2.5s`.
        let times = shell(&self.0, &format!("{} && times", cargo("build")), &self.0);
        let parts = times.lines().nth(1).unwrap().split_whitespace().map(|time| time.split_once('m').unwrap());
        let seconds =
            parts.map(|(minutes, seconds)| 60.0 * number(minutes) + number(seconds.trim_end_matches('s'))).sum();
        let printed = shell(&self.0, &cargo("run"), &self.0);
        let (times_faster, tick_microseconds) = printed.split_once(' ').unwrap();
        Build { seconds, times_faster: number(times_faster), tick_microseconds: number(tick_microseconds) }
    }
}

fn number(text: &str) -> f64 {
    text.trim().parse().unwrap()
}

fn shell(folder: &Path, script: &str, argument: &Path) -> String {
    let output = Command::new("sh").args(["-c", script, "sh"]).arg(argument).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "`{script}` failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
