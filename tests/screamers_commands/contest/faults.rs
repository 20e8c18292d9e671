//! Failing writes, closed pipes, missing folders and interrupts.

use std::os::unix::process::ExitStatusExt;
use std::{fs, io};

use rustix::process::{Pid, Signal, kill_process};

use super::support::judge;
use crate::support::{Folder, HUNT, run, text, wait_until};

/// The input to which the failure of `true` is shrunk.
const SMALLEST: &str = "1 1 1\n.\n";

#[test]
fn an_interrupted_test_set_is_removed() {
    let folder = Folder::empty();
    let mut child = folder.command("tests new/set --cases 100000").spawn().unwrap();
    wait_until("it has begun", || fs::read_dir(folder.path("new/set")).is_ok_and(|files| files.count() > 0));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_write_that_fails_is_no_verdict_and_leaves_the_folder_as_it_was() {
    let folder = Folder::with("old");
    for (arguments, message) in [
        ("tests set --layout kattis", "error: cannot write set/data/sample/01-sample-1.in"),
        ("judge --save-failure world.in -- true", "error: cannot write"),
    ] {
        let (status, error) = folder.script(&format!("ulimit -f 0; \"$0\" {arguments}"));
        assert!(status == Some(2) && error.starts_with(message), "{error}");
        assert_eq!((folder.names().len(), &*text(folder.read("world.in"))), (1, "old"));
    }
}

#[test]
fn a_missing_folder_for_the_failure_is_refused_before_any_run() {
    let error = Folder::empty().refused("judge --save-failure missing/small.in -- touch ran");
    assert!(error.contains("cannot write missing/small.in"), "{error}");
}

#[test]
fn a_closed_pipe_ends_quietly_keeps_the_verdict_and_saves_the_failure() {
    let folder = Folder::empty();
    for arguments in ["judge --time-limit 60 true", "judge --time-limit 60 --save-failure small.in true", "validate"] {
        let closed = io::pipe().unwrap().1;
        let ran = run(folder.command(arguments).stdout(closed));
        assert_eq!((ran.status, &*ran.stderr), (Some(1), ""), "{arguments}");
    }
    assert_eq!(text(folder.read("small.in")), SMALLEST);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stdout_is_an_error_and_the_failure_is_still_saved() {
    let folder = Folder::empty();
    for arguments in ["judge --time-limit 60 --save-failure small.in -- true", "validate small.in"] {
        let (status, error) = folder.script(&format!("\"$0\" {arguments} >/dev/full"));
        assert!(status == Some(2) && error.contains("cannot write stdout"), "{error}");
    }
}

#[test]
fn no_output_lands_on_the_program_on_an_input_or_on_the_other_output() {
    let folder = Folder::with(HUNT);
    fs::write(folder.path("solution.sh"), "touch ran").unwrap();
    std::os::unix::fs::symlink("solution.sh", folder.path("link")).unwrap();
    for (arguments, message) in [
        ("judge --save-failure link -- sh solution.sh", "--save-failure would overwrite the input solution.sh"),
        ("judge --case world.in --save-failure world.in -- true", "--save-failure would overwrite the input world.in"),
        ("judge -- sh solution.sh >> solution.sh", "the report would overwrite the input solution.sh"),
        ("judge --case world.in -- sh solution.sh >> world.in", "the report would overwrite the input world.in"),
        ("judge --json --save-failure /dev/stdout -- sh solution.sh", "cannot share stdout"),
        ("validate world.in >> world.in", "the report would overwrite the input world.in"),
    ] {
        let (status, error) = folder.script(&format!("\"$0\" {arguments}"));
        assert!(status == Some(2) && error.contains(message), "{arguments}: {error}");
        assert_eq!(folder.names(), ["link", "solution.sh", "world.in"]);
        assert_eq!(["solution.sh", "world.in"].map(|name| text(folder.read(name))), ["touch ran", HUNT]);
    }
}

#[test]
fn a_failure_that_is_saved_to_stdout_follows_the_report() {
    let printed = judge(&["--save-failure", "/dev/stdout"], &["true"]).stdout;
    assert!(printed.starts_with("WA") && printed.ends_with(SMALLEST), "{printed}");
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let folder = Folder::empty();
    let name = "a\u{1b}[2J\nb";
    fs::write(folder.path(name), SMALLEST).unwrap();
    for arguments in ["validate @", "judge --time-limit 60 --case @ true", "judge @", "tests @s --cases 0", "tests @s"]
    {
        let ran = run(&mut folder.command(&arguments.replace('@', name)));
        let printed = ran.stdout + &ran.stderr;
        assert!(printed.contains(r"a\u{1b}[2J\nb") && !printed.contains('\u{1b}'), "{printed}");
    }
}
