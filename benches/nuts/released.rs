//! The commands of the first release, to measure against.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const COMMIT: &str = "361e87b";

/// From the folder that `NUTS_RELEASED` names, or else built from the repository's history.
pub(crate) fn command(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| env::var_os("NUTS_RELEASED").map_or_else(build, PathBuf::from));
    FOLDER.join(format!("{name}{EXE_SUFFIX}"))
}

fn build() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    let run = |command: &mut Command| {
        let is_done = command.status().is_ok_and(|status| status.success());
        assert!(is_done, "{command:?} failed. Set NUTS_RELEASED to a folder that has the commands of {COMMIT}.");
    };
    fs::create_dir_all(&folder).unwrap();
    let (repository, archive) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), folder.join("source.tar"));
    run(Command::new("git").current_dir(repository).args(["archive", COMMIT, "--output"]).arg(&archive));
    run(Command::new("tar").current_dir(&folder).args(["-xf", "source.tar"]));
    let build = ["build", "--quiet", "--release", "--locked", "--package=nuts-cli", "--target-dir=target"];
    run(Command::new(env!("CARGO")).current_dir(&folder).args(build));
    folder.join("target/release")
}
