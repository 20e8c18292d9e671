//! What depending on `screamers-core` costs: a new crate is built cold with Cargo's default profiles. Its program,
//! `embedder.rs`, then times `tick` beside a naive loop. It needs a POSIX shell.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// One build's time varies by a fifth on a shared machine.
const ROUNDS: usize = 3;
/// As the guide gives it.
const OVERRIDE: &str = "[profile.dev.package.screamers-core]\nopt-level = 3\n";
const SOURCES: [(&str, &str); 3] = [
    ("main.rs", include_str!("embedder.rs")),
    ("naive.rs", include_str!("naive.rs")),
    ("timing.rs", include_str!("../timing.rs")),
];

fn main() {
    let folder = env::temp_dir().join(format!("screamers-dependent-{}", std::process::id()));
    println!("| Profile | CPU time to build | A 256² `tick` | Times faster than the naive loop |");
    println!("|---|---|---|---|");
    for (name, profile, manifest) in [
        ("Dev", "dev", ""),
        ("Dev with the override", "dev", OVERRIDE),
        ("Release", "release", ""),
        ("Release without `utf16`", "release", "screamers-core.default-features = false\n"),
    ] {
        let builds: Vec<_> = (0..ROUNDS).map(|_| Dependent::new(&folder, manifest).build(profile)).collect();
        let best = |measure: fn(&Build) -> f64| builds.iter().min_by(|a, b| measure(a).total_cmp(&measure(b))).unwrap();
        let seconds = best(|build| build.seconds).seconds;
        let Build { times_faster, tick_microseconds, .. } = best(|build| build.tick_microseconds);
        println!("| {name} | {seconds:.0} s | {tick_microseconds:.1} µs | {times_faster:.1} |");
    }
    fs::remove_dir_all(folder).unwrap();
}

struct Dependent(PathBuf);

struct Build {
    seconds: f64,
    times_faster: f64,
    tick_microseconds: f64,
}

impl Dependent {
    fn new(folder: &Path, more_manifest: &str) -> Self {
        let core = env!("CARGO_MANIFEST_DIR");
        let _ = fs::remove_dir_all(folder);
        fs::create_dir_all(folder.join("src")).unwrap();
        SOURCES.iter().for_each(|(name, source)| fs::write(folder.join("src").join(name), source).unwrap());
        let package = "[package]\nname = \"dependent\"\nedition = \"2024\"\n[dependencies]";
        let manifest = format!("{package}\nscreamers-core.path = {core:?}\n{more_manifest}");
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        shell(folder, "cargo fetch --quiet");
        Self(folder.to_owned())
    }

    fn build(&self, profile: &str) -> Build {
        let cargo = |verb| format!("cargo {verb} --quiet --profile {profile} --target-dir target");
        // The second line of `times` is the children's user and system time, each as in `1m2.5s`.
        let times = shell(&self.0, &format!("{} && times", cargo("build")));
        let parts = times.lines().nth(1).unwrap().split_whitespace().map(|time| time.split_once('m').unwrap());
        let seconds =
            parts.map(|(minutes, seconds)| 60.0 * number(minutes) + number(seconds.trim_end_matches('s'))).sum();
        let printed = shell(&self.0, &cargo("run"));
        let (times_faster, tick_microseconds) = printed.split_once(' ').unwrap();
        Build { seconds, times_faster: number(times_faster), tick_microseconds: number(tick_microseconds) }
    }
}

fn number(text: &str) -> f64 {
    text.trim().parse().unwrap()
}

fn shell(folder: &Path, script: &str) -> String {
    let output = Command::new("sh").args(["-c", script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "`{script}` failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
