//! Runs the `console` blocks of the README and the docs.
//!
//! Each `$ ` line is run by `sh` in a folder that holds a copy of `examples/`, one folder a page. The lines under it are
//! its stdout and stderr, where a line of `...` stands for any lines.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// Runs the blocks of one game, with the commands that stand beside `binary`.
pub(crate) fn check(binary: &str, is_nuts: bool) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let path = format!("{}:{}", Path::new(binary).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut commands = 0;
    for page in
        docs.filter(|page| page.extension().is_some_and(|ending| ending == "md")).chain([root.join("README.md")])
    {
        let folder = tempfile::tempdir().unwrap();
        assert!(Command::new("cp").arg("-R").arg(root.join("examples")).arg(folder.path()).status().unwrap().success());
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for block in blocks.filter(|block| is_nuts == (block.contains("nuts ") || block.contains("nut_muncher"))) {
            for step in block.split("\n$ ").skip(1) {
                let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
                let mut shell = Command::new("sh");
                shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&folder).stdin(Stdio::null());
                let output = shell.env("PATH", &path).env("TMPDIR", folder.path()).output().unwrap();
                let actual = String::from_utf8(output.stdout).unwrap();
                let [expected, lines] = [expected, &actual].map(|text| text.lines().collect::<Vec<_>>());
                assert!(matches(&expected, &lines), "{}: `{command}` printed:\n{actual}", page.display());
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        ([first, rest @ ..], [line, lines @ ..]) => first == line && matches(rest, lines),
        _ => expected.is_empty() && actual.is_empty(),
    }
}
