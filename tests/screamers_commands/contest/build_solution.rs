//! Builds `solution.rs` as a contestant would.

use std::env::consts::EXE_SUFFIX;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, fs};

const SOURCE: &str = include_str!("solution.rs");

/// The path of the program, which is built once for each version of the source.
pub(crate) fn build_solution() -> PathBuf {
    // Under an emulator there is no `rustc`, so `.ci/check-platforms` builds the program beforehand.
    if let Some(program) = env::var_os("SCREAMERS_TEST_SOLUTION") {
        return program.into();
    }
    let mut hasher = DefaultHasher::new();
    SOURCE.hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let program = folder.join(format!("solution-{:x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        // Another test process may be building it too.
        let draft = folder.join(format!("solution-draft-{}{EXE_SUFFIX}", process::id()));
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["-", "--edition=2024", "-O", "-o"]).arg(&draft).stdin(Stdio::piped());
        let mut rustc = rustc.spawn().unwrap();
        rustc.stdin.take().unwrap().write_all(SOURCE.as_bytes()).unwrap();
        assert!(rustc.wait().unwrap().success());
        fs::rename(draft, &program).unwrap();
    }
    program
}
