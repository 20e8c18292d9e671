//! Single moves of `nut_muncher`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use nuts_core::{Position, Square};
use tempfile::TempDir;

const MUNCHER: &str = env!("CARGO_BIN_EXE_nut_muncher");

fn muncher(temporary: &Path) -> Command {
    let mut command = Command::new(MUNCHER);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
    command
}

/// The command's move, which must be exactly `x,y\n` and come with nothing on stderr.
pub(crate) fn ask(position: &Position, temporary: &Path) -> Square {
    let done = muncher(temporary).arg("-").write_stdin(position.to_string()).assert().success().stderr("");
    str::from_utf8(&done.get_output().stdout).unwrap().strip_suffix('\n').unwrap().parse().unwrap()
}

fn with_file(text: &str) -> (TempDir, Command) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a game.txt"), text).unwrap();
    let mut command = muncher(folder.path());
    command.current_dir(folder.path()).arg("a game.txt");
    (folder, command)
}

#[test]
fn an_untidy_file_gets_one_move_and_silence() {
    let (_folder, mut command) = with_file("\u{feff}you = 2,2\r\n\r\nnut=0,0\r\nSquirrel=2, 2\r\nnut=2,3\r\nsize=4,4");
    command.assert().success().stdout("2,3\n").stderr("");
}

#[test]
fn a_bad_file_gets_status_2_and_its_line_and_cause() {
    let (_folder, mut command) = with_file("SIZE=4,4\nNUT=2,5\nSQUIRREL=2,2\nYOU=2,2\n");
    let message = "error: a game.txt, line 2, column 5: this square is off the board\n  |\n2 | NUT=2,5\n  |     ^\n";
    command.assert().code(2).stdout("").stderr(message);
}

#[test]
fn a_fault_past_the_quoted_part_of_a_line_is_still_reported() {
    let (_folder, mut command) = with_file(&format!("SIZE={}x", " ".repeat(100)));
    let stderr = command.assert().code(2).stdout("").get_output().stderr.clone();
    assert!(stderr.starts_with(b"error: a game.txt, line 1, column 106: expected two whole numbers"));
}

#[test]
fn a_missing_file_a_folder_and_no_argument_get_status_2() {
    let folder = TempDir::new().unwrap();
    for (arguments, start) in
        [(&["none"][..], "error: cannot read none: "), (&["."], "error: cannot read .: "), (&[], "error: ")]
    {
        let done = muncher(folder.path()).current_dir(folder.path()).args(arguments).assert().code(2).stdout("");
        assert!(done.get_output().stderr.starts_with(start.as_bytes()), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_plan_that_cannot_be_written_costs_no_move_and_leaves_no_file() {
    let (folder, _) = with_file("SIZE=4,4\nNUT=2,3\nNUT=0,0\nSQUIRREL=2,2\nYOU=2,2\n");
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -f 0; \"$0\" 'a game.txt' && ls nut_muncher-*", MUNCHER]);
    shell.current_dir(folder.path()).env("TMPDIR", folder.path()).assert().success().stdout("2,3\n").stderr("");
}
