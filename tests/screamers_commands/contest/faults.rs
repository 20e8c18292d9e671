//! Failing writes, closed pipes, missing folders and interrupts.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use super::support::{Ran, SCREAMERS, names_in, run, screamers_in};

/// Runs a shell script in which `$0` is the command.
fn shell(folder: impl AsRef<Path>, script: &str) -> Ran {
    run(Command::new("sh").args(["-c", script, SCREAMERS]).current_dir(folder))
}

fn signal_once(mut child: Child, signal: &str, ready: impl Fn() -> bool) -> Option<i32> {
    while !ready() {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(shell(".", &format!("kill -{signal} {}", child.id())).status, Some(0));
    child.wait().unwrap().signal()
}

#[test]
fn an_interrupted_judge_leaves_no_process_and_no_file() {
    for (signal, number) in [("ALRM", 14), ("TERM", 15)] {
        let folder = tempfile::tempdir().unwrap();
        let program = "sleep 600 & echo $$ $! > draft; mv draft pids; wait";
        let arguments = ["judge", "--time-limit", "600", "--save-failure", "small.in", "--", "sh", "-c", program];
        let judge = Command::new(SCREAMERS).args(arguments).current_dir(&folder).spawn().unwrap();
        assert_eq!(signal_once(judge, signal, || folder.path().join("pids").exists()), Some(number));
        assert_eq!(names_in(&folder), ["pids"]);
        let any_lives = || shell(&folder, "for pid in $(cat pids); do kill -0 $pid && exit; done").status == Some(0);
        assert!((0..1000).any(|_| !any_lives()));
    }
}

#[test]
fn an_interrupted_test_set_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    let tests = Command::new(SCREAMERS).args(["tests", "new/set", "--cases", "100000"]).current_dir(&folder).spawn();
    let has_begun = || fs::read_dir(folder.path().join("new/set")).is_ok_and(|files| files.count() > 0);
    assert_eq!(signal_once(tests.unwrap(), "TERM", has_begun), Some(15));
    assert_eq!(names_in(&folder), [""; 0]);
}

#[test]
fn a_test_set_that_cannot_be_written_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let ran = shell(&folder, r#"ulimit -f 0; "$0" tests . --layout kattis"#);
    assert!(ran.status == Some(2) && ran.stderr.contains("cannot write ./data/sample/01-sample-1.in"), "{ran:?}");
    assert_eq!(names_in(&folder), [""; 0]);
}

#[test]
fn a_file_size_limit_is_no_verdict_and_harms_no_saved_failure() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("small.in"), "old").unwrap();
    let ran = shell(&folder, r#"ulimit -f 0; "$0" judge --save-failure small.in -- true"#);
    assert!(ran.status == Some(2) && ran.stderr.starts_with("error: cannot write"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("small.in")).unwrap(), "old");
    assert_eq!(names_in(&folder), ["small.in"]);
}

#[test]
fn a_missing_folder_for_the_failure_is_refused_before_any_run() {
    let folder = tempfile::tempdir().unwrap();
    let ran = screamers_in(&folder, &["judge", "--save-failure", "missing/small.in", "--", "touch", "ran"]);
    assert!(ran.status == Some(2) && ran.stderr.contains("cannot write missing/small.in"), "{ran:?}");
    assert_eq!(names_in(&folder), [""; 0]);
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    for arguments in [&["judge", "--time-limit", "60", "--", "true"][..], &["validate"]] {
        let (_, closed) = io::pipe().unwrap();
        let ran = run(Command::new(SCREAMERS).args(arguments).stdin(Stdio::null()).stdout(closed));
        assert_eq!((ran.status, &*ran.stderr), (Some(1), ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stdout_is_an_error_and_the_failure_is_still_saved() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["judge --time-limit 60 --save-failure small.in -- true", "validate small.in"] {
        let ran = shell(&folder, &format!(r#""$0" {arguments} > /dev/full"#));
        assert!(ran.status == Some(2) && ran.stderr.contains("cannot write stdout"), "{ran:?}");
    }
}

#[test]
fn no_output_lands_on_the_program_on_an_input_or_on_the_other_output() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("solution.sh", "touch ran"), ("small.in", "1 1 1\n.\n")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    std::os::unix::fs::symlink("solution.sh", folder.path().join("link")).unwrap();
    for (arguments, message) in [
        ("judge --save-failure link -- sh solution.sh", "--save-failure would overwrite the input solution.sh"),
        ("judge --case small.in --save-failure small.in -- true", "--save-failure would overwrite the input small.in"),
        ("judge -- sh solution.sh >> solution.sh", "the report would overwrite the input solution.sh"),
        ("judge --case small.in -- sh solution.sh >> small.in", "the report would overwrite the input small.in"),
        ("judge --json --save-failure /dev/stdout -- sh solution.sh", "cannot share stdout"),
        ("validate small.in >> small.in", "the report would overwrite the input small.in"),
    ] {
        let ran = shell(&folder, &format!(r#""$0" {arguments}"#));
        assert!(ran.status == Some(2) && ran.stderr.contains(message), "{arguments}: {ran:?}");
        assert_eq!(names_in(&folder), ["link", "small.in", "solution.sh"]);
        files.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text));
    }
}

#[test]
fn the_failure_is_saved_though_stdout_is_closed_and_follows_the_report_on_stdout() {
    let folder = tempfile::tempdir().unwrap();
    let (_, closed) = io::pipe().unwrap();
    let judge = ["judge", "--time-limit", "60", "--save-failure"];
    let ran = run(Command::new(SCREAMERS).args(judge).args(["small.in", "true"]).current_dir(&folder).stdout(closed));
    let saved = fs::read_to_string(folder.path().join("small.in")).unwrap();
    assert_eq!((ran.status, &*ran.stderr, &*saved), (Some(1), "", "1 1 1\n.\n"));
    let ran = run(Command::new(SCREAMERS).args(judge).args(["/dev/stdout", "true"]));
    assert!(ran.stdout.starts_with("WA") && ran.stdout.ends_with(&saved), "{ran:?}");
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let name = "a\u{1b}[2J\nb";
    fs::write(folder.path().join(name), "1 1 1\n.\n").unwrap();
    let set = format!("{name}s");
    for arguments in [
        &["validate", name][..],
        &["judge", "--time-limit", "60", "--case", name, "true"],
        &["judge", name],
        &["tests", &set, "--cases", "0"],
        &["tests", &set],
    ] {
        let ran = screamers_in(&folder, arguments);
        let printed = ran.stdout + &ran.stderr;
        assert!(printed.contains(r"a\u{1b}[2J\nb") && !printed.contains('\u{1b}'), "{printed}");
    }
}
